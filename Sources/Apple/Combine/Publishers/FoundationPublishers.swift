import RootstockSupport

extension Timer {
    /// A publisher of the date at regular intervals, once connected.
    public static func publish(
        every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode,
        options: RunLoop.SchedulerOptions? = nil
    ) -> TimerPublisher {
        TimerPublisher(interval: interval, tolerance: tolerance, runLoop: runLoop, mode: mode)
    }

    /// Delivers the date at regular intervals, once connected.
    public final class TimerPublisher: ConnectablePublisher {
        /// The time of each tick.
        public typealias Output = Date
        /// It cannot fail.
        public typealias Failure = Never
        /// The seconds between ticks.
        public let interval: TimeInterval

        private let tolerance: TimeInterval?
        private let runLoop: RunLoop
        private let subject = PassthroughSubject<Date, Never>()
        private let ticking = Guarded<(any Cancellable)?>(nil)

        /// Creates the publisher. A run loop here has only one mode.
        public init(
            interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode,
            options: RunLoop.SchedulerOptions? = nil
        ) {
            self.interval = interval
            self.tolerance = tolerance
            self.runLoop = runLoop
        }

        /// Starts the timer. Cancelling any connection stops it.
        public func connect() -> any Cancellable {
            let step = _SchedulerTime.Stride(interval)
            ticking.withValue { [subject] ticking in
                ticking =
                    ticking
                    ?? runLoop.schedule(
                        after: runLoop.now.advanced(by: step), interval: step, tolerance: .init(tolerance ?? 0)
                    ) { subject.send(Date()) }
            }
            return AnyCancellable { self.ticking.withValue { $0.take() }?.cancel() }
        }

        /// Starts delivering to a subscriber.
        public func receive<S: Subscriber>(subscriber: S) where S.Input == Date, S.Failure == Never {
            subject.receive(subscriber: subscriber)
        }
    }
}

extension NotificationCenter {
    /// A publisher of the notifications of one name, optionally from one object only.
    public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
        Publisher(center: self, name: name, object: object)
    }

    /// Delivers notifications as they are posted.
    public struct Publisher: Combine.Publisher, Equatable {
        /// The notifications.
        public typealias Output = Notification
        /// It cannot fail.
        public typealias Failure = Never
        /// The center that it observes.
        public let center: NotificationCenter
        /// The name of the notifications.
        public let name: Notification.Name
        /// The only sender that counts, if any.
        public let object: AnyObject?

        /// Creates the publisher.
        public init(center: NotificationCenter, name: Notification.Name, object: AnyObject? = nil) {
            self.center = center
            self.name = name
            self.object = object
        }

        /// Whether two publishers deliver the same notifications.
        public static func == (lhs: Self, rhs: Self) -> Bool {
            lhs.center === rhs.center && lhs.name == rhs.name && lhs.object === rhs.object
        }

        /// Starts delivering to a subscriber.
        public func receive<S: Subscriber>(subscriber: S) where S.Input == Notification, S.Failure == Never {
            Emitter.attach(subscriber) { emitter in
                let (target, sender) = (Handover(value: emitter), object.map(ObjectIdentifier.init))
                // The center's own filter is unreliable for senders that are not `NSObject`s.
                let observer = center.addObserver(forName: name, object: nil, queue: nil) { notification in
                    if sender == nil || sender == notification.object.map({ ObjectIdentifier($0 as AnyObject) }) {
                        target.value.send(notification)
                    }
                }
                emitter.hold(AnyCancellable { center.removeObserver(observer) })
            }
        }
    }
}
