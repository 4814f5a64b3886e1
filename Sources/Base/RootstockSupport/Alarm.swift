import Foundation

/// A timer for long waits that mostly end early. It stops when it is released.
///
/// A cancelled `Task.sleep` and an outdated `asyncAfter` hold their memory until their deadline, so they pile up.
package final class Alarm: Sendable {
    private let timer = Guarded<(any DispatchSourceTimer)?>(nil)

    package init() {}

    deinit { stop() }

    /// Calls `ring` once after a delay, instead of whatever was set before.
    package func set(after delay: Duration, ring: @escaping @Sendable () -> Void) {
        start(on: .global(), ring) { $0.schedule(deadline: .now() + delay / .seconds(1)) }
    }

    /// Calls `ring` once when the calendar's clock has reached a date, instead of whatever was set before.
    package func set(for date: Date, on queue: DispatchQueue, ring: @escaping @Sendable () -> Void) {
        start(on: queue, ring) { $0.schedule(wallDeadline: .now() + max(date.timeIntervalSinceNow, 0)) }
    }

    /// Gives up the wait. A call that has begun goes on.
    package func stop() {
        timer.withValue { $0.take() }?.cancel()
    }

    private func start(
        on queue: DispatchQueue, _ ring: @escaping @Sendable () -> Void, schedule: (any DispatchSourceTimer) -> Void
    ) {
        let new = DispatchSource.makeTimerSource(queue: queue)
        new.setEventHandler(handler: ring)
        schedule(new)
        // Under the lock, so that a `ring` which sets the alarm again comes second.
        timer.withValue { timer in
            timer?.cancel()
            timer = new
            new.activate()
        }
    }
}
