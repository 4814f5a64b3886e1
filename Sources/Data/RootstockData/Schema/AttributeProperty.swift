import RootstockRuntime
import RootstockSQLite

/// A property that holds a value. Its slot is an optional of the value's type, and nil until loaded or set.
final class AttributeProperty: Property {
    let options: [Schema.Attribute.Option]
    /// The typed half: everything that needs to know the value's type.
    let access: any AttributeAccess
    let isExternal: Bool
    let isEphemeral: Bool
    let fastColumn: FastColumn?

    init<Value>(_ declaration: Declaration, options marker: Schema.Attribute?, as _: Value.Type) {
        options = marker?.options ?? []
        let transformer = options.lazy.compactMap(\.transformer).first
        access = TypedAttributeAccess<Value>(codec: transformer.map { .transformed(by: $0) } ?? .standard())
        isEphemeral = options.contains(.ephemeral)
        isExternal = options.contains(.externalStorage) && access.encoding?.canBeExternal == true
        let wrapped = (Value.self as? any OptionalValue.Type)?.wrappedType ?? Value.self
        fastColumn = transformer == nil && !isExternal ? FastColumn(wrapped) : nil
        super.init(declaration, originalName: marker?.originalName, hashModifier: marker?.hashModifier)
    }

    var isFullText: Bool { options.contains(.fullText) }

    /// The column value of a record's slot. Throws if a required value was never set.
    func columnValue(of record: _Record) throws -> SQLValue {
        do {
            if let value = try access.columnValue(in: record.slot(self)) { return value }
        } catch {
            throw SwiftDataError.modelValidationFailure.because("\(path) cannot be stored: \(error).")
        }
        if isOptional { return .null }
        throw SwiftDataError.modelValidationFailure.because(
            "\(path) has no value. Set it in every initializer, give it a default value or make it optional.")
    }

    /// Sets a record's slot from its column.
    func load(_ value: SQLValue, into record: _Record) throws {
        do {
            try access.load(value, into: record.slot(self))
        } catch {
            guard let recovered = recoveredValue(from: value, after: error, in: record) else {
                throw SwiftDataError.storageFailure.because(
                    "\(path) cannot be read from the row with key \(record.key): \(error). "
                        + "Correct the row, or change the property's type to one that can hold it.")
            }
            access.put(recovered, into: record.slot(self))
        }
    }

    /// The value of a column, with their defaults in the fields that its structs have gained since it was written.
    func decode(_ column: SQLValue) throws -> Any {
        do {
            return try access.decode(column)
        } catch DecodingError.keyNotFound where wrappedType is any Decodable.Type {
            let type = (wrappedType as? any Decodable.Type).unsafelyUnwrapped
            return try FieldDefaults(in: defaultValue).decode(type, from: column)
        }
    }

    private var defaultValue: Any? {
        let blank = owner.makeBlank()
        return withExtendedLifetime(blank) { access.value(in: blank.slot(self)) }
    }

    /// What a migration would make of a column that a build with another declaration has written since.
    private func recoveredValue(from column: SQLValue, after error: any Error, in record: _Record) -> Any? {
        guard column == .null else { return error is DecodingError ? try? decode(column) : nil }
        let stored = record.graph?.core.entity(for: record.type)?.view.attributes[index]
        return stored?.mayBeNull == true ? defaultValue ?? emptyColumn.flatMap { try? access.decode($0) } : nil
    }

    /// The column of an empty value, if the type has one that can be made without running the app's code.
    var emptyColumn: SQLValue? {
        if let native = wrappedType as? any ColumnValue.Type { return try? access.encode(native.placeholder) }
        if wrappedType is any ListValue.Type, access.encoding == .json { return .text("[]") }
        func firstCase<Value>(of type: Value.Type) -> Any? { ReflectedCases.all(of: type)?.first }
        let type: Any.Type = wrappedType
        return firstCase(of: type).flatMap { try? access.encode($0) }
    }
}

/// The operations on an attribute's slot.
protocol AttributeAccess {
    /// Nil for a type that cannot be stored, which only an ephemeral attribute may have.
    var encoding: ColumnEncoding? { get }
    /// Encodes a value of the attribute's type, or of the type that it wraps. Nil for any other type.
    func encode(_ value: Any) throws -> SQLValue?
    /// Decodes a column to a value of the attribute's type.
    func decode(_ column: SQLValue) throws -> Any

    func columnValue(in slot: UnsafeMutableRawPointer) throws -> SQLValue?
    /// The column of the type's `Placeholder`.
    func placeholderColumn() throws -> SQLValue?
    func load(_ column: SQLValue, into slot: UnsafeMutableRawPointer) throws
    func isLoaded(_ slot: UnsafeMutableRawPointer) -> Bool
    func unload(_ slot: UnsafeMutableRawPointer)
    func value(in slot: UnsafeMutableRawPointer) -> Any?
    /// Stores a value of the attribute's type, or of the type that it wraps, without telling anyone.
    func put(_ value: Any, into slot: UnsafeMutableRawPointer)
    /// Sets `target`'s attribute as its setter would, to the value in `slot` if it has one.
    func assign(from slot: UnsafeMutableRawPointer, to target: _Record, property: AttributeProperty)
}

private struct TypedAttributeAccess<Value>: AttributeAccess {
    let codec: ColumnCodec<Value>?

    var encoding: ColumnEncoding? { codec?.encoding }

    func encode(_ value: Any) throws -> SQLValue? { try (value as? Value).map(requireCodec().encode) }
    func decode(_ column: SQLValue) throws -> Any { try requireCodec().decode(column) }

    func columnValue(in slot: UnsafeMutableRawPointer) throws -> SQLValue? {
        try typed(slot).pointee.map(requireCodec().encode)
    }

    func load(_ column: SQLValue, into slot: UnsafeMutableRawPointer) throws {
        typed(slot).pointee = .some(try requireCodec().decode(column))
    }

    func placeholderColumn() throws -> SQLValue? { try Placeholder.make(Value.self).map(requireCodec().encode) }
    func isLoaded(_ slot: UnsafeMutableRawPointer) -> Bool { typed(slot).pointee != nil }
    func unload(_ slot: UnsafeMutableRawPointer) { typed(slot).pointee = .none }
    func value(in slot: UnsafeMutableRawPointer) -> Any? { typed(slot).pointee.map { $0 as Any } }
    func put(_ value: Any, into slot: UnsafeMutableRawPointer) { typed(slot).pointee = value as? Value }

    func assign(from slot: UnsafeMutableRawPointer, to target: _Record, property: AttributeProperty) {
        if let value = typed(slot).pointee { target.setAttribute(at: property.index, to: value) }
    }

    private func typed(_ slot: UnsafeMutableRawPointer) -> UnsafeMutablePointer<Value?> {
        slot.assumingMemoryBound(to: Value?.self)
    }

    private func requireCodec() throws -> ColumnCodec<Value> {
        guard let codec else { throw CodingProblem(description: "\(Value.self) is not Codable") }
        return codec
    }
}
