import RootstockUI

/// How the system colours a widget.
public enum WidgetRenderingMode: Sendable {
    case fullColor
    case accented
    case vibrant
}

/// How the system colours a picture in an accented widget.
public enum WidgetAccentedRenderingMode: Sendable {
    case accented
    case accentedDesaturated
    case desaturated
    case fullColor
}

extension EnvironmentValues {
    /// The medium size, as for any view outside a widget.
    public var widgetFamily: WidgetFamily { .systemMedium }
    /// Full colour, unless the app sets another mode for its own views to read.
    @Entry public var widgetRenderingMode = WidgetRenderingMode.fullColor
    /// True, since nothing removes a background.
    public var showsWidgetContainerBackground: Bool { true }
    /// None, as for any view outside a widget.
    public var widgetContentMargins: EdgeInsets { EdgeInsets() }
}

/// The ground of a widget on the lock screen. Outside one it shows nothing.
public struct AccessoryWidgetBackground: View {
    /// Creates the view.
    public init() {}

    /// An empty area.
    public var body: some View { Color.clear }
}

/// The widget that Xcode's canvas shows a view in.
public struct WidgetPreviewContext {
    /// Creates the context.
    public init(family: WidgetFamily) {}
}

extension View {
    /// Has no effect outside a widget.
    public func widgetURL(_ url: URL?) -> some View { self }

    /// Has no effect outside a widget.
    public func widgetAccentable(_ accentable: Bool = true) -> some View { self }

    /// Has no effect outside a widget.
    public func widgetLabel(@ViewBuilder label: () -> some View) -> some View { self }

    /// Has no effect outside a widget.
    public func widgetLabel(_ titleKey: LocalizedStringKey) -> some View { self }

    /// Has no effect outside a widget.
    @_disfavoredOverload
    public func widgetLabel(_ label: some StringProtocol) -> some View { self }

    /// Has no effect outside a widget.
    public func widgetCurvesContent(_ curves: Bool = true) -> some View { self }

    /// Has no effect outside a widget.
    public func invalidatableContent(_ invalidatable: Bool = true) -> some View { self }

    /// Has no effect outside Xcode's canvas.
    public func previewContext(_ value: WidgetPreviewContext) -> some View { self }
}

extension Image {
    /// Has no effect outside a widget.
    public func widgetAccentedRenderingMode(_ renderingMode: WidgetAccentedRenderingMode?) -> some View { self }
}
