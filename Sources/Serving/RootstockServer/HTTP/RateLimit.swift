import RootstockSupport

/// Counts each caller's requests to this process, a second at a time.
final class RateLimit: Sendable {
    private struct Window {
        var start = ContinuousClock.now
        var counts: [String: Int] = [:]
    }

    private let limit: Int
    private let window = Guarded(Window())

    init(perSecond limit: Int) { self.limit = limit }

    /// - Parameter address: Stands for a caller who has not signed in.
    func count(_ caller: Caller, at address: String) throws {
        let count = window.withValue { window in
            if .now - window.start >= .seconds(1) { window = Window() }
            let key = caller.user ?? address
            let count = window.counts[key, default: 0] + 1
            window.counts[key] = count
            return count
        }
        guard count > limit else { return }
        var failure = Failure(.throttled, "A caller may make \(limit) requests in a second.")
        failure.retryAfter = 1
        throw failure
    }
}
