import RootstockUI

/// A view for the home screen or the lock screen. This device has neither, so it is only type-checked.
@MainActor @preconcurrency
public protocol Widget {
    /// The type of the configuration.
    associatedtype Body: WidgetConfiguration

    /// Creates the widget.
    init()
    /// The widget's configuration.
    var body: Body { get }
}

/// Several widgets.
@MainActor @preconcurrency
public protocol WidgetBundle {
    /// The type of the widgets.
    associatedtype Body: Widget

    /// Creates the bundle.
    init()
    /// The widgets.
    @WidgetBundleBuilder var body: Body { get }
}

/// The widgets of a bundle. Not for direct use.
public struct _WidgetGroup: Widget {
    public init() {}
    public var body: some WidgetConfiguration { EmptyWidgetConfiguration() }
}

/// Collects widgets.
@MainActor
@resultBuilder
public enum WidgetBundleBuilder {
    public static func buildBlock(_ widgets: any Widget...) -> _WidgetGroup { _WidgetGroup() }
    public static func buildOptional(_ widgets: _WidgetGroup?) -> _WidgetGroup { _WidgetGroup() }
    public static func buildLimitedAvailability(_ widgets: _WidgetGroup) -> _WidgetGroup { widgets }
}

/// Declares a preview of a widget. It is type-checked, and adds nothing to the program.
@freestanding(declaration)
public macro Preview<Content: Widget>(
    _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> Content,
    @PreviewTimelineBuilder timeline: @escaping @MainActor () async -> [any TimelineEntry]
) = #externalMacro(module: "RootstockMacros", type: "PreviewMacro")

/// Collects the entries of a preview.
@resultBuilder
public enum PreviewTimelineBuilder {
    public static func buildExpression(_ entry: some TimelineEntry) -> [any TimelineEntry] { [entry] }
    public static func buildBlock(_ parts: [any TimelineEntry]...) -> [any TimelineEntry] { buildArray(parts) }
    public static func buildArray(_ parts: [[any TimelineEntry]]) -> [any TimelineEntry] { parts.flatMap(\.self) }
}
