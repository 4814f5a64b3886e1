package struct Subscription: Hashable, Codable, Sendable {
    /// A `zone` subscription with `zoneWide` and no zone is a `database` one.
    package enum Kind: String, Codable, Sendable { case query, zone, database }
    package enum Trigger: String, Codable, Sendable, CaseIterable { case create, update, delete }

    package struct NotificationInfo: Hashable, Codable, Sendable {
        package var alertBody, alertLocalizationKey, alertActionLocalizationKey, alertLaunchImage, soundName: String?
        package var title, titleLocalizationKey, subtitle, subtitleLocalizationKey, category, collapseIDKey: String?
        package var alertLocalizationArgs, titleLocalizationArgs, subtitleLocalizationArgs: [String]?
        /// The fields of the record that a query notification carries.
        package var additionalFields: [String]?
        package var shouldBadge, shouldSendContentAvailable, shouldSendMutableContent: Bool?

        package init() {}
    }

    package var subscriptionID: String?
    package var subscriptionType: Kind?
    package var zoneID: ZoneID?
    package var zoneWide: Bool?
    package var query: Query?
    /// An extension: limits a zone or database subscription to one type.
    package var recordType: String?
    package var firesOn: [Trigger]?
    package var firesOnce: Bool?
    package var notificationInfo: NotificationInfo?

    package init(subscriptionID: String?, subscriptionType: Kind? = nil) {
        (self.subscriptionID, self.subscriptionType) = (subscriptionID, subscriptionType)
    }
}

/// A body that is a list under the key `subscriptions`.
package struct Subscriptions<Entry: Codable & Sendable>: Codable, Sendable {
    package var subscriptions: [Entry]

    package init(_ subscriptions: [Entry]) { self.subscriptions = subscriptions }
}

/// The body of `subscriptions/modify`.
package struct ModifySubscriptions: Codable, Sendable {
    package enum OperationType: String, Codable, Sendable { case create, update, delete }

    package struct Operation: Codable, Sendable {
        package var operationType: OperationType
        package var subscription: Subscription

        package init(_ type: OperationType, _ subscription: Subscription) {
            (operationType, self.subscription) = (type, subscription)
        }
    }

    package var operations: [Operation]

    package init(_ operations: [Operation]) { self.operations = operations }
}

/// The body and the answer of `tokens/create` and `tokens/register`.
package struct PushToken: Codable, Sendable {
    package var apnsEnvironment: String?
    package var apnsToken: String?
    package var webcourierURL: String?

    package init(apnsEnvironment: String?, apnsToken: String? = nil, webcourierURL: String? = nil) {
        (self.apnsEnvironment, self.apnsToken, self.webcourierURL) = (apnsEnvironment, apnsToken, webcourierURL)
    }
}

/// What a long poll returns.
package struct PushNotification: Codable, Sendable {
    package struct Alert: Codable, Sendable {
        package var title, subtitle, body: String?

        package init(title: String?, subtitle: String?, body: String?) {
            (self.title, self.subtitle, self.body) = (title, subtitle, body)
        }
    }

    package struct Presentation: Codable, Sendable {
        private enum CodingKeys: String, CodingKey {
            case alert, sound, category, badge
            case contentAvailable = "content-available"
        }

        package var alert: Alert?
        package var sound, category: String?
        package var badge, contentAvailable: Int?
    }

    package struct Subject: Codable, Sendable {
        /// The subscription, the zone, the zone's owner and the record.
        package var sid: String
        package var zid, zoid, rid: String?
        /// The database: 1 public, 2 private, 3 shared.
        package var dbs: Int
        /// What happened to the record: 1 created, 2 updated, 3 deleted.
        package var fo: Int?
        /// The subscription's `additionalFields`.
        package var af: [String: Field]?

        package init(sid: String, dbs: Int) { (self.sid, self.dbs) = (sid, dbs) }
    }

    package struct Content: Codable, Sendable {
        /// The container, and the notification itself.
        package var cid, nid: String
        /// One is set: for a query, a zone or a database subscription.
        package var qry, fet, met: Subject?
    }

    package var aps = Presentation()
    package var ck: Content

    package init(container: String, id: String) { ck = Content(cid: container, nid: id) }
}
