/// Tells how sync is going, under the names that Core Data has for it.
public enum NSPersistentCloudKitContainer {
    /// A part of sync.
    public enum EventType: Int, Sendable {
        case setup
        case `import`
        case export
    }

    /// The start or the end of a part of sync.
    public final class Event: NSObject, Sendable {
        /// The same at the start and at the end.
        public let identifier: UUID
        /// The store that syncs.
        public let storeIdentifier: String
        /// The part of sync.
        public let type: EventType
        /// When it started.
        public let startDate: Date
        /// When it ended, or nil while it runs.
        public let endDate: Date?
        /// Why it failed.
        public let error: (any Error)?

        /// Whether it has ended without an error.
        public var succeeded: Bool { endDate != nil && error == nil }

        package init(starting type: EventType, storeIdentifier: String) {
            identifier = UUID()
            self.storeIdentifier = storeIdentifier
            self.type = type
            startDate = .now
            endDate = nil
            error = nil
        }

        package init(ending start: Event, error: (any Error)?) {
            identifier = start.identifier
            storeIdentifier = start.storeIdentifier
            type = start.type
            startDate = start.startDate
            endDate = .now
            self.error = error
        }
    }

    /// Posted on a background thread when a part of sync starts or ends.
    public static let eventChangedNotification = Notification.Name(
        "NSPersistentCloudKitContainerEventChangedNotification")
    /// The key of the ``Event`` in the notification's `userInfo`.
    public static let eventNotificationUserInfoKey = "event"
}
