@_spi(Reflection) import Swift

/// A stored property of a structure, or an element of a tuple.
struct Field {
    let offset: Int
    let type: Any.Type

    /// The fields of `type`; none if it is neither a structure nor a tuple.
    static func all(in type: Any.Type) -> [Field] {
        guard !(type is AnyClass) else { return [] }
        var fields: [Field] = []
        let isComplete = _forEachField(of: type) { _, offset, type, _ in
            fields.append(Field(offset: offset, type: type))
            return true
        }
        return isComplete ? fields : []
    }

    /// Whether the fields of a value of this type lie at the offsets that ``all(in:)`` gives.
    static func isAggregate(_ type: Any.Type) -> Bool {
        let kind = _MetadataKind(type)
        return kind == .struct || kind == .tuple
    }

    static func size(of type: Any.Type) -> Int {
        func size<Value>(_: Value.Type) -> Int { MemoryLayout<Value>.size }
        return _openExistential(type, do: size)
    }
}

extension _MetadataKind {
    fileprivate init(_ type: Any.Type) {
        // The standard library tells the kind of a field, but not of a type on its own.
        func kind<Value>(_: Value.Type) -> _MetadataKind {
            var result = _MetadataKind.unknown
            _forEachField(of: Embedded<Value>.self) { _, _, _, kind in
                result = kind
                return false
            }
            return result
        }
        self = _openExistential(type, do: kind)
    }
}
