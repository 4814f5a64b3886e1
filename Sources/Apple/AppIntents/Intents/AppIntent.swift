/// An action of an app's. Here only the app itself performs it: by a call, a button or a toggle.
public protocol AppIntent: Sendable {
    /// The type of what performing gives.
    associatedtype PerformResult: IntentResult
    /// The type of the summary.
    associatedtype SummaryContent: ParameterSummary = IntentParameterSummary<Self>

    /// The action's name.
    static var title: LocalizedStringResource { get }
    /// What the action does.
    static var description: IntentDescription? { get }
    /// Whether the app must be in front, as it always is here.
    static var openAppWhenRun: Bool { get }
    /// Whether the app may be in front or not.
    static var supportedModes: IntentModes { get }
    /// Whether Siri and Shortcuts would offer the action.
    static var isDiscoverable: Bool { get }
    /// Whether Siri would run the action on a locked device.
    static var authenticationPolicy: IntentAuthenticationPolicy { get }
    /// The sentence that Shortcuts would show.
    static var parameterSummary: SummaryContent { get }

    /// Creates the intent, with its parameters at their defaults.
    init()
    /// Does the action.
    func perform() async throws -> PerformResult
}

extension AppIntent {
    /// Marks an input of the intent.
    public typealias Parameter = IntentParameter
    /// Marks something that the app registers with ``AppDependencyManager``.
    public typealias Dependency = AppDependency

    /// No description.
    public static var description: IntentDescription? { nil }
    /// The app need not be in front.
    public static var openAppWhenRun: Bool { false }
    /// The mode that `openAppWhenRun` asks for.
    public static var supportedModes: IntentModes { openAppWhenRun ? .foreground : .background }
    /// The action is for people to find.
    public static var isDiscoverable: Bool { true }
    /// The device may be locked.
    public static var authenticationPolicy: IntentAuthenticationPolicy { .alwaysAllowed }
}

extension AppIntent where SummaryContent == IntentParameterSummary<Self> {
    /// No sentence.
    public static var parameterSummary: SummaryContent { IntentParameterSummary() }
}

/// Where an intent may run.
public struct IntentModes: OptionSet, Sendable {
    /// When the app comes to the front.
    public enum ForegroundMode: Int, Sendable {
        case immediate = 2
        case deferred = 4
        case dynamic = 8
    }

    /// The bits of the set.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Without the app in front.
    public static let background = Self(rawValue: 1)
    /// With the app in front.
    public static let foreground = Self.foreground(.immediate)

    /// With the app in front from some moment on.
    public static func foreground(_ mode: ForegroundMode) -> Self { Self(rawValue: mode.rawValue) }
}

/// Whether an intent needs an unlocked device.
public enum IntentAuthenticationPolicy: Sendable {
    case alwaysAllowed
    case requiresAuthentication
    case requiresLocalDeviceAuthentication
}

/// What an intent does, in words.
public struct IntentDescription: ExpressibleByStringLiteral, Sendable {
    /// The description.
    public var descriptionText: LocalizedStringResource
    /// The group that the intent belongs to.
    public var categoryName: LocalizedStringResource?
    /// Words to find the intent by.
    public var searchKeywords: [LocalizedStringResource]
    /// The name of what the intent returns.
    public var resultValueName: LocalizedStringResource?

    /// Creates a description.
    public init(
        _ descriptionText: LocalizedStringResource, categoryName: LocalizedStringResource? = nil,
        searchKeywords: [LocalizedStringResource] = [], resultValueName: LocalizedStringResource? = nil
    ) {
        self.descriptionText = descriptionText
        self.categoryName = categoryName
        self.searchKeywords = searchKeywords
        self.resultValueName = resultValueName
    }

    /// Creates a description from a literal.
    public init(stringLiteral value: String) { self.init(LocalizedStringResource(stringLiteral: value)) }
}
