import RootstockFoundation

/// Tells those who wait that something may have happened on a channel.
final class Bells: Sendable {
    final class Bell: Sendable {
        let ring: @Sendable () -> Void

        /// - Parameter ring: Must not block.
        init(ring: @escaping @Sendable () -> Void) { self.ring = ring }
    }

    private let bells = Guarded<[String: [Bell]]>([:])
    private let beforeWaiting: Guarded<(@Sendable (Bells) -> Void)?>

    /// - Parameter beforeWaiting: Called once, when the first bell is hung.
    init(beforeWaiting: (@Sendable (Bells) -> Void)? = nil) { self.beforeWaiting = Guarded(beforeWaiting) }

    func hang(_ bell: Bell, on channel: String) {
        bells.withValue { $0[channel, default: []].append(bell) }
        beforeWaiting.withValue { $0.take() }?(self)
    }

    func remove(_ bell: Bell, from channel: String) {
        bells.withValue { bells in
            bells[channel]?.removeAll { $0 === bell }
            if bells[channel]?.isEmpty == true { bells[channel] = nil }
        }
    }

    /// Calls `check` now and after each ring, until it has a result or the time is up.
    func wait<Result>(on channel: String, seconds: Double, check: () throws -> Result?) rethrows -> Result? {
        let rung = DispatchSemaphore(value: 0)
        let deadline = DispatchTime.now() + seconds
        let bell = Bell { rung.signal() }
        hang(bell, on: channel)
        defer { remove(bell, from: channel) }
        repeat {
            if let result = try check() { return result }
        } while rung.wait(timeout: deadline) == .success
        return nil
    }

    /// Rings the bells of a channel, or of all.
    func ring(_ channel: String? = nil) {
        let chosen = bells.withValue { all in channel.map { all[$0] ?? [] } ?? Array(all.values.joined()) }
        for bell in chosen { bell.ring() }
    }
}
