import RootstockSupport

/// The running app.
@MainActor @preconcurrency
public final class UIApplication {
    /// The app.
    public static let shared = UIApplication()

    /// An address that cannot be opened, since an app has no page in any settings.
    public nonisolated static let openSettingsURLString = "app-settings:"
    /// An address that cannot be opened, since an app has no page in any settings.
    public nonisolated static let openNotificationSettingsURLString = "app-settings:notifications"

    /// Posted when a tab connects while no other is connected.
    public nonisolated static let didBecomeActiveNotification = Notification.Name("UIApplication.didBecomeActive")
    /// Posted just before ``didBecomeActiveNotification``.
    public nonisolated static let willEnterForegroundNotification = Notification.Name(
        "UIApplication.willEnterForeground")
    /// Posted when the last tab disconnects, or the app ends with a tab open.
    public nonisolated static let willResignActiveNotification = Notification.Name("UIApplication.willResignActive")
    /// Posted just after ``willResignActiveNotification``.
    public nonisolated static let didEnterBackgroundNotification = Notification.Name("UIApplication.didEnterBackground")
    /// Posted when the app has been told to end. What its observers change in models is saved.
    public nonisolated static let willTerminateNotification = Notification.Name("UIApplication.willTerminate")
    /// Never posted.
    public nonisolated static let didReceiveMemoryWarningNotification = Notification.Name(
        "UIApplication.didReceiveMemoryWarning")
    /// Never posted.
    public nonisolated static let significantTimeChangeNotification = Notification.Name(
        "UIApplication.significantTimeChange")

    /// A number that the app keeps. A browser has no icon to show it on.
    public var applicationIconBadgeNumber = 0
    /// A setting that the app keeps. The device decides when its screen sleeps.
    public var isIdleTimerDisabled = false

    /// An option for opening an address.
    public enum OpenExternalURLOptionsKey: Sendable {
        case universalLinksOnly
    }

    /// Whether the address is for the web, mail or a phone.
    public nonisolated func canOpenURL(_ url: URL) -> Bool { url.isSafeToOpen }

    /// Opens an address in a new tab.
    public func open(
        _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:], completionHandler: ((Bool) -> Void)? = nil
    ) {
        let isOpened = Self.open(url, with: options)
        completionHandler?(isOpened)
    }

    /// Opens an address in a new tab.
    @discardableResult
    public func open(_ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:]) async -> Bool {
        Self.open(url, with: options)
    }

    private static func open(_ url: URL, with options: [OpenExternalURLOptionsKey: Any]) -> Bool {
        // A universal link needs another app that claims it, and there is none.
        options[.universalLinksOnly] as? Bool != true && NSWorkspace.shared.open(url)
    }

    /// Takes the focus from whichever field has it.
    @discardableResult
    public func sendAction(_ action: UIResponder._Action, to target: Any?, from sender: Any?, for event: Any?) -> Bool {
        Device.perform(.endEditing)
        return true
    }
}

/// A superclass for an app's delegate, and the names that apps use to deal with the on-screen keyboard.
open class UIResponder: NSObject {
    /// What `rootstock build` puts in place of `#selector(UIResponder.resignFirstResponder)`.
    public enum _Action: Sendable {
        case resignFirstResponder
    }

    /// Never posted: the browser makes room for its keyboard.
    public static let keyboardWillShowNotification = Notification.Name("UIResponder.keyboardWillShow")
    /// Never posted.
    public static let keyboardDidShowNotification = Notification.Name("UIResponder.keyboardDidShow")
    /// Never posted.
    public static let keyboardWillChangeFrameNotification = Notification.Name("UIResponder.keyboardWillChangeFrame")
    /// Never posted.
    public static let keyboardWillHideNotification = Notification.Name("UIResponder.keyboardWillHide")
    /// Never posted.
    public static let keyboardDidHideNotification = Notification.Name("UIResponder.keyboardDidHide")
}

/// The clipboard. Text goes to the browser's; a page cannot read that, so the app reads back only what it copied.
public final class UIPasteboard: Sendable {
    /// The clipboard.
    public static let general = UIPasteboard()

    private let text = Guarded<String?>(nil)

    /// The text that the app last copied.
    public var string: String? {
        get { text.current }
        set {
            text.withValue { $0 = newValue }
            if let newValue { Device.perform(.copy(newValue)) }
        }
    }

    /// The address that the app last copied.
    public var url: URL? {
        get { string.flatMap(URL.init(string:)) }
        set { string = newValue?.absoluteString }
    }

    /// Whether the app has copied text.
    public var hasStrings: Bool { string != nil }
}

/// Speaks to assistive technology.
public enum UIAccessibility {
    /// Something to tell a screen reader.
    public enum Notification: Sendable {
        case announcement
        case screenChanged
        case layoutChanged
        case pageScrolled
    }

    /// Has a screen reader say the argument, if it is a string.
    public static func post(notification: Notification, argument: Any?) {
        if let text = argument as? String { Device.perform(.announce(text)) }
    }

    /// False: browsers do not tell.
    public static let isVoiceOverRunning = false
    /// False. The page itself follows the browser's setting.
    public static let isReduceMotionEnabled = false
    /// False: browsers do not tell.
    public static let isReduceTransparencyEnabled = false
    /// False: browsers do not tell.
    public static let isBoldTextEnabled = false
    /// False: browsers do not tell.
    public static let isDarkerSystemColorsEnabled = false
}
