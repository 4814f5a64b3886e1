/// What a widget shows from some moment on.
public protocol TimelineEntry {
    /// The moment.
    var date: Date { get }
    /// How much the entry matters.
    var relevance: TimelineEntryRelevance? { get }
}

extension TimelineEntry {
    /// No relevance in particular.
    public var relevance: TimelineEntryRelevance? { nil }
}

/// How much an entry matters, beside the widget's others.
public struct TimelineEntryRelevance: Codable, Hashable, Sendable {
    /// The importance.
    public var score: Float
    /// How long it lasts.
    public var duration: TimeInterval

    /// Creates a relevance.
    public init(score: Float, duration: TimeInterval = 0) {
        self.score = score
        self.duration = duration
    }
}

/// When a widget wants a new timeline.
public struct TimelineReloadPolicy: Equatable, Sendable {
    private enum Moment: Equatable {
        case atEnd
        case never
        case after(Date)
    }

    private let moment: Moment

    /// After the last entry.
    public static let atEnd = Self(moment: .atEnd)
    /// Only when the app asks.
    public static let never = Self(moment: .never)

    /// After a date.
    public static func after(_ date: Date) -> Self { Self(moment: .after(date)) }
}

/// What a widget shows as time passes.
public struct Timeline<EntryType: TimelineEntry> {
    /// The entries.
    public let entries: [EntryType]
    /// When to ask for more.
    public let policy: TimelineReloadPolicy

    /// Creates a timeline.
    public init(entries: [EntryType], policy: TimelineReloadPolicy) {
        self.entries = entries
        self.policy = policy
    }
}

extension Timeline: Sendable where EntryType: Sendable {}
