import RootstockFoundation

/// Waits, without a thread, until a check has a result or the time is up.
final class LongPoll: @unchecked Sendable {
    // `lock` guards `bell`, which is nil once the poll has ended, and lets one check run at a time.
    private let lock = ThreadLock()
    private var bell: Bells.Bell?
    private let timeout = Alarm()
    private let channel: String
    private let bells: Bells
    private let check: @Sendable () throws -> String?
    private let finish: @Sendable (Result<String, any Error>) -> Void

    /// - Parameters:
    ///   - check: Called at the start and after each ring.
    ///   - finish: Called once. When the time is up, the result is empty.
    init(
        on channel: String, of bells: Bells, check: @escaping @Sendable () throws -> String?,
        finish: @escaping @Sendable (Result<String, any Error>) -> Void
    ) {
        self.channel = channel
        self.bells = bells
        self.check = check
        self.finish = finish
    }

    func start(seconds: Double, on workers: Workers) {
        let bell = Bells.Bell { workers.run { self.end(with: self.check) } }
        lock.withLock { self.bell = bell }
        bells.hang(bell, on: channel)
        bell.ring()
        timeout.set(after: .seconds(seconds)) { [weak self] in
            if let self { workers.run { self.end { "" } } }
        }
    }

    /// Ends the poll unless `outcome` is nil.
    private func end(with outcome: () throws -> String?) {
        lock.withLock {
            guard let bell else { return }
            do {
                guard let text = try outcome() else { return }
                finish(.success(text))
            } catch {
                finish(.failure(error))
            }
            bells.remove(bell, from: channel)
            self.bell = nil
        }
    }
}
