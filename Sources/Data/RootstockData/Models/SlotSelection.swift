// `@Model` sees only syntax, so it calls `_slot` with each property's type and overload resolution decides
// whether the property is an attribute or a relationship.

/// The type of a default value, which is not evaluated. Not for direct use.
@inlinable public func _type<Value>(of _: @autoclosure () -> Value) -> Value.Type { Value.self }

/// The slot of an attribute. Not for direct use.
@_disfavoredOverload @inlinable
public func _slot<Value: Codable>(_: Value.Type) -> _AttributeSlot<Value> { _AttributeSlot() }

/// The slot of an attribute that is transformable or ephemeral. Not for direct use.
@inlinable public func _uncodedSlot<Value>(_: Value.Type) -> _AttributeSlot<Value> { _AttributeSlot() }

/// The slot of a required to-one relationship. Not for direct use.
@inlinable public func _slot<Target: PersistentModel>(_: Target.Type) -> _ToOneSlot<Target, Target> { _ToOneSlot() }

/// The slot of an optional to-one relationship. Not for direct use.
@inlinable public func _slot<Target: PersistentModel>(_: Target?.Type) -> _ToOneSlot<Target, Target?> { _ToOneSlot() }

/// The slot of a to-many relationship. Not for direct use.
@inlinable public func _slot<Target: PersistentModel>(_: [Target].Type) -> _ToManySlot<Target, [Target]> {
    _ToManySlot()
}

/// The slot of an optional to-many relationship. Not for direct use.
@inlinable public func _slot<Target: PersistentModel>(_: [Target]?.Type) -> _ToManySlot<Target, [Target]?> {
    _ToManySlot()
}

/// Explains a property that cannot be stored. Not for direct use.
@available(
    *, unavailable,
    message: "a model cannot store this type; make it Codable, or mark the property @Transient or .transformable"
)
public func _slot<Value>(_: Value.Type) -> _AttributeSlot<Value> { _AttributeSlot() }
