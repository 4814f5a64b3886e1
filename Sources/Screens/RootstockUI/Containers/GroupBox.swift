/// Views on a rounded ground, under an optional label.
public struct GroupBox<Label: View, Content: View>: View {
    private let configuration: GroupBoxStyleConfiguration

    /// Creates a box with any label.
    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.init(label: label(), content: content)
    }

    /// Creates a box with any label.
    public init(label: Label, @ViewBuilder content: () -> Content) {
        configuration = GroupBoxStyleConfiguration(
            label: _StylePart(label), content: _StylePart(VStack(content: content)))
    }

    /// Creates a box without a label.
    public init(@ViewBuilder content: () -> Content) where Label == EmptyView {
        self.init(label: EmptyView(), content: content)
    }

    /// Creates a box with a title.
    public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) where Label == Text {
        self.init(label: Text(title), content: content)
    }

    /// Creates a box with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) where Label == Text {
        self.init(label: Text(title), content: content)
    }

    /// Creates the box that a style was asked for, in the next style out.
    public init(_ configuration: GroupBoxStyleConfiguration) where Label == _StylePart, Content == _StylePart {
        self.configuration = configuration
    }

    /// The view's content.
    public var body: some View { Styled(configuration: configuration, standard: DefaultGroupBoxStyle().makeBody) }
}

/// A look for group boxes.
@MainActor @preconcurrency
public protocol GroupBoxStyle {
    /// The type of a box's view.
    associatedtype Body: View
    /// The parts of a box.
    typealias Configuration = GroupBoxStyleConfiguration
    /// Makes the view for one box.
    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// The parts that a ``GroupBoxStyle`` arranges.
public struct GroupBoxStyleConfiguration {
    /// The type of the label.
    public typealias Label = _StylePart
    /// The type of the content.
    public typealias Content = _StylePart

    /// The label.
    public let label: Label
    /// The content.
    public let content: Content
}

/// A rounded grey ground.
public struct DefaultGroupBoxStyle: GroupBoxStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View {
        ElementView(Composite.groupBox) {
            Slot.label { configuration.label }
            configuration.content
        }
    }
}

extension GroupBoxStyle where Self == DefaultGroupBoxStyle {
    /// A rounded grey ground.
    public static var automatic: Self { Self() }
}

extension View {
    /// Sets the look of the group boxes in this view.
    public func groupBoxStyle(_ style: some GroupBoxStyle) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}
