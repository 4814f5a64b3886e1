extension View {
    /// Runs an action with the old and the new value when a value changes.
    public func onChange<V: Equatable>(
        of value: V, initial: Bool = false, _ action: @escaping (_ oldValue: V, _ newValue: V) -> Void
    ) -> some View {
        effect(ChangeEffect(value: value, runsAtFirst: initial, action: action))
    }

    /// Runs an action when a value changes.
    public func onChange<V: Equatable>(of value: V, initial: Bool = false, _ action: @escaping () -> Void) -> some View
    {
        onChange(of: value, initial: initial) { _, _ in action() }
    }

    /// Runs an action with the new value when a value changes.
    @_disfavoredOverload
    public func onChange<V: Equatable>(of value: V, perform action: @escaping (_ newValue: V) -> Void) -> some View {
        onChange(of: value) { _, newValue in action(newValue) }
    }
}

private struct ChangeEffect<Value: Equatable>: Effect {
    let value: Value
    let runsAtFirst: Bool
    let action: (Value, Value) -> Void

    func run(after previous: Value?) -> Value {
        if let previous {
            if previous != value { action(previous, value) }
        } else if runsAtFirst {
            action(value, value)
        }
        return value
    }
}
