import RootstockSupport

extension Scheduler where SchedulerTimeType == _SchedulerTime {
    /// The present moment.
    public var now: _SchedulerTime { .now }
    /// The least lateness that the scheduler can promise.
    public var minimumTolerance: _SchedulerTime.Stride { 0 }

    /// Runs a closure later.
    public func schedule(
        after date: _SchedulerTime, tolerance: _SchedulerTime.Stride, options: SchedulerOptions?,
        _ action: @escaping () -> Void
    ) {
        let work = Handover(value: { self.schedule(options: options, action) })
        clock.asyncAfter(deadline: .now() + now.distance(to: date).seconds) { work.value() }
    }

    /// Runs a closure again and again, for as long as the result is kept. Ticks that pile up count as one.
    public func schedule(
        after date: _SchedulerTime, interval: _SchedulerTime.Stride, tolerance: _SchedulerTime.Stride,
        options: SchedulerOptions?, _ action: @escaping () -> Void
    ) -> any Cancellable {
        let timer = DispatchSource.makeTimerSource(queue: clock)
        let ticket = Guarded<Void?>(())
        timer.schedule(deadline: .now() + now.distance(to: date).seconds, repeating: max(interval.seconds, 1e-4))
        timer.setEventHandler {
            guard ticket.withValue({ $0.take() }) != nil else { return }
            self.schedule(options: options) {
                ticket.withValue { $0 = () }
                if !timer.isCancelled { action() }
            }
        }
        timer.resume()
        return AnyCancellable(timer.cancel)
    }
}

private let clock = DispatchQueue(label: "Combine.clock")

extension _SchedulerTime.Stride {
    /// Within what Dispatch can count.
    fileprivate var seconds: TimeInterval { timeInterval > 0 ? min(timeInterval, 1e9) : 0 }
}

extension DispatchQueue: Scheduler {
    /// A moment on the queue's clock.
    public typealias SchedulerTimeType = _SchedulerTime
    /// A queue has no settings here.
    public struct SchedulerOptions: Sendable {}

    /// Runs a closure on the queue.
    public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) {
        let work = Handover(value: action)
        async { work.value() }
    }
}

extension RunLoop: Scheduler {
    /// A moment on the run loop's clock.
    public typealias SchedulerTimeType = _SchedulerTime
    /// A run loop has no settings.
    public struct SchedulerOptions: Sendable {}

    /// Runs a closure on the run loop's thread.
    public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) {
        // The main queue is served even where the main run loop is not, as in tests.
        if self === RunLoop.main { return DispatchQueue.main.schedule(action) }
        let work = Handover(value: action)
        add(Timer(timeInterval: 0, repeats: false) { _ in work.value() }, forMode: .default)
    }
}

extension OperationQueue: Scheduler {
    /// A moment on the queue's clock.
    public typealias SchedulerTimeType = _SchedulerTime
    /// A queue has no settings.
    public struct SchedulerOptions: Sendable {}

    /// Runs a closure on the queue.
    public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) {
        let work = Handover(value: action)
        addOperation { work.value() }
    }
}
