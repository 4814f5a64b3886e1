extension View {
    /// Adds a search field under the title of the screen. Around a stack, it goes to the first screen.
    public func searchable(text: Binding<String>, prompt: Text? = nil) -> some View {
        Searchable(content: self, field: SearchField(text: text, prompt: prompt?.string ?? "Search"))
    }

    /// Adds a search field with a prompt.
    public func searchable(text: Binding<String>, prompt: LocalizedStringKey) -> some View {
        searchable(text: text, prompt: Text(prompt))
    }

    /// Adds a search field with a prompt.
    @_disfavoredOverload
    public func searchable(text: Binding<String>, prompt: some StringProtocol) -> some View {
        searchable(text: text, prompt: Text(prompt))
    }
}

private struct Searchable<Content: View>: View {
    @Environment(\.screenPlace) private var place
    let content: Content
    let field: SearchField

    var body: some View {
        if place == nil {
            content.environment(\.searchFieldForStack, field)
        } else {
            content.attaching { field }
        }
    }
}

extension EnvironmentValues {
    var searchFieldForStack: SearchField? {
        get { self[ofType: SearchField.self] }
        set { self[ofType: SearchField.self] = newValue }
    }
}

struct SearchField: View {
    let text: Binding<String>
    let prompt: String

    var body: some View { ElementView(SearchElement(text: text.wrappedValue, prompt: prompt, binding: text)).hoisted() }
}

package struct SearchElement: ScreenAttachment, Control {
    package let text: String
    package let prompt: String
    let binding: Binding<String>

    package var isEnabled: Bool { true }

    package func name(of node: RenderNode) -> String { prompt }
    package func value(of node: RenderNode) -> String? { text }

    package func handle(_ event: Event, node: RenderNode) {
        if case .input(let text) = event { binding.wrappedValue = text }
    }
}
