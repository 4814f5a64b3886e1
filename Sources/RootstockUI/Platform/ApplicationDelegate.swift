/// An object that learns of the app's life. A tab that connects makes the app active.
@MainActor @preconcurrency
public protocol UIApplicationDelegate: NSObjectProtocol {
    /// Called once, at the start. The options are nil.
    func application(
        _ application: UIApplication,
        didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool
    /// Called when a tab connects while no other is connected.
    func applicationDidBecomeActive(_ application: UIApplication)
    /// Called when the last tab disconnects.
    func applicationDidEnterBackground(_ application: UIApplication)
}

extension UIApplicationDelegate {
    /// Accepts the launch.
    public func application(
        _ application: UIApplication,
        didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        true
    }

    /// Does nothing.
    public func applicationDidBecomeActive(_ application: UIApplication) {}

    /// Does nothing.
    public func applicationDidEnterBackground(_ application: UIApplication) {}
}

extension UIApplication {
    /// A reason for a launch. None is ever given.
    public enum LaunchOptionsKey: Sendable {
        case url
        case remoteNotification
        case shortcutItem
    }

    /// Has no effect: there is no push service.
    public func registerForRemoteNotifications() {}
}

/// What came of a fetch in the background, which never happens here.
public enum UIBackgroundFetchResult: Sendable {
    case newData
    case noData
    case failed
}

/// Holds the app's delegate and tells it of the app's life.
@MainActor @preconcurrency @propertyWrapper
public struct UIApplicationDelegateAdaptor<DelegateType: NSObject & UIApplicationDelegate> {
    /// The delegate.
    public let wrappedValue: DelegateType

    private let observations: [AnyCancellable]

    /// Takes the delegate. `rootstock build` writes this call, since Linux cannot make an object from its class alone.
    public init(_delegate delegate: DelegateType) {
        wrappedValue = delegate
        let center = NotificationCenter.default
        observations = [
            center.publisher(for: UIApplication.didBecomeActiveNotification)
                .sink { _ in delegate.applicationDidBecomeActive(.shared) },
            center.publisher(for: UIApplication.didEnterBackgroundNotification)
                .sink { _ in delegate.applicationDidEnterBackground(.shared) },
        ]
        // After the app's own initializer, as on an iPhone.
        DispatchQueue.main.async { _ = delegate.application(.shared, didFinishLaunchingWithOptions: nil) }
    }
}

/// An object that learns of the start of a Mac app.
@MainActor @preconcurrency
public protocol NSApplicationDelegate: NSObjectProtocol {
    /// Called once, at the start.
    func applicationDidFinishLaunching(_ notification: Notification)
}

extension NSApplicationDelegate {
    /// Does nothing.
    public func applicationDidFinishLaunching(_ notification: Notification) {}
}

/// Holds a Mac app's delegate and tells it of the start.
@MainActor @preconcurrency @propertyWrapper
public struct NSApplicationDelegateAdaptor<DelegateType: NSObject & NSApplicationDelegate> {
    /// The delegate.
    public let wrappedValue: DelegateType

    /// Takes the delegate. `rootstock build` writes this call, since Linux cannot make an object from its class alone.
    public init(_delegate delegate: DelegateType) {
        wrappedValue = delegate
        DispatchQueue.main.async {
            delegate.applicationDidFinishLaunching(Notification(name: .init("NSApplication.didFinishLaunching")))
        }
    }
}
