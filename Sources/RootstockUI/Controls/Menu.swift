/// A button that opens a list of actions and choices.
public struct Menu<Label: View, Content: View>: View {
    @Environment(\.isEnabled) private var isEnabled
    private let content: Content
    private let label: Label

    /// Creates a menu with any label.
    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.content = content()
        self.label = label()
    }

    /// Creates a menu with a title.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) where Label == Text {
        self.init(content: content) { Text(titleKey) }
    }

    /// Creates a menu with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) where Label == Text {
        self.init(content: content) { Text(title) }
    }

    /// The view's content.
    public var body: some View {
        ElementView(MenuElement(isEnabled: isEnabled)) {
            Slot.label { label }
            Slot.content { content.environment(\.surroundings, .menu) }
        }
    }
}

extension Menu where Label == RootstockUI.Label<Text, Image> {
    /// Creates a menu with a title and a symbol.
    public init(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(titleKey, systemImage: systemImage) }
    }

    /// Creates a menu with a title and a symbol.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(title, systemImage: systemImage) }
    }
}

package struct MenuElement: Control {
    package let isEnabled: Bool
}
