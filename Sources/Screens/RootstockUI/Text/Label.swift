/// A title with an icon. In a toolbar only the icon shows.
public struct Label<Title: View, Icon: View>: View {
    @Environment(\.labelStyle) private var style
    private let title: Title
    private let icon: Icon

    /// Creates a label from two views.
    public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
        self.title = title()
        self.icon = icon()
    }

    /// The view's content.
    public var body: some View {
        if let style, !(style.current is any StandardLabelStyle) {
            let configuration = LabelStyleConfiguration(
                title: .init(body: AnyView(title)), icon: .init(body: AnyView(icon)))
            // A style may itself use a label, which then has the next style out.
            style.current.view(for: configuration).environment(\.labelStyle, style.outer)
        } else {
            ElementView(LabelElement(parts: (style?.current as? any StandardLabelStyle)?.parts ?? .automatic)) {
                Slot.icon { icon }
                Slot.label { title }
            }
        }
    }
}

extension Label where Title == Text, Icon == Image {
    private init(_ title: Text, _ icon: Image) {
        self.title = title
        self.icon = icon
    }

    /// Creates a label with a symbol.
    public init(_ titleKey: LocalizedStringKey, systemImage name: String) {
        self.init(Text(titleKey), Image(systemName: name))
    }

    /// Creates a label with a symbol.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage name: String) {
        self.init(Text(title), Image(systemName: name))
    }

    /// Creates a label with a symbol.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, systemImage name: String) {
        self.init(Text(title), Image(systemName: name))
    }

    /// Creates a label with a picture from the app's asset catalogs.
    public init(_ titleKey: LocalizedStringKey, image name: String) {
        self.init(Text(titleKey), Image(decorative: name))
    }

    /// Creates a label with a picture from the app's asset catalogs.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, image name: String) { self.init(Text(title), Image(decorative: name)) }

    /// Creates a label with a picture from the app's asset catalogs.
    public init(_ titleKey: LocalizedStringKey, image resource: ImageResource) {
        self.init(titleKey, image: resource.name)
    }

    /// Creates a label with a picture from the app's asset catalogs.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, image resource: ImageResource) { self.init(title, image: resource.name) }
}

extension Label where Title == LabelStyleConfiguration.Title, Icon == LabelStyleConfiguration.Icon {
    /// Creates a label from what a style was given.
    public init(_ configuration: LabelStyleConfiguration) {
        title = configuration.title
        icon = configuration.icon
    }
}

package struct LabelElement: Element {
    package enum Parts {
        case automatic
        case icon
        case title
        case both
    }

    package var parts = Parts.automatic
}
