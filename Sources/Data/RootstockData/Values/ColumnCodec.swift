import RootstockSQLite

/// Why a value and its column do not fit each other. Callers add the model and the property.
package struct CodingProblem: Error, CustomStringConvertible {
    package let description: String

    package init(description: String) { self.description = description }
}

/// Converts one Swift type to and from its column.
struct ColumnCodec<Value> {
    let encoding: ColumnEncoding
    let encode: (Value) throws -> SQLValue
    let decode: (SQLValue) throws -> Value

    /// The codec for a built-in type, an enumeration with a built-in raw value, or any other `Codable` type.
    static func standard() -> Self? {
        if let optional = Value.self as? any OptionalValue.Type { return optional.codec(through: nil) as? Self }
        if let native = Value.self as? any ColumnValue.Type { return native.nativeCodec as? Self }
        if let raw = Value.self as? any RawRepresentable.Type, let codec = raw.rawValueCodec as? Self { return codec }
        return (Value.self as? any Codable.Type).flatMap { jsonCodec(for: $0) as? Self }
    }

    /// The codec for `.transformable(by:)`. The transformer is looked up late, because apps register it by name.
    static func transformed(by transformer: @escaping () throws -> ValueTransformer) -> Self? {
        if let optional = Value.self as? any OptionalValue.Type { return optional.codec(through: transformer) as? Self }
        return Self(encoding: .transformed) { value in
            guard let data = try transformer().columnValue(of: value) as? Data else {
                throw CodingProblem(description: "its transformer did not return Data")
            }
            return data.column
        } decode: { column in
            guard let data = Data(column: column), let value = try transformer().value(ofColumn: data) as? Value
            else { throw CodingProblem(description: "its transformer did not return a \(Value.self)") }
            return value
        }
    }
}

/// As in Core Data, the unarchiving transformer and its subclasses are applied backwards: they go from data to object.
extension ValueTransformer {
    fileprivate func columnValue(of value: Any) -> Any? {
        self is NSSecureUnarchiveFromDataTransformer ? reverseTransformedValue(value) : transformedValue(value)
    }

    fileprivate func value(ofColumn data: Data) -> Any? {
        self is NSSecureUnarchiveFromDataTransformer ? transformedValue(data) : reverseTransformedValue(data)
    }
}

extension ColumnValue {
    fileprivate static var nativeCodec: Any {
        ColumnCodec<Self>(encoding: encoding, encode: { $0.column }, decode: { try decode($0, as: Self.self) })
    }

    fileprivate static func decode(_ column: SQLValue, as shownType: Any.Type) throws -> Self {
        guard let value = Self(column: column) else {
            throw CodingProblem(description: "it holds \(column.kindName) that is not a \(shownType)")
        }
        return value
    }

    fileprivate static func codec<Raw: RawRepresentable>(for _: Raw.Type) -> ColumnCodec<Raw> {
        // The caller opened `Self` from `Raw.RawValue`, which the compiler cannot see.
        ColumnCodec(encoding: encoding) {
            unsafeBitCast($0.rawValue, to: Self.self).column
        } decode: { column in
            let raw = unsafeBitCast(try decode(column, as: Raw.self), to: Raw.RawValue.self)
            guard let value = Raw(rawValue: raw) else {
                throw CodingProblem(description: "it holds the raw value \(raw), which no \(Raw.self) has")
            }
            return value
        }
    }
}

extension RawRepresentable {
    fileprivate static var rawValueCodec: Any? { (RawValue.self as? any ColumnValue.Type)?.codec(for: Self.self) }
}

private func jsonCodec<Value: Codable>(for _: Value.Type) -> Any { ColumnCodec<Value>.json }

extension ColumnCodec where Value: Codable {
    static var json: Self {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        encoder.nonConformingFloatEncodingStrategy = .convertToString(
            positiveInfinity: "Infinity", negativeInfinity: "-Infinity", nan: "NaN")
        let decoder = JSONDecoder.forColumns
        return Self(encoding: .json) { value in
            // Inside an array, because the encoder refuses a top-level value that encodes nothing.
            .text(String(decoding: try encoder.encode([value]).dropFirst().dropLast(), as: UTF8.self))
        } decode: { column in
            guard let data = Data(column: column) else {
                throw CodingProblem(description: "it holds \(column.kindName) instead of JSON")
            }
            return try decoder.decode(Value.self, from: data)
        }
    }
}

extension JSONDecoder {
    static var forColumns: JSONDecoder {
        let decoder = JSONDecoder()
        decoder.nonConformingFloatDecodingStrategy = .convertFromString(
            positiveInfinity: "Infinity", negativeInfinity: "-Infinity", nan: "NaN")
        return decoder
    }
}

/// Lets generic code see through `Optional`.
protocol OptionalValue {
    static var wrappedType: Any.Type { get }
    static var absent: Self { get }
    var wrappedValue: Any? { get }
    static func codec(through transformer: (() throws -> ValueTransformer)?) -> Any?
}

extension Optional: OptionalValue {
    static var wrappedType: Any.Type { Wrapped.self }
    static var absent: Self { nil }
    var wrappedValue: Any? { map { $0 } }

    static func codec(through transformer: (() throws -> ValueTransformer)?) -> Any? {
        let found: ColumnCodec<Wrapped>? = if let transformer { .transformed(by: transformer) } else { .standard() }
        guard let wrapped = found else { return nil }
        return ColumnCodec<Self>(encoding: wrapped.encoding) {
            try $0.map(wrapped.encode) ?? .null
        } decode: {
            $0 == .null ? .none : .some(try wrapped.decode($0))
        }
    }
}
