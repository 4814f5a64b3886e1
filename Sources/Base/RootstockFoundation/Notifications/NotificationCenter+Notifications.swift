extension NotificationCenter {
    /// The notifications of one name that are posted from now on, optionally by one object only.
    public func notifications(named name: Notification.Name, object: AnyObject? = nil) -> Notifications {
        Notifications(center: self, name: name, sender: object.map(ObjectIdentifier.init))
    }

    /// An asynchronous sequence of notifications. Observation ends when it and its iterators are released.
    public final class Notifications: AsyncSequence, @unchecked Sendable {
        // Unchecked because the observer token is not `Sendable`; only `deinit` reads it.
        private let center: NotificationCenter
        private let observer: any NSObjectProtocol
        private let stream: AsyncStream<Delivery>

        /// Sharing a notification's payload safely is up to whoever posts it, as with any observer.
        fileprivate struct Delivery: @unchecked Sendable {
            let notification: Notification
        }

        fileprivate init(center: NotificationCenter, name: Notification.Name, sender: ObjectIdentifier?) {
            let (stream, continuation) = AsyncStream.makeStream(of: Delivery.self)
            self.center = center
            self.stream = stream
            // The center's own filter is unreliable for senders that are not `NSObject`s.
            observer = center.addObserver(forName: name, object: nil, queue: nil) { notification in
                guard sender == nil || sender == notification.object.map({ ObjectIdentifier($0 as AnyObject) })
                else { return }
                continuation.yield(Delivery(notification: notification))
            }
        }

        deinit {
            center.removeObserver(observer)
        }

        /// Creates an iterator over the notifications.
        public func makeAsyncIterator() -> Iterator {
            Iterator(owner: self, deliveries: stream.makeAsyncIterator())
        }

        /// Waits for notifications one at a time.
        public struct Iterator: AsyncIteratorProtocol {
            fileprivate let owner: Notifications
            fileprivate var deliveries: AsyncStream<Delivery>.Iterator

            /// The next notification, or nil once the task is cancelled.
            public mutating func next() async -> Notification? {
                await deliveries.next()?.notification
            }

            /// The next notification, or nil once the task is cancelled.
            public mutating func next(isolation actor: isolated (any Actor)?) async -> Notification? {
                await deliveries.next(isolation: actor)?.notification
            }
        }
    }
}
