/// The chosen rows of a list or table, whichever kind of binding holds them.
@MainActor
struct Selection<Value: Hashable> {
    let values: Binding<Set<Value>>
    private let allowsSeveral: Bool

    init?(_ binding: Binding<Set<Value>>?) {
        guard let binding else { return nil }
        values = binding
        allowsSeveral = true
    }

    init?(_ binding: Binding<Value?>?) {
        guard let binding else { return nil }
        values = Binding(get: { binding.wrappedValue.map { [$0] } ?? [] }, set: { binding.wrappedValue = $0.first })
        allowsSeveral = false
    }

    /// The chosen value, if there is just one.
    var single: AnyHashable? {
        let values = values.wrappedValue
        return values.count == 1 ? values.first.map { lastingKey(for: $0) } : nil
    }

    func clear() { if !values.wrappedValue.isEmpty { values.wrappedValue = [] } }

    /// - Parameter didChooseOne: Runs after a tap that makes one row the whole selection.
    func erased(didChooseOne: @escaping () -> Void) -> RowSelection {
        let current = Set(values.wrappedValue.map { lastingKey(for: $0) })
        func value(of row: RenderItem) -> Value? { row.has(.selectionDisabled) ? nil : row.tag(as: Value.self) }
        return RowSelection(allowsSeveral: allowsSeveral) { row in
            value(of: row).map { current.contains(lastingKey(for: $0)) }
        } select: { row, extends in
            guard let value = value(of: row) else { return }
            if extends, allowsSeveral {
                let others = values.wrappedValue.filter { lastingKey(for: $0) != lastingKey(for: value) }
                values.wrappedValue = others.count == values.wrappedValue.count ? others.union([value]) : others
            } else {
                values.wrappedValue = [value]
                didChooseOne()
            }
        }
    }
}

/// A selection as a list's element sees it.
package struct RowSelection {
    package let allowsSeveral: Bool
    /// Nil for a row that cannot be chosen.
    package let isSelected: (RenderItem) -> Bool?
    let select: (_ row: RenderItem, _ extends: Bool) -> Void
}

extension EnvironmentValues {
    /// The type of the selection of the list around a view.
    @Entry var listSelectionType: ObjectIdentifier? = nil
}
