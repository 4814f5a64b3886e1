import RootstockUI

/// An intent whose parameters are a widget's settings.
public protocol WidgetConfigurationIntent: AppIntent {}

extension WidgetConfigurationIntent {
    /// Throws, since settings are no action.
    public func perform() async throws -> Never {
        throw AppIntentError("\(Self.self) configures a widget, and has nothing to perform.")
    }
}

/// An intent whose parameters are a control's settings.
public protocol ControlConfigurationIntent: AppIntent {}

extension ControlConfigurationIntent {
    /// Throws, since settings are no action.
    public func perform() async throws -> Never {
        throw AppIntentError("\(Self.self) configures a control, and has nothing to perform.")
    }
}

/// An intent that a Live Activity offers. It runs in the app's process, as all do here.
public protocol LiveActivityIntent: AppIntent {}

/// An intent that plays or pauses sound.
public protocol AudioPlaybackIntent: AppIntent {}

/// An intent that sets a value.
public protocol SetValueIntent: AppIntent {
    /// The type of the value.
    associatedtype ValueType: _IntentValue
    /// The value to set.
    var value: ValueType { get set }
}

/// An intent that shows something in the app.
public protocol OpenIntent: AppIntent {
    /// The type of what is shown.
    associatedtype Value: AppValue
    /// What is shown.
    var target: Value { get set }
}

extension OpenIntent {
    /// The app must be in front.
    public static var openAppWhenRun: Bool { true }
}

/// Opens an address.
public struct OpenURLIntent: AppIntent {
    /// The action's name.
    public static let title: LocalizedStringResource = "Open URL"

    /// The address.
    @Parameter(title: "URL") public var url: URL

    /// Creates the intent without an address.
    public init() {}

    /// Creates the intent.
    public init(_ url: URL) { self.url = url }

    /// Opens the address in the browser.
    @MainActor
    public func perform() async throws -> some IntentResult {
        guard await UIApplication.shared.open(url) else { throw AppIntentError("Nothing could open \(url).") }
        return .result()
    }
}
