private protocol OptionalValue {
    static var wrapped: Any.Type { get }
    var payload: Any? { get }
}

extension Optional: OptionalValue {
    fileprivate static var wrapped: Any.Type { Wrapped.self }
    fileprivate var payload: Any? { map { $0 } }
}

/// The type that an optional type wraps, or nil for any other type.
package func wrappedType(of type: Any.Type) -> Any.Type? {
    (type as? any OptionalValue.Type)?.wrapped
}

/// A value without its outermost layer of optionality, if it has one.
package func unwrapped(_ value: Any) -> Any? {
    guard Swift.type(of: value) is any OptionalValue.Type else { return value }
    return (value as? any OptionalValue)?.payload
}

/// A value as the type that the compiler has shown it to be convertible to.
package func converted<Value>(_ value: Any, to type: Value.Type = Value.self) throws -> Value {
    guard let result = value as? Value else { throw PredicateError.invalidInput }
    return result
}

/// A value as a type that is known only at run time, such as an optional of its own.
package func coerced(_ value: Any, to type: Any.Type) throws -> Any {
    func open<Value>(_ type: Value.Type) throws -> Any { try converted(value, to: type) }
    return Swift.type(of: value) == type ? value : try open(type)
}

/// Whether two values are equal. Values that cannot be compared are not.
package func areEqual(_ left: Any, _ right: Any) -> Bool {
    func open<Value: Equatable>(_ left: Value, _ right: Any) -> Bool { left == right as? Value }
    guard let first = unwrapped(left), let second = unwrapped(right) else {
        return unwrapped(left) == nil && unwrapped(right) == nil
    }
    return (first as? any Equatable).map { open($0, second) } ?? false
}
