import AppIntents
import RootstockUI

/// What a widget shows, and how the gallery offers it. With nothing to show it on, a configuration keeps nothing.
@MainActor @preconcurrency
public protocol WidgetConfiguration {}

/// The configuration of no widget.
public struct EmptyWidgetConfiguration: WidgetConfiguration {
    /// Creates the configuration.
    public init() {}
}

/// The configuration of a widget without settings.
public struct StaticConfiguration<Content: View>: WidgetConfiguration {
    /// Creates the configuration.
    public init<Provider: TimelineProvider>(
        kind: String, provider: Provider, @ViewBuilder content: @escaping (Provider.Entry) -> Content
    ) {}
}

/// The configuration of a widget with settings.
public struct AppIntentConfiguration<Intent: WidgetConfigurationIntent, Content: View>: WidgetConfiguration {
    /// Creates the configuration.
    public init<Provider: AppIntentTimelineProvider>(
        kind: String, intent: Intent.Type = Intent.self, provider: Provider,
        @ViewBuilder content: @escaping (Provider.Entry) -> Content
    ) where Provider.Intent == Intent {}
}

/// A place for widgets.
public enum WidgetLocation: Sendable {
    case carPlay, homeScreen, iPhoneWidgetsOnMac, lockScreen, smartStack, standBy, watchFace
}

extension WidgetConfiguration {
    /// Names the widget in the gallery.
    public func configurationDisplayName(_ text: Text) -> some WidgetConfiguration { self }

    /// Names the widget in the gallery.
    public func configurationDisplayName(_ text: LocalizedStringKey) -> some WidgetConfiguration { self }

    /// Names the widget in the gallery.
    @_disfavoredOverload
    public func configurationDisplayName(_ text: LocalizedStringResource) -> some WidgetConfiguration { self }

    /// Names the widget in the gallery.
    @_disfavoredOverload
    public func configurationDisplayName(_ text: some StringProtocol) -> some WidgetConfiguration { self }

    /// Describes the widget in the gallery.
    public func description(_ text: Text) -> some WidgetConfiguration { self }

    /// Describes the widget in the gallery.
    public func description(_ text: LocalizedStringKey) -> some WidgetConfiguration { self }

    /// Describes the widget in the gallery.
    @_disfavoredOverload
    public func description(_ text: LocalizedStringResource) -> some WidgetConfiguration { self }

    /// Describes the widget in the gallery.
    @_disfavoredOverload
    public func description(_ text: some StringProtocol) -> some WidgetConfiguration { self }

    /// Lists the sizes that the widget has.
    public func supportedFamilies(_ families: [WidgetFamily]) -> some WidgetConfiguration { self }

    /// Lets the content reach the edges of the widget.
    public func contentMarginsDisabled() -> some WidgetConfiguration { self }

    /// Says whether the widget may be shown without its background.
    public func containerBackgroundRemovable(_ isRemovable: Bool = true) -> some WidgetConfiguration { self }

    /// Asks for the settings as soon as the widget is added.
    public func promptsForUserConfiguration() -> some WidgetConfiguration { self }

    /// Lists the places that do not suit the widget.
    public func disfavoredLocations(_ locations: [WidgetLocation], for families: [WidgetFamily])
        -> some WidgetConfiguration
    { self }
}
