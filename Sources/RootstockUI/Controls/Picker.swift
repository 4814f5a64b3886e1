/// A control for choosing one of several tagged views.
public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View {
    @Environment(\.isEnabled) private var isEnabled
    @Environment(\.surroundings) private var surroundings
    private let selection: Binding<SelectionValue>
    private let content: Content
    private let label: Label

    /// Creates a picker with any label.
    public init(
        selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label
    ) {
        self.selection = selection
        self.content = content()
        self.label = label()
    }

    /// The view's content.
    public var body: some View {
        let current = selection.wrappedValue
        let element = PickerElement(surroundings: surroundings, isEnabled: isEnabled) { item in
            item.tag(as: SelectionValue.self).map { tag in
                PickerElement.Option(isSelected: tag == current) { selection.wrappedValue = tag }
            }
        }
        ElementView(element) {
            Slot.label { label }
            Slot.content { content }
        }
    }
}

extension Picker where Label == Text {
    /// Creates a picker with a title.
    public init(_ titleKey: LocalizedStringKey, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content)
    {
        self.init(selection: selection, content: content) { Text(titleKey) }
    }

    /// Creates a picker with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
        self.init(selection: selection, content: content) { Text(title) }
    }
}

package struct PickerElement: Control {
    package struct Option {
        package let isSelected: Bool
        let select: () -> Void
    }

    package let surroundings: Surroundings
    package let isEnabled: Bool
    /// The choice that a view stands for, if it has a tag of the selection's type.
    package let option: (RenderItem) -> Option?

    package func value(of node: RenderNode) -> String? {
        node[.content].rows.filter { option($0)?.isSelected == true }.plainText
    }

    package func handle(_ event: Event, node: RenderNode) {
        guard case .select(let id) = event, isEnabled else { return }
        node[.content].rows.first { $0.node.id == id }.flatMap(option)?.select()
    }
}

private struct Tag<Value>: RenderModifier {
    let value: Value
    var isActive = true
}

extension View {
    /// Sets the value that choosing this view stands for. By default it also matches an optional selection.
    public func tag<V: Hashable>(_ tag: V, includeOptional: Bool = true) -> some View {
        marked(Tag(value: tag)).marked(Tag(value: Optional(tag), isActive: includeOptional))
    }
}

extension RenderItem {
    /// The view's tag of a type, or else its identifier in a `ForEach`.
    func tag<Value>(as type: Value.Type) -> Value? {
        for case let tag as Tag<Value> in modifiers.reversed() where tag.isActive { return tag.value }
        for case let place as RowPlace in modifiers {
            if let id = place.id() as? Value { return id }
        }
        return nil
    }
}
