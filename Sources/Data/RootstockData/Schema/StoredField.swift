import RootstockRuntime

/// The stored properties of an app's structs.
enum StoredField {
    /// The fields of a struct, optional or not. Built-in values, collections and enumerations have none.
    static func all(of type: Any.Type) -> [ReflectedField] {
        let type = (type as? any OptionalValue.Type)?.wrappedType ?? type
        // The fields of the toolchain's own types may change with its version.
        let isBuiltIn = ["Swift.", "Foundation"].contains(where: String(reflecting: type).hasPrefix)
        return isBuiltIn ? [] : ReflectedField.all(in: type)
    }

    /// A type's name with those of its fields, which changes whenever stored values might no longer decode.
    static func signature(of type: Any.Type, depth: Int = 0) -> String {
        let type = (type as? any OptionalValue.Type)?.wrappedType ?? type
        guard depth < 4 else { return "\(type)" }
        let element = (type as? any Sequence.Type).map { all(of: $0.elementType) }
        let fields = (element ?? all(of: type)).map { field in
            "\(field.name): \(signature(of: field.type, depth: depth + 1))\(field.type is any OptionalValue.Type ? "?" : "")"
        }
        return fields.isEmpty ? "\(type)" : "\(type) {\(fields.joined(separator: ", "))}"
    }
}

extension Sequence {
    static var elementType: Any.Type { Element.self }
}
