@_spi(Reflection) import Swift

/// A stored property of a structure, or an element of a tuple.
package struct ReflectedField {
    package let name: String
    package let offset: Int
    package let type: Any.Type

    /// The fields of `type`; none if it is neither a structure nor a tuple.
    package static func all(in type: Any.Type) -> [ReflectedField] {
        // Asking for the fields of `Any`, or of a protocol, crashes the runtime.
        guard [.struct, .tuple].contains(kind(of: type)) else { return [] }
        var fields: [ReflectedField] = []
        let isComplete = _forEachField(of: type) { name, offset, type, _ in
            fields.append(ReflectedField(name: String(cString: name), offset: offset, type: type))
            return true
        }
        return isComplete ? fields : []
    }

    /// The standard library tells the kind of a field, but not of a type on its own.
    private static func kind(of type: Any.Type) -> _MetadataKind {
        func kind<Value>(_: Value.Type) -> _MetadataKind {
            var result = _MetadataKind.unknown
            _forEachField(of: Holder<Value>.self) { _, _, _, kind in
                result = kind
                return false
            }
            return result
        }
        return kind(type)
    }

    private struct Holder<Value> {
        let value: Value
    }
}
