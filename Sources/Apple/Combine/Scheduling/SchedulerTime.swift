/// A moment on the clock of dispatch queues, run loops and operation queues.
public struct _SchedulerTime: Strideable, Hashable, Sendable {
    let uptime: TimeInterval

    static var now: Self { Self(uptime: ProcessInfo.processInfo.systemUptime) }

    /// The time from this moment to another.
    public func distance(to other: Self) -> Stride { Stride(other.uptime - uptime) }

    /// A later moment.
    public func advanced(by n: Stride) -> Self { Self(uptime: uptime + n.timeInterval) }

    /// A length of time. A literal counts seconds.
    public struct Stride: SchedulerTimeIntervalConvertible, SignedNumeric, Comparable, ExpressibleByFloatLiteral,
        Sendable
    {
        /// The length in seconds.
        public let timeInterval: TimeInterval
        /// The length in seconds, without its sign.
        public var magnitude: TimeInterval { abs(timeInterval) }

        /// Creates a length from seconds.
        public init(_ timeInterval: TimeInterval) { self.timeInterval = timeInterval }
        /// Creates a length from seconds.
        public init(floatLiteral value: Double) { self.init(value) }
        /// Creates a length from seconds.
        public init(integerLiteral value: Int) { self.init(Double(value)) }
        /// Creates a length from seconds.
        public init?(exactly source: some BinaryInteger) { self.init(Double(source)) }

        /// A number of seconds.
        public static func seconds(_ s: Double) -> Self { Self(s) }
        /// Whether one length is shorter.
        public static func < (lhs: Self, rhs: Self) -> Bool { lhs.timeInterval < rhs.timeInterval }
        /// The sum.
        public static func + (lhs: Self, rhs: Self) -> Self { Self(lhs.timeInterval + rhs.timeInterval) }
        /// The difference.
        public static func - (lhs: Self, rhs: Self) -> Self { Self(lhs.timeInterval - rhs.timeInterval) }
        /// The product.
        public static func * (lhs: Self, rhs: Self) -> Self { Self(lhs.timeInterval * rhs.timeInterval) }
        /// Multiplies in place.
        public static func *= (lhs: inout Self, rhs: Self) { lhs = lhs * rhs }
    }
}
