/// A length of time that can be written in the usual units.
public protocol SchedulerTimeIntervalConvertible {
    /// A number of seconds.
    static func seconds(_ s: Double) -> Self
}

extension SchedulerTimeIntervalConvertible {
    /// A number of seconds.
    public static func seconds(_ s: Int) -> Self { seconds(Double(s)) }
    /// A number of milliseconds.
    public static func milliseconds(_ ms: Int) -> Self { seconds(Double(ms) / 1e3) }
    /// A number of microseconds.
    public static func microseconds(_ us: Int) -> Self { seconds(Double(us) / 1e6) }
    /// A number of nanoseconds.
    public static func nanoseconds(_ ns: Int) -> Self { seconds(Double(ns) / 1e9) }
}

/// Decides when and where closures run.
public protocol Scheduler<SchedulerTimeType> {
    /// A moment on the scheduler's clock.
    associatedtype SchedulerTimeType: Strideable where SchedulerTimeType.Stride: SchedulerTimeIntervalConvertible
    /// The scheduler's own settings.
    associatedtype SchedulerOptions
    /// The present moment.
    var now: SchedulerTimeType { get }
    /// The least lateness that the scheduler can promise.
    var minimumTolerance: SchedulerTimeType.Stride { get }
    /// Runs a closure soon.
    func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void)
    /// Runs a closure later.
    func schedule(
        after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?,
        _ action: @escaping () -> Void)
    /// Runs a closure again and again, for as long as the result is kept.
    func schedule(
        after date: SchedulerTimeType, interval: SchedulerTimeType.Stride, tolerance: SchedulerTimeType.Stride,
        options: SchedulerOptions?, _ action: @escaping () -> Void
    ) -> any Cancellable
}

extension Scheduler {
    /// Runs a closure soon.
    public func schedule(_ action: @escaping () -> Void) { schedule(options: nil, action) }

    /// Runs a closure later.
    public func schedule(
        after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride = 0, _ action: @escaping () -> Void
    ) {
        schedule(after: date, tolerance: tolerance, options: nil, action)
    }

    /// Runs a closure again and again, for as long as the result is kept.
    public func schedule(
        after date: SchedulerTimeType, interval: SchedulerTimeType.Stride, tolerance: SchedulerTimeType.Stride = 0,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        schedule(after: date, interval: interval, tolerance: tolerance, options: nil, action)
    }
}
