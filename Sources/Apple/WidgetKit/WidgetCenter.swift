import AppIntents

/// The widgets that the person has added, of which this device has none.
public final class WidgetCenter: Sendable {
    /// The center.
    public static let shared = WidgetCenter()

    /// Gives no widgets.
    @preconcurrency
    public func getCurrentConfigurations(_ completion: @escaping @Sendable (Result<[WidgetInfo], any Error>) -> Void) {
        DispatchQueue.global().async { completion(.success([])) }
    }

    /// No widgets.
    public func currentConfigurations() async throws -> [WidgetInfo] { [] }

    /// Does nothing, since there is no widget to reload.
    public func reloadTimelines(ofKind kind: String) {}
    /// Does nothing, since there is no widget to reload.
    public func reloadAllTimelines() {}
    /// Does nothing, since there is no gallery of widgets.
    public func invalidateConfigurationRecommendations() {}
}

/// A widget that the person has added.
public struct WidgetInfo: Hashable, Identifiable, Sendable {
    /// The kind in the widget's configuration.
    public let kind: String
    /// The widget's size.
    public let family: WidgetFamily

    /// The information itself.
    public var id: WidgetInfo { self }

    /// No settings.
    public func widgetConfigurationIntent<Intent: WidgetConfigurationIntent>(of intentType: Intent.Type = Intent.self)
        -> Intent?
    { nil }
}

/// The controls that the person has added to Control Center, of which this device has none.
public final class ControlCenter: Sendable {
    /// The center.
    public static let shared = ControlCenter()

    /// Does nothing, since there is no control to reload.
    public func reloadControls(ofKind kind: String) {}
    /// Does nothing, since there is no control to reload.
    public func reloadAllControls() {}
}
