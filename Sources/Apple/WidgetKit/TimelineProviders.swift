import AppIntents
import RootstockUI

/// Where a widget is shown. Only the system makes one, so none exists here.
public struct TimelineProviderContext: Sendable {
    /// The widget's size and shape.
    public let family: WidgetFamily
    /// Whether the widget is in the gallery.
    public let isPreview: Bool
    /// The widget's size in points.
    public let displaySize: CGSize
}

/// Makes a widget's entries. Nothing on this device asks for them.
public protocol TimelineProvider {
    /// The type of the entries.
    associatedtype Entry: TimelineEntry
    /// Where the widget is shown.
    typealias Context = TimelineProviderContext

    /// An entry to show until there is a real one.
    func placeholder(in context: Context) -> Entry
    /// Gives the entry for now.
    @preconcurrency func getSnapshot(in context: Context, completion: @escaping @Sendable (Entry) -> Void)
    /// Gives the entries from now on.
    @preconcurrency func getTimeline(in context: Context, completion: @escaping @Sendable (Timeline<Entry>) -> Void)
}

/// Makes the entries of a widget that has settings. Nothing on this device asks for them.
public protocol AppIntentTimelineProvider {
    /// The type of the entries.
    associatedtype Entry: TimelineEntry
    /// The type of the settings.
    associatedtype Intent: WidgetConfigurationIntent
    /// Where the widget is shown.
    typealias Context = TimelineProviderContext

    /// An entry to show until there is a real one.
    func placeholder(in context: Context) -> Entry
    /// The entry for now.
    func snapshot(for configuration: Intent, in context: Context) async -> Entry
    /// The entries from now on.
    func timeline(for configuration: Intent, in context: Context) async -> Timeline<Entry>
    /// Settings to offer ready-made.
    func recommendations() -> [AppIntentRecommendation<Intent>]
}

extension AppIntentTimelineProvider {
    /// None.
    public func recommendations() -> [AppIntentRecommendation<Intent>] { [] }
}

/// Ready-made settings for a widget.
public struct AppIntentRecommendation<Intent: WidgetConfigurationIntent> {
    /// Creates a recommendation.
    public init(intent: Intent, description: Text) {}
    /// Creates a recommendation.
    public init(intent: Intent, description: LocalizedStringKey) {}
    /// Creates a recommendation.
    @_disfavoredOverload
    public init(intent: Intent, description: some StringProtocol) {}
}
