/// What a button's action means.
public struct ButtonRole: Equatable, Sendable {
    private let name: String

    /// The action deletes something or cannot be undone.
    public static let destructive = ButtonRole(name: "destructive")
    /// The action abandons an operation.
    public static let cancel = ButtonRole(name: "cancel")
}

/// A control that runs an action.
public struct Button<Label: View>: View {
    @Environment(\.isEnabled) private var isEnabled
    @Environment(\.surroundings) private var surroundings
    @Environment(\.isOnScreen) private var isOnScreen
    private let role: ButtonRole?
    private let action: @MainActor () -> Void
    private let label: Label

    /// Creates a button with any label.
    @preconcurrency
    public init(role: ButtonRole? = nil, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
        self.role = role
        self.action = action
        self.label = label()
    }

    /// The view's content.
    public var body: some View {
        let element = ButtonElement(role: role, surroundings: surroundings, isEnabled: isEnabled) {
            // A second tap can be on its way while the first pushes a screen over the button.
            if isOnScreen { action() }
        }
        ElementView(element) { label }
    }
}

extension Button where Label == Text {
    /// Creates a button with a title.
    @preconcurrency
    public init(_ titleKey: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
        self.init(role: role, action: action) { Text(titleKey) }
    }

    /// Creates a button with a title.
    @preconcurrency @_disfavoredOverload
    public init(_ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
        self.init(role: role, action: action) { Text(title) }
    }
}

extension Button where Label == RootstockUI.Label<Text, Image> {
    /// Creates a button with a title and a symbol.
    @preconcurrency
    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(titleKey, systemImage: systemImage) }
    }

    /// Creates a button with a title and a symbol.
    @preconcurrency @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
    }
}

package struct ButtonElement: Control {
    package var role: ButtonRole?
    package var isLink = false
    package let surroundings: Surroundings
    package let isEnabled: Bool
    let action: @MainActor () -> Void

    package func handle(_ event: Event, node: RenderNode) {
        if case .activate = event, isEnabled { action() }
    }
}
