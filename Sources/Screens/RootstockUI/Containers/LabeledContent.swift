/// A label with a value or a control opposite it.
public struct LabeledContent<Label: View, Content: View>: View {
    private let configuration: LabeledContentStyleConfiguration

    /// Creates labelled content with any label.
    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        configuration = LabeledContentStyleConfiguration(label: _StylePart(label()), content: _StylePart(content()))
    }

    /// Creates the content that a style was asked for, in the next style out.
    public init(_ configuration: LabeledContentStyleConfiguration) where Label == _StylePart, Content == _StylePart {
        self.configuration = configuration
    }

    /// The view's content.
    public var body: some View { Styled(configuration: configuration) { StandardLabeledContent(configuration: $0) } }
}

extension LabeledContent where Label == Text {
    /// Creates content with a title.
    public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }

    /// Creates content with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }

    /// Creates a text with a title.
    public init(_ title: LocalizedStringKey, value: some StringProtocol) where Content == Text {
        self.init(title) { Text(value) }
    }

    /// Creates a text with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, value: some StringProtocol) where Content == Text {
        self.init(title) { Text(value) }
    }

    /// Creates a formatted value with a title.
    public init<F: FormatStyle>(_ title: LocalizedStringKey, value: F.FormatInput, format: F)
    where Content == Text, F.FormatOutput == String { self.init(title) { Text(value, format: format) } }

    /// Creates a formatted value with a title.
    @_disfavoredOverload
    public init<F: FormatStyle>(_ title: some StringProtocol, value: F.FormatInput, format: F)
    where Content == Text, F.FormatOutput == String { self.init(title) { Text(value, format: format) } }
}

/// An arrangement for labelled content.
@MainActor @preconcurrency
public protocol LabeledContentStyle {
    /// The type of the view.
    associatedtype Body: View
    /// The parts to arrange.
    typealias Configuration = LabeledContentStyleConfiguration
    /// Arranges one label and its content.
    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// The parts that a ``LabeledContentStyle`` arranges.
public struct LabeledContentStyleConfiguration {
    /// The type of the label.
    public typealias Label = _StylePart
    /// The type of the content.
    public typealias Content = _StylePart

    /// The label.
    public let label: Label
    /// The content.
    public let content: Content
}

/// The label at one side, and the content at the other.
public struct AutomaticLabeledContentStyle: LabeledContentStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View {
        StandardLabeledContent(configuration: configuration)
    }
}

extension LabeledContentStyle where Self == AutomaticLabeledContentStyle {
    /// The label at one side, and the content at the other.
    public static var automatic: Self { Self() }
}

extension View {
    /// Sets the arrangement of the labelled content in this view.
    public func labeledContentStyle(_ style: some LabeledContentStyle) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}

private struct StandardLabeledContent: View {
    @Environment(\.controlOptions.hidesLabels) private var hidesLabel
    let configuration: LabeledContentStyleConfiguration

    var body: some View {
        ElementView(Composite.labeledContent) {
            if !hidesLabel { Slot.label { configuration.label } }
            Slot.actions { configuration.content }
        }
    }
}
