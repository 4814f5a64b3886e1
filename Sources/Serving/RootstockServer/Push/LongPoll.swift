import RootstockSupport

/// Waits, without a thread, until a check has a result or the time is up.
final class LongPoll: @unchecked Sendable {
    // `lock` guards `listener`, which is nil once the poll has ended, and lets one check run at a time.
    private let lock = ThreadLock()
    private var listener: ChannelNotifier.Listener?
    private let timeout = Alarm()
    private let channel: String
    private let notifier: ChannelNotifier
    private let check: @Sendable () throws -> String?
    private let finish: @Sendable (Result<String, any Error>) -> Void

    /// - Parameters:
    ///   - check: Called at the start and after each ring.
    ///   - finish: Called once. When the time is up, the result is empty.
    init(
        on channel: String, of notifier: ChannelNotifier, check: @escaping @Sendable () throws -> String?,
        finish: @escaping @Sendable (Result<String, any Error>) -> Void
    ) {
        self.channel = channel
        self.notifier = notifier
        self.check = check
        self.finish = finish
    }

    func start(seconds: Double, on workers: Workers) {
        let listener = ChannelNotifier.Listener { workers.run { self.end(with: self.check) } }
        lock.withLock { self.listener = listener }
        notifier.add(listener, to: channel)
        listener.wake()
        timeout.set(after: .seconds(seconds)) { [weak self] in
            if let self { workers.run { self.end { "" } } }
        }
    }

    /// Ends the poll unless `outcome` is nil.
    private func end(with outcome: () throws -> String?) {
        lock.withLock {
            guard let listener else { return }
            do {
                guard let text = try outcome() else { return }
                finish(.success(text))
            } catch {
                finish(.failure(error))
            }
            notifier.remove(listener, from: channel)
            self.listener = nil
        }
    }
}
