import CloudKit
import Testing

struct SubscriptionTests {
    private let cloud: TestCloud
    private let database: CKDatabase

    init() async throws {
        cloud = try TestCloud()
        database = cloud.device().privateCloudDatabase
        try await database.save(CKRecordZone(zoneID: NotesApp.zone))
    }

    @Test func subscriptionsComeBackAsTheirOwnKinds() async throws {
        let zone = CKRecordZoneSubscription(zoneID: NotesApp.zone, subscriptionID: "zone")
        try await database.modifySubscriptions(
            saving: [zone, CKDatabaseSubscription(subscriptionID: "all")], deleting: [])
        #expect(try await (database.subscription(for: "zone") as? CKRecordZoneSubscription)?.zoneID == NotesApp.zone)
        #expect(try await database.subscriptions(for: ["all"])["all"]?.get() is CKDatabaseSubscription)

        try await database.deleteSubscription(withID: "zone")
        let left = try await value { database.fetchAllSubscriptions(completionHandler: $0) }
        #expect(left?.map(\.subscriptionID) == ["all"])
    }

    @Test func operationsSaveAndFetchThem() async {
        await database.complete(
            CKModifySubscriptionsOperation(subscriptionsToSave: [CKDatabaseSubscription(subscriptionID: "all")]))
        let operation = CKFetchSubscriptionsOperation.fetchAllSubscriptionsOperation()
        var found: [String] = []
        operation.perSubscriptionResultBlock = { id, _ in found.append(id) }
        await database.complete(operation)
        #expect(found == ["all"])
    }

    @Test func aPushIsReadAsItsOwnKind() throws {
        func push(_ kind: String, id: String) -> [AnyHashable: Any] {
            let subject: [String: Any] = ["sid": "mine", "dbs": 2, "zid": "Notes"]
            return ["aps": [String: Any](), "ck": ["cid": "iCloud.test", "nid": id, kind: subject] as [String: Any]]
        }
        let zone = try #require(CKRecordZoneNotification(fromRemoteNotificationDictionary: push("fet", id: "1")))
        let whole = try #require(CKDatabaseNotification(fromRemoteNotificationDictionary: push("met", id: "2")))
        let kinds: [CKNotification.NotificationType] = [zone.notificationType, whole.notificationType]
        #expect(kinds == [.recordZone, .database])
        #expect(zone.recordZoneID == NotesApp.zone)
        let ids: Set<CKNotification.ID?> = [zone.notificationID, whole.notificationID, zone.notificationID]
        #expect(ids.count == 2)
        #expect(CKDatabaseNotification(fromRemoteNotificationDictionary: push("fet", id: "1")) == nil)
    }
}
