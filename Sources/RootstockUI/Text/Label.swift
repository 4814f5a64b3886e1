/// A title with an icon. In a toolbar only the icon shows.
public struct Label<Title: View, Icon: View>: View {
    private let title: Title
    private let icon: Icon

    /// Creates a label from two views.
    public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
        self.title = title()
        self.icon = icon()
    }

    /// The view's content.
    public var body: some View {
        ElementView(LabelElement()) {
            Slot.icon { icon }
            Slot.label { title }
        }
    }
}

extension Label where Title == Text, Icon == Image {
    /// Creates a label with a symbol.
    public init(_ titleKey: LocalizedStringKey, systemImage name: String) {
        self.init(titleKey.string, systemImage: name)
    }

    /// Creates a label with a symbol.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage name: String) {
        self.title = Text(title)
        icon = Image(systemName: name)
    }
}

package struct LabelElement: Element {}
