/// The storage of an attribute inside a model. Not for direct use.
@frozen
public struct _AttributeSlot<Value> {
    /// Nil until the value is set or loaded.
    @usableFromInline var value: Value?

    @inlinable init() {}

    /// Stores the property's default value.
    @inlinable public mutating func initialize(_ initialValue: Value) { value = .some(initialValue) }
}

/// Reads an attribute. Not for direct use.
@inlinable
public func _get<Value, Model: PersistentModel>(
    _ slot: UnsafeMutablePointer<_AttributeSlot<Value>>, _ model: Model, _ state: _StatePointer, _ index: Int
) -> Value {
    if state.pointee.allowsDirectRead, let value = slot.pointee.value { return value }
    return _Record(model, state).attribute(at: index)
}

/// Writes an attribute. Not for direct use.
@inlinable
public func _set<Value, Model: PersistentModel>(
    _ slot: UnsafeMutablePointer<_AttributeSlot<Value>>, _ model: Model, _ state: _StatePointer, _ index: Int,
    _ value: Value
) {
    if state.pointee.isUnused { _ = _Record(model, state) }
    guard state.pointee.allowsDirectWrite else { return _Record(model, state).setAttribute(at: index, to: value) }
    slot.pointee.value = .some(value)
}

/// Begins changing an attribute in place. Not for direct use.
@inlinable
public func _take<Value, Model: PersistentModel>(
    _ slot: UnsafeMutablePointer<_AttributeSlot<Value>>, _ model: Model, _ state: _StatePointer, _ index: Int
) -> Value {
    _get(slot, model, state, index)
}

/// Ends changing an attribute in place. Not for direct use.
@inlinable
public func _put<Value, Model: PersistentModel>(
    _ slot: UnsafeMutablePointer<_AttributeSlot<Value>>, _ model: Model, _ state: _StatePointer, _ index: Int,
    _ value: Value
) {
    _set(slot, model, state, index, value)
}

extension _Record {
    @usableFromInline
    func attribute<Value>(at index: Int) -> Value {
        withAccess { record in
            let property = record.attributeProperty(at: index)
            record.noteRead(of: property)
            return record.loadedValue(of: property) ?? record.standInValue(of: property)
        }
    }

    @usableFromInline
    func setAttribute<Value>(at index: Int, to value: Value) {
        withAccess { record in
            let property = record.attributeProperty(at: index)
            if let graph = record.graph, graph.recordsUndo, let old: Value = record.loadedValue(of: property) {
                graph.registerUndo { record.setAttribute(at: index, to: old) }
            }
            let slot = record.slot(property).assumingMemoryBound(to: Value?.self)
            record.change(property) { slot.pointee = .some(value) }
        }
    }

    func attributeProperty(at index: Int) -> AttributeProperty {
        unsafeDowncast(type.properties[index], to: AttributeProperty.self)
    }

    private func loadedValue<Value>(of property: AttributeProperty) -> Value? {
        let slot = slot(property).assumingMemoryBound(to: Value?.self)
        if slot.pointee == nil, has(.stored), !property.isEphemeral, let graph {
            do { try property.isExternal ? graph.loadMissing([property], of: self) : graph.complete(self) } catch {
                graph.reportFailedRead(error)
            }
        }
        return slot.pointee
    }

    /// What a getter returns when there is no value: it was never set, or its row is gone.
    private func standInValue<Value>(of property: AttributeProperty) -> Value {
        let blank = type.makeBlank()
        defer { withExtendedLifetime(blank) {} }
        if let value = blank.slot(property).assumingMemoryBound(to: Value?.self).pointee ?? Placeholder.make(Value.self)
        {
            return value
        }
        // Only a model that never had a value comes here, and Swift offers no way to invent one.
        preconditionFailure("\(property.path) was read before it was set. Give it a default value or make it optional.")
    }
}
