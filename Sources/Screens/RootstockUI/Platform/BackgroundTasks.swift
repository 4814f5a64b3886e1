import RootstockSupport

/// Names some work that an app wants to finish before it ends.
public struct UIBackgroundTaskIdentifier: RawRepresentable, Hashable, Sendable {
    /// The task's number.
    public let rawValue: Int

    /// Creates an identifier from its number.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// No task.
    public static let invalid = Self(rawValue: 0)
}

extension UIApplication {
    private typealias Expiration = @MainActor @Sendable () -> Void
    private nonisolated static let backgroundTasks = Guarded((last: 0, running: [Int: Expiration]()))

    /// Asks for a few seconds, should the app be told to end before ``endBackgroundTask(_:)``.
    public nonisolated func beginBackgroundTask(
        withName taskName: String? = nil, expirationHandler handler: (@MainActor @Sendable () -> Void)? = nil
    ) -> UIBackgroundTaskIdentifier {
        Self.backgroundTasks.withValue { tasks in
            tasks.last += 1
            tasks.running[tasks.last] = handler ?? {}
            return UIBackgroundTaskIdentifier(rawValue: tasks.last)
        }
    }

    /// Says that some work is finished.
    public nonisolated func endBackgroundTask(_ identifier: UIBackgroundTaskIdentifier) {
        Self.backgroundTasks.withValue { $0.running[identifier.rawValue] = nil }
    }

    /// Waits until the process is idle and has no background task, or else tells those tasks that their time is up.
    ///
    /// A hook often does its work in a `Task`, and only the use of the processor shows that one is still running.
    package func finishWork(within limit: Duration) async {
        let deadline = ContinuousClock.now + limit
        while .now < deadline {
            let before = clock()
            try? await Task.sleep(for: .milliseconds(50))
            // The clock counts microseconds.
            let isBusy = clock() - before > 8_000
            if !isBusy, Self.backgroundTasks.current.running.isEmpty { return }
        }
        for expire in Self.backgroundTasks.withValue({ exchange(&$0.running, with: [:]) }).values { expire() }
    }
}
