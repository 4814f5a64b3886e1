import RootstockWire

/// Lets an initializer of ``CKNotification`` return a subclass. Not for direct use.
public protocol _NotificationFactory {}

extension _NotificationFactory {
    /// Reads the dictionary that an app delegate was given. Nil if it is no push of CloudKit's, or of another kind.
    public init?(fromRemoteNotificationDictionary dictionary: [AnyHashable: Any]) {
        guard let object = dictionary as? [String: Any], JSONSerialization.isValidJSONObject(object),
            let wire = try? JSONDecoder().decode(
                PushNotification.self, from: JSONSerialization.data(withJSONObject: object))
        else { return nil }
        let made: CKNotification? =
            wire.ck.qry.map { CKQueryNotification(wire, $0, .query) } ?? wire.ck.fet.map {
                CKRecordZoneNotification(wire, $0, .recordZone)
            }
            ?? wire.ck.met.map { CKDatabaseNotification(wire, $0, .database) }
        guard let made = made as? Self else { return nil }
        self = made
    }
}

/// A push from the server. It is a hint to fetch: pushes can be merged or lost.
public class CKNotification: NSObject, _NotificationFactory, @unchecked Sendable {
    /// Names a push.
    public struct ID: Hashable, Sendable { let text: String }

    /// The kinds of push.
    public enum NotificationType: Int, Sendable {
        case query = 1
        case recordZone, readNotification, database
    }

    /// The kind of push.
    public let notificationType: NotificationType
    let wire: PushNotification
    let subject: PushNotification.Subject

    init(_ wire: PushNotification, _ subject: PushNotification.Subject, _ type: NotificationType) {
        (self.wire, self.subject, notificationType) = (wire, subject, type)
    }

    /// The push's identifier.
    public var notificationID: ID? { ID(text: wire.ck.nid) }
    /// The subscription that fired.
    public var subscriptionID: CKSubscription.ID? { subject.sid }
    /// The container.
    public var containerIdentifier: String? { wire.ck.cid }
    /// The database.
    public var databaseScope: CKDatabase.Scope { CKDatabase.Scope(rawValue: subject.dbs) ?? .private }
    /// False: a push has all its fields.
    public var isPruned: Bool { false }
    /// The text of the alert.
    public var alertBody: String? { wire.aps.alert?.body }
    /// The title of the alert.
    public var title: String? { wire.aps.alert?.title }

    var zone: CKRecordZone.ID? {
        subject.zid.map {
            CKRecordZone.ID(
                zoneName: $0, ownerName: (databaseScope == .shared ? subject.zoid : nil) ?? CKCurrentUserDefaultName)
        }
    }
}

/// A record that matches a subscription has changed.
public final class CKQueryNotification: CKNotification, @unchecked Sendable {
    /// What can happen to a record.
    public enum Reason: Int, Sendable {
        case recordCreated = 1
        case recordUpdated, recordDeleted
    }

    /// What has happened.
    public var queryNotificationReason: Reason { subject.fo.flatMap(Reason.init) ?? .recordUpdated }
    /// The record.
    public var recordID: CKRecord.ID? { subject.rid.map { CKRecord.ID(recordName: $0, zoneID: zone ?? .default) } }

    /// The values of the subscription's `desiredKeys`.
    public var recordFields: [String: Any]? {
        subject.af?.compactMapValues { field in
            if case .timestamp(let milliseconds) = field.value {
                Date(wireTimestamp: milliseconds)
            } else {
                _RecordValue(.plain(field)).object
            }
        }
    }
}

/// A zone has changed.
public final class CKRecordZoneNotification: CKNotification, @unchecked Sendable {
    /// The zone.
    public var recordZoneID: CKRecordZone.ID? { zone }
}

/// A database has changed.
public final class CKDatabaseNotification: CKNotification, @unchecked Sendable {}
