/// A control for editing text. With a vertical axis it grows with its lines.
public struct TextField<Label: View>: View {
    @Environment(\.isEnabled) private var isEnabled
    @Environment(\.textInput) private var input
    private let text: Binding<String>
    private let prompt: Text?
    private let axis: Axis
    private let label: Label

    /// Creates a text field with any label.
    public init(text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> Label) {
        self.text = text
        self.prompt = prompt
        self.axis = axis
        self.label = label()
    }

    /// The view's content.
    public var body: some View {
        let element = TextFieldElement(
            text: text.wrappedValue, prompt: prompt?.string, axis: axis, input: input, isEnabled: isEnabled,
            binding: text)
        ElementView(element) { label }
    }
}

extension TextField where Label == Text {
    /// Creates a text field whose title shows while it is empty.
    public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
        self.init(text: text, prompt: prompt, axis: axis) { Text(titleKey) }
    }

    /// Creates a text field whose title shows while it is empty.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
        self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
    }
}

package struct TextFieldElement: Control {
    package let text: String
    package let prompt: String?
    package let axis: Axis
    package let input: TextInput
    package let isEnabled: Bool
    let binding: Binding<String>

    package func name(of node: RenderNode) -> String {
        let label = node.children.plainText
        return label.isEmpty ? prompt ?? "" : label
    }

    package func value(of node: RenderNode) -> String? { text }

    package func handle(_ event: Event, node: RenderNode) {
        guard isEnabled else { return }
        switch event {
        case .input(let text): binding.wrappedValue = text
        case .submit: input.submit?()
        default: break
        }
    }
}
