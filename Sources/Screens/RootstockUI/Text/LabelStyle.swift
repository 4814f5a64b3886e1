/// A way to arrange the title and icon of labels.
@MainActor @preconcurrency
public protocol LabelStyle {
    /// The type of the view that stands for a label.
    associatedtype Body: View
    /// The parts of a label.
    typealias Configuration = LabelStyleConfiguration
    /// The view that stands for a label.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of a label.
public struct LabelStyleConfiguration {
    /// The title of a label.
    public struct Title: View {
        /// The view's content.
        public let body: AnyView
    }

    /// The icon of a label.
    public struct Icon: View {
        /// The view's content.
        public let body: AnyView
    }

    /// The title.
    public let title: Title
    /// The icon.
    public let icon: Icon
}

/// A style that the page carries out, so that a hidden title still names its control.
protocol StandardLabelStyle {
    @MainActor var parts: LabelElement.Parts { get }
}

/// Shows what suits the place.
public struct DefaultLabelStyle: LabelStyle, StandardLabelStyle {
    var parts: LabelElement.Parts { .automatic }

    /// Creates the style.
    public init() {}

    /// The view that stands for a label.
    public func makeBody(configuration: Configuration) -> some View { Label(configuration).labelStyle(self) }
}

extension LabelStyle where Self == DefaultLabelStyle {
    /// Shows what suits the place.
    public static var automatic: Self { Self() }
}

/// Shows only the icon.
public struct IconOnlyLabelStyle: LabelStyle, StandardLabelStyle {
    var parts: LabelElement.Parts { .icon }

    /// Creates the style.
    public init() {}

    /// The view that stands for a label.
    public func makeBody(configuration: Configuration) -> some View { Label(configuration).labelStyle(self) }
}

extension LabelStyle where Self == IconOnlyLabelStyle {
    /// Shows only the icon.
    public static var iconOnly: Self { Self() }
}

/// Shows only the title.
public struct TitleOnlyLabelStyle: LabelStyle, StandardLabelStyle {
    var parts: LabelElement.Parts { .title }

    /// Creates the style.
    public init() {}

    /// The view that stands for a label.
    public func makeBody(configuration: Configuration) -> some View { Label(configuration).labelStyle(self) }
}

extension LabelStyle where Self == TitleOnlyLabelStyle {
    /// Shows only the title.
    public static var titleOnly: Self { Self() }
}

/// Shows the title and the icon.
public struct TitleAndIconLabelStyle: LabelStyle, StandardLabelStyle {
    var parts: LabelElement.Parts { .both }

    /// Creates the style.
    public init() {}

    /// The view that stands for a label.
    public func makeBody(configuration: Configuration) -> some View { Label(configuration).labelStyle(self) }
}

extension LabelStyle where Self == TitleAndIconLabelStyle {
    /// Shows the title and the icon.
    public static var titleAndIcon: Self { Self() }
}

/// A style and those set further out.
final class LabelStyles {
    let current: any LabelStyle
    let outer: LabelStyles?

    init(current: any LabelStyle, outer: LabelStyles?) {
        self.current = current
        self.outer = outer
    }
}

/// Gives a style its place in the view graph, so that its `@Environment` and `@State` work.
private struct StyledLabel<Style: LabelStyle>: View {
    let style: Style
    let configuration: LabelStyleConfiguration

    var body: some View { style.makeBody(configuration: configuration) }
}

extension LabelStyle {
    func view(for configuration: Configuration) -> AnyView {
        AnyView(StyledLabel(style: self, configuration: configuration))
    }
}

extension EnvironmentValues {
    var labelStyle: LabelStyles? {
        get { self[ofType: LabelStyles.self] }
        set { self[ofType: LabelStyles.self] = newValue }
    }
}

extension View {
    /// Sets the style of the labels in this view.
    public func labelStyle(_ style: some LabelStyle) -> some View {
        transformEnvironment(\.labelStyle) { $0 = LabelStyles(current: style, outer: $0) }
    }
}
