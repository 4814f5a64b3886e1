import AppIntents
import RootstockTesting
import RootstockUI
import Testing
import WidgetKit

private struct Moment: TimelineEntry {
    let date: Date
}

private struct Settings: WidgetConfigurationIntent {
    static let title: LocalizedStringResource = "Settings"
}

private struct Clock: TimelineProvider {
    func placeholder(in context: Context) -> Moment { Moment(date: .now) }
    func getSnapshot(in context: Context, completion: @escaping (Moment) -> Void) { completion(Moment(date: .now)) }

    func getTimeline(in context: Context, completion: @escaping (Timeline<Moment>) -> Void) {
        completion(Timeline(entries: [], policy: .atEnd))
    }
}

private struct SetClock: AppIntentTimelineProvider {
    func placeholder(in context: Context) -> Moment { Moment(date: .now) }
    func snapshot(for configuration: Settings, in context: Context) -> Moment { Moment(date: .now) }

    func timeline(for configuration: Settings, in context: Context) -> Timeline<Moment> {
        Timeline(entries: [], policy: .after(.now))
    }
}

private struct Face: View {
    @Environment(\.widgetFamily) private var family

    var body: some View { Text(family.description).widgetAccentable().containerBackground(.fill, for: .widget) }
}

private struct PlainWidget: Widget {
    var body: some WidgetConfiguration {
        StaticConfiguration(kind: "plain", provider: Clock()) { _ in Face() }
            .configurationDisplayName("Clock")
            .description(Text("Shows the time."))
            .supportedFamilies([.systemSmall])
    }
}

private struct SetWidget: Widget {
    var body: some WidgetConfiguration { AppIntentConfiguration(kind: "set", provider: SetClock()) { _ in Face() } }
}

private struct Widgets: WidgetBundle {
    var body: some Widget {
        PlainWidget()
        if #available(iOS 18, *) { SetWidget() }
    }
}

#Preview(as: .systemSmall) {
    PlainWidget()
} timeline: {
    Moment(date: .now)
    Moment(date: .distantFuture)
}

struct WidgetTests {
    @Test func noWidgetIsInstalled() async throws {
        WidgetCenter.shared.reloadAllTimelines()
        #expect(try await WidgetCenter.shared.currentConfigurations() == [])
        let widgets = try await withCheckedThrowingContinuation { continuation in
            WidgetCenter.shared.getCurrentConfigurations { continuation.resume(with: $0) }
        }
        #expect(widgets == [])
    }

    @Test @MainActor func aWidgetsViewShowsInTheApp() {
        #expect(TestWindow { Face() }.texts == ["systemMedium"])
    }

    @Test func settingsAreNoAction() async {
        await #expect(throws: AppIntentError.self) { try await Settings()() }
    }
}
