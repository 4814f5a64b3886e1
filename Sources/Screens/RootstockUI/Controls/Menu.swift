/// A button that opens a list of actions and choices.
public struct Menu<Label: View, Content: View>: View {
    private let content: Content
    private let label: Label
    private var primaryAction: (() -> Void)?

    /// Creates a menu with any label.
    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.content = content()
        self.label = label()
    }

    /// Creates a button that runs an action, with a menu beside it.
    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label, primaryAction: @escaping () -> Void
    ) {
        self.init(content: content, label: label)
        self.primaryAction = primaryAction
    }

    /// The view's content.
    public var body: some View {
        Styled(
            configuration: MenuStyleConfiguration(
                label: _StylePart(label), content: _StylePart(content), primaryAction: primaryAction)
        ) { StandardMenu(configuration: $0) }
    }
}

extension Menu {
    /// Creates a menu with a title.
    public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) where Label == Text {
        self.init(content: content) { Text(title) }
    }

    /// Creates a menu with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) where Label == Text {
        self.init(content: content) { Text(title) }
    }

    /// Creates a titled button that runs an action, with a menu beside it.
    public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void)
    where Label == Text { self.init(content: content, label: { Text(title) }, primaryAction: primaryAction) }

    /// Creates a titled button that runs an action, with a menu beside it.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void)
    where Label == Text { self.init(content: content, label: { Text(title) }, primaryAction: primaryAction) }

    /// Creates a menu with a title and a symbol.
    public init(_ title: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content)
    where Label == RootstockUI.Label<Text, Image> {
        self.init(content: content) { Label(title, systemImage: systemImage) }
    }

    /// Creates a menu with a title and a symbol.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content)
    where Label == RootstockUI.Label<Text, Image> {
        self.init(content: content) { Label(title, systemImage: systemImage) }
    }

    /// Creates the menu that a style was asked for, in the next style out.
    public init(_ configuration: MenuStyleConfiguration) where Label == _StylePart, Content == _StylePart {
        self.init(content: { configuration.content }, label: { configuration.label })
        primaryAction = configuration.primaryAction
    }
}

/// A look for menus.
@MainActor @preconcurrency
public protocol MenuStyle {
    /// The type of a menu's view.
    associatedtype Body: View
    /// What a style knows of a menu.
    typealias Configuration = MenuStyleConfiguration
    /// Makes the view for one menu.
    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// What a ``MenuStyle`` passes on to `Menu`.
public struct MenuStyleConfiguration {
    fileprivate let label: _StylePart
    fileprivate let content: _StylePart
    fileprivate let primaryAction: (() -> Void)?
}

/// A button in the current button style.
public struct DefaultMenuStyle: MenuStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View { StandardMenu(configuration: configuration) }
}

extension MenuStyle where Self == DefaultMenuStyle {
    /// A button in the current button style.
    public static var automatic: Self { Self() }
}

/// A button in the current button style.
public struct ButtonMenuStyle: MenuStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View { StandardMenu(configuration: configuration) }
}

extension MenuStyle where Self == ButtonMenuStyle {
    /// A button in the current button style.
    public static var button: Self { Self() }
}

/// A button without a border.
public struct BorderlessButtonMenuStyle: MenuStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View {
        StandardMenu(configuration: configuration).buttonStyle(.borderless)
    }
}

extension MenuStyle where Self == BorderlessButtonMenuStyle {
    /// A button without a border.
    public static var borderlessButton: Self { Self() }
}

/// The order of a menu's items.
public struct MenuOrder: Hashable, Sendable {
    package let name: String

    /// As written.
    public static let automatic = Self(name: "automatic")
    /// As written.
    public static let fixed = Self(name: "fixed")
    /// The first nearest to the finger, on an iPhone.
    public static let priority = Self(name: "priority")
}

/// Whether choosing an item closes its menu.
public struct MenuActionDismissBehavior: Equatable, Sendable {
    package let name: String

    /// It does.
    public static let automatic = Self(name: "automatic")
    /// It does.
    public static let enabled = Self(name: "enabled")
    /// It does not.
    public static let disabled = Self(name: "disabled")
}

extension View {
    /// Sets the look of the menus in this view.
    public func menuStyle(_ style: some MenuStyle) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }

    /// Shows or hides a chevron on the menus in this view.
    public func menuIndicator(_ visibility: Visibility) -> some View {
        environment(\.controlOptions.showsMenuIndicator, visibility == .visible)
    }

    /// Says whether the items in this view close their menu.
    public func menuActionDismissBehavior(_ behavior: MenuActionDismissBehavior) -> some View {
        environment(\.controlOptions.keepsMenuOpen, behavior == .disabled)
    }

    /// Has no effect: items are always in the order written.
    public func menuOrder(_ order: MenuOrder) -> some View { self }
}

private struct StandardMenu: View {
    @Environment(\.controlContext) private var context
    let configuration: MenuStyleConfiguration

    var body: some View {
        ElementView(MenuElement(context: context, hasPrimaryAction: configuration.primaryAction != nil)) {
            Slot.label {
                Button {
                    configuration.primaryAction?()
                } label: {
                    configuration.label
                }
            }
            Slot.content { configuration.content.environment(\.containerKind, .menu) }
        }
    }
}

/// Its label is a button, so that it takes the button style.
package struct MenuElement: ContextualControl, TraitBoundary {
    package let context: ControlContext
    package let hasPrimaryAction: Bool

    package func handle(_ event: Event, node: RenderNode) {
        if let button = node[.label].first?.node { button.element.handle(event, node: button) }
    }
}
