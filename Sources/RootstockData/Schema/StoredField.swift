@_spi(Reflection) import Swift

/// A stored property of an app's struct.
struct StoredField {
    let name: String
    let type: Any.Type
    /// `.ignoreUnknown`, which is a mutable global and so out of reach in Swift 6.
    private static var ignoreUnknown: _EachFieldOptions { _EachFieldOptions(rawValue: 1 << 1) }

    /// The fields of a struct, optional or not. Built-in values, collections and enumerations have none.
    static func all(of type: Any.Type) -> [StoredField] {
        let type = (type as? any OptionalValue.Type)?.wrappedType ?? type
        // The fields of the toolchain's own types may change with its version.
        let isBuiltIn = ["Swift.", "Foundation"].contains(where: String(reflecting: type).hasPrefix)
        guard !isBuiltIn, !(type is AnyClass) else { return [] }
        var fields: [StoredField] = []
        _forEachField(of: type, options: ignoreUnknown) { name, _, type, _ in
            fields.append(StoredField(name: String(cString: name), type: type))
            return true
        }
        return fields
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
