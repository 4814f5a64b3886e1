/// The waits between attempts at a server that fails: longer each time, and uneven, so that devices spread out.
package struct Backoff: Sendable {
    private static let longestSeconds = 60.0
    private var failures = 0

    package init() {}

    /// Whether nothing has failed yet.
    package var isFresh: Bool { failures == 0 }

    /// Counts a failure. The wait is at least as long as the server has asked for.
    package mutating func delay(after error: any Error) -> Duration {
        let seconds = min(0.5 * pow(1.5, Double(failures)), Self.longestSeconds) * .random(in: 0.75...1)
        failures += 1
        return .seconds(max(seconds, min((error as? CKError)?.retryAfterSeconds ?? 0, 3600)))
    }
}
