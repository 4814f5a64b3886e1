/// Controls for entering data, laid out as a list.
public struct Form<Content: View>: View {
    private let content: Content

    /// Creates a form.
    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    /// Creates the form that a style was asked for, in the next style out.
    public init(_ configuration: FormStyleConfiguration) where Content == FormStyleConfiguration.Content {
        content = configuration.content
    }

    /// The view's content.
    public var body: some View {
        Styled(
            configuration: FormStyleConfiguration(content: _StylePart(content)), standard: GroupedFormStyle().makeBody)
    }
}

/// A look for forms.
@MainActor @preconcurrency
public protocol FormStyle {
    /// The type of a form's view.
    associatedtype Body: View
    /// What a style knows of a form.
    typealias Configuration = FormStyleConfiguration
    /// Makes the view for one form.
    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// What a ``FormStyle`` knows of a form.
public struct FormStyleConfiguration {
    /// The type of the content.
    public typealias Content = _StylePart

    /// The form's rows and sections.
    public let content: Content
}

/// Rows in rounded groups.
public struct AutomaticFormStyle: FormStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View {
        GroupedFormStyle().makeBody(configuration: configuration)
    }
}

extension FormStyle where Self == AutomaticFormStyle {
    /// Rows in rounded groups.
    public static var automatic: Self { Self() }
}

/// Rows in rounded groups.
public struct GroupedFormStyle: FormStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View {
        Rows<Never, _>(selection: nil, content: configuration.content).listStyle(.insetGrouped)
    }
}

extension FormStyle where Self == GroupedFormStyle {
    /// Rows in rounded groups.
    public static var grouped: Self { Self() }
}

/// Controls in a column that does not scroll.
public struct ColumnsFormStyle: FormStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View {
        VStack(alignment: .leading) { configuration.content }
    }
}

extension FormStyle where Self == ColumnsFormStyle {
    /// Controls in a column that does not scroll.
    public static var columns: Self { Self() }
}

extension View {
    /// Sets the look of the forms in this view.
    public func formStyle(_ style: some FormStyle) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}
