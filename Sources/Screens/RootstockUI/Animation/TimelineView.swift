/// How often a timeline should update.
public enum TimelineScheduleMode: Sendable { case normal, lowFrequency }

/// The moments at which a ``TimelineView`` updates.
public protocol TimelineSchedule {
    /// The type of the moments.
    associatedtype Entries: Sequence<Date>
    /// How often to update.
    typealias Mode = TimelineScheduleMode

    /// The moments, in order, from the last one that is not after `startDate`.
    func entries(from startDate: Date, mode: Mode) -> Entries
}

/// Moments at equal intervals.
public struct PeriodicTimelineSchedule: TimelineSchedule, Sendable {
    private let start: Date
    private let interval: TimeInterval

    /// Creates a schedule. It updates at most thirty times a second.
    public init(from startDate: Date, by interval: TimeInterval) {
        (start, self.interval) = (startDate, max(1 / 30, interval))
    }

    /// The moments.
    public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
        let passed = max((startDate.timeIntervalSince(start) / interval).rounded(.down), 0)
        return sequence(first: passed > 0 ? start + passed * interval : start) {
            interval.isFinite ? $0 + interval : nil
        }
    }
}

/// Moments from a list.
public struct ExplicitTimelineSchedule<Entries: Sequence<Date>>: TimelineSchedule {
    private let dates: Entries

    /// Creates a schedule.
    public init(_ dates: Entries) { self.dates = dates }

    /// The moments.
    public func entries(from startDate: Date, mode: Mode) -> Entries { dates }
}

extension TimelineSchedule where Self == PeriodicTimelineSchedule {
    /// The start of each minute.
    public static var everyMinute: Self { Self(from: Date(timeIntervalSinceReferenceDate: 0), by: 60) }
    /// Thirty times a second.
    public static var animation: Self { animation() }

    /// Moments at equal intervals.
    public static func periodic(from startDate: Date, by interval: TimeInterval) -> Self {
        Self(from: startDate, by: interval)
    }

    /// As often as allowed, unless paused.
    public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> Self {
        Self(from: .now, by: paused ? .infinity : minimumInterval ?? 0)
    }
}

extension TimelineSchedule {
    /// Moments from a list.
    public static func explicit<S>(_ dates: S) -> Self where Self == ExplicitTimelineSchedule<S> { Self(dates) }
}

/// The moment that a ``TimelineView`` shows.
public struct TimelineViewDefaultContext {
    /// How often a timeline updates.
    public enum Cadence: Comparable, Sendable { case live, seconds, minutes }

    /// The moment.
    public let date: Date
    /// Always `live`.
    public let cadence = Cadence.live
}

/// Content that updates on a schedule.
public struct TimelineView<Schedule: TimelineSchedule, Content: View>: View {
    /// The moment that is shown.
    public typealias Context = TimelineViewDefaultContext

    @State private var ticks = 0
    private let schedule: Schedule
    private let content: (Context) -> Content

    /// Creates a timeline.
    public init(_ schedule: Schedule, @ViewBuilder content: @escaping (TimelineViewDefaultContext) -> Content) {
        (self.schedule, self.content) = (schedule, content)
    }

    /// The view's content.
    public var body: some View {
        let (current, next) = moments(around: .now)
        content(Context(date: current)).task(id: [next, Date(timeIntervalSince1970: Double(ticks))]) {
            guard let next, (try? await Task.sleep(for: .seconds(min(next.timeIntervalSinceNow, 86400)))) != nil else {
                return
            }
            ticks += 1
        }
    }

    private func moments(around now: Date) -> (current: Date, next: Date?) {
        var current = now
        for date in schedule.entries(from: now, mode: .normal) {
            guard date <= now else { return (current, date) }
            current = date
        }
        return (current, nil)
    }
}
