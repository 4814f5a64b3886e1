import CloudKit
import Testing

struct ZoneTests {
    private let cloud: TestCloud
    private let database: CKDatabase
    private let first = CKRecordZone(zoneName: "First")
    private let second = CKRecordZone(zoneName: "Second")

    init() async throws {
        cloud = try TestCloud()
        database = cloud.device().privateCloudDatabase
        try await database.modifyRecordZones(saving: [first], deleting: [])
    }

    @Test func onlyACustomZoneHasCapabilities() async throws {
        let zones = try await database.recordZones(for: [first.zoneID, second.zoneID])
        let capabilities: CKRecordZone.Capabilities? = try zones[first.zoneID]?.get().capabilities
        #expect(capabilities == [.fetchChanges, .atomic, .sharing, .zoneWideSharing])
        #expect(CKRecordZone.default().capabilities == [])
        #expect(await code { try #require(zones[second.zoneID]).get() } == .zoneNotFound)
    }

    @Test func operationsChangeZonesAndReportTheChanges() async throws {
        let token = try await result { database.fetchDatabaseChanges(since: nil, completionHandler: $0) }.changeToken
        await database.complete(
            CKModifyRecordZonesOperation(recordZonesToSave: [second], recordZoneIDsToDelete: [first.zoneID]))

        let operation = CKFetchDatabaseChangesOperation(previousServerChangeToken: token)
        var changes: Set<String> = []
        operation.recordZoneWithIDChangedBlock = { changes.insert("changed \($0.zoneName)") }
        operation.recordZoneWithIDWasDeletedBlock = { changes.insert("deleted \($0.zoneName)") }
        await database.complete(operation)
        #expect(changes == ["changed Second", "deleted First"])
        let reasons: [CKDatabase.DatabaseChange.Deletion.Reason] = try await database.databaseChanges(since: token)
            .deletions.map(\.reason)
        #expect(reasons == [.deleted])
    }

    @Test func handlersGetRecordsAndChanges() async throws {
        let id = try await database.save(CKRecord(recordType: "Note", zoneID: first.zoneID)).recordID
        #expect(try await value { database.fetch(withRecordID: id, completionHandler: $0) }?.recordType == "Note")
        let changes = try await result {
            database.fetchRecordZoneChanges(inZoneWith: first.zoneID, since: nil, completionHandler: $0)
        }
        #expect(Array(changes.modificationResultsByID.keys) == [id])
    }

    @Test func anEngineReportsTheZonesThatItSendsAndFetches() async throws {
        let app = NotesApp()
        let engine = try app.start(on: database)
        let refused = CKRecordZone(zoneName: String(repeating: "x", count: 300))
        engine.state.add(pendingDatabaseChanges: [.saveZone(second), .saveZone(refused)])
        #expect(await code { try await engine.sendChanges() } == .partialFailure)
        let scope = CKSyncEngine.FetchChangesOptions.Scope.allExcluding([second.zoneID])
        #expect([first.zoneID, second.zoneID].map(scope.contains) == [true, false])
        try await engine.fetchChanges(.init(scope: scope))

        var reasons: [CKSyncEngine.SyncReason] = []
        var zones: [String] = []
        for event in app.events {
            switch event {
            case .sentDatabaseChanges(let sent):
                zones += sent.savedZones.map { "saved \($0.zoneID.zoneName)" }
                zones += sent.failedZoneSaves.map { "\($0.error.code) for \($0.zone.zoneID.zoneName.count) letters" }
            case .didFetchRecordZoneChanges(let fetched): zones.append("fetched \(fetched.zoneID.zoneName)")
            case .didSendChanges(let event): reasons.append(event.context.reason)
            case .willFetchChanges(let event): reasons.append(event.context.reason)
            case .didFetchChanges(let event): reasons.append(event.context.reason)
            default: break
            }
        }
        #expect(zones == ["saved Second", "invalidArguments for 300 letters", "fetched First"])
        #expect(reasons == [.manual, .manual, .manual])
    }
}
