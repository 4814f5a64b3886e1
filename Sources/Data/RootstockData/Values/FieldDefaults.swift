import RootstockRuntime
import RootstockSQLite

/// Decodes values that were stored before their struct gained a field, which Swift's own decoding refuses even if the
/// field has a default. The default comes from the struct, or else from the model's default value for the property.
///
/// It is immutable, and only passes through a decoder's `userInfo`.
struct FieldDefaults: @unchecked Sendable {
    private static let key = CodingUserInfoKey(rawValue: "RootstockFieldDefaults").unsafelyUnwrapped

    /// An instance of each struct within the property's default value.
    private var examples: [ObjectIdentifier: any Encodable] = [:]

    init(in defaultValue: Any?) {
        var waiting = defaultValue.map { [$0] } ?? []
        while let value = waiting.popLast() {
            let mirror = Mirror(reflecting: value)
            guard mirror.displayStyle != .class, !(value is any ColumnValue) else { continue }
            if mirror.displayStyle == .struct { examples[ObjectIdentifier(type(of: value))] = value as? any Encodable }
            waiting += mirror.children.map(\.value)
        }
    }

    func decode<Value: Decodable>(_: Value.Type, from column: SQLValue) throws -> Value {
        let decoder = JSONDecoder.forColumns
        decoder.userInfo[Self.key] = self
        return try decoder.decode(Filled<Value>.self, from: Data(column: column) ?? Data()).value
    }

    /// One value in the JSON, at whatever depth, decoded with the defaults.
    private struct Filled<Value: Decodable>: Decodable {
        let value: Value

        init(from decoder: any Decoder) throws {
            // JSON has its own ways with dates, data and the like.
            guard !(Value.self is any ColumnValue.Type), let defaults = decoder.userInfo[key] as? FieldDefaults else {
                value = try decoder.singleValueContainer().decode(Value.self)
                return
            }
            value = try Value(from: Lenient(base: decoder, owner: Value.self, defaults: defaults))
        }
    }

    private func value<Value: Decodable, Key: CodingKey>(for key: Key, of owner: Any.Type) -> Value? {
        // A key's case has the name of its field, whatever text it stands for.
        let name = ReflectedCases.name(of: key) ?? key.stringValue
        if let declared = owner as? any _HasFieldDefaults.Type { return declared._$defaultValue(of: name) as? Value }
        return examples[ObjectIdentifier(owner)].flatMap { Mirror(reflecting: $0).descendant(name) as? Value }
    }

    private struct Lenient: Decoder, SingleValueDecodingContainer {
        let base: any Decoder
        let owner: Any.Type
        let defaults: FieldDefaults
        var codingPath: [any CodingKey] { base.codingPath }
        var userInfo: [CodingUserInfoKey: Any] { base.userInfo }

        func decodeNil() -> Bool { (try? base.singleValueContainer().decodeNil()) == true }
        func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try Filled(from: base).value }
        func singleValueContainer() -> any SingleValueDecodingContainer { self }

        func container<Key>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
            KeyedDecodingContainer(Members(base: try base.container(keyedBy: type), decoder: self))
        }

        func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
            Elements(base: try base.unkeyedContainer(), decoder: self)
        }

        func moved(to base: any Decoder) -> Self { Self(base: base, owner: owner, defaults: defaults) }
    }

    private struct Members<Key: CodingKey>: KeyedDecodingContainerProtocol {
        let base: KeyedDecodingContainer<Key>
        let decoder: Lenient
        var codingPath: [any CodingKey] { base.codingPath }
        var allKeys: [Key] { base.allKeys }

        func contains(_ key: Key) -> Bool { base.contains(key) }
        func decodeNil(forKey key: Key) throws -> Bool { try base.decodeNil(forKey: key) }
        func superDecoder() throws -> any Decoder { decoder.moved(to: try base.superDecoder()) }
        func superDecoder(forKey key: Key) throws -> any Decoder {
            decoder.moved(to: try base.superDecoder(forKey: key))
        }

        func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
            if !contains(key), let value: Value = decoder.defaults.value(for: key, of: decoder.owner) { return value }
            return try base.decode(Filled<Value>.self, forKey: key).value
        }

        func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
            Elements(base: try base.nestedUnkeyedContainer(forKey: key), decoder: decoder)
        }

        func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) throws -> KeyedDecodingContainer<
            Nested
        > {
            KeyedDecodingContainer(
                Members<Nested>(base: try base.nestedContainer(keyedBy: type, forKey: key), decoder: decoder))
        }
    }

    private struct Elements: UnkeyedDecodingContainer {
        var base: any UnkeyedDecodingContainer
        let decoder: Lenient
        var codingPath: [any CodingKey] { base.codingPath }
        var count: Int? { base.count }
        var isAtEnd: Bool { base.isAtEnd }
        var currentIndex: Int { base.currentIndex }

        mutating func decodeNil() throws -> Bool { try base.decodeNil() }
        mutating func superDecoder() throws -> any Decoder { decoder.moved(to: try base.superDecoder()) }

        mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
            try base.decode(Filled<Value>.self).value
        }

        mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer {
            Elements(base: try base.nestedUnkeyedContainer(), decoder: decoder)
        }

        mutating func nestedContainer<Nested>(keyedBy type: Nested.Type) throws -> KeyedDecodingContainer<Nested> {
            KeyedDecodingContainer(Members<Nested>(base: try base.nestedContainer(keyedBy: type), decoder: decoder))
        }
    }
}
