import CloudKit
import RootstockServer
import RootstockSupport
import Testing

/// The client API against a real server on loopback.
final class ClientTests: Sendable {
    private let cloud: TestCloud
    private let container: CKContainer
    private let zone = CKRecordZone.ID(zoneName: "Notes")
    private var database: CKDatabase { container.privateCloudDatabase }
    private var folder: URL { cloud.folder }
    private var settings: CloudSettings { cloud.settings }

    init() async throws {
        cloud = try TestCloud()
        container = CKContainer(settings: cloud.settings)
        try await database.save(CKRecordZone(zoneID: zone))
    }

    private func note(_ name: String, _ values: [String: Any] = [:]) -> CKRecord {
        let record = CKRecord(recordType: "Note", recordID: CKRecord.ID(recordName: name, zoneID: zone))
        record.setValuesForKeys(values)
        return record
    }

    @Test func valuesComeBackAndCastAsOnApplesPlatforms() async throws {
        let file = folder.appending(path: "photo")
        try Data([1, 2]).write(to: file)
        let record = note(
            "a",
            [
                "count": 1, "ratio": 0.5, "numbers": [1, 2], "none": [String](), "when": Date(timeIntervalSince1970: 5),
                "file": CKAsset(fileURL: file),
            ])
        record["title"] = "Tea" as any CKRecordValue
        record["owner"] = CKRecord.Reference(record: note("b"), action: .deleteSelf)
        record.encryptedValues["secret"] = "hush"
        try await database.save(record)
        #expect(record.changedKeys().isEmpty && record.recordChangeTag != nil)

        let fetched = try await database.record(for: record.recordID)
        #expect(
            fetched["count"] as? Int == 1 && fetched["count"] as? Int64 == 1 && fetched["count"] as? Bool == true
                && fetched["ratio"] as? Double == 0.5)
        #expect(fetched["numbers"] as? [Int] == [1, 2] && fetched["when"] as? Date == Date(timeIntervalSince1970: 5))
        #expect(
            fetched["title"] as String? == "Tea" && fetched["secret"] == nil
                && fetched.encryptedValues["secret"] as? String == "hush")
        #expect(fetched.encryptedValues.map(\.0) == ["secret"])
        #expect(fetched["owner"] as? CKRecord.Reference == CKRecord.Reference(record: note("b"), action: .deleteSelf))
        #expect(try Data(contentsOf: #require((fetched["file"] as? CKAsset)?.fileURL)) == Data([1, 2]))
        #expect(try await fetched.creatorUserRecordID == container.userRecordID())
    }

    @Test func datesComeBackExactly() async throws {
        let dates = [800_000_000.123_456_7, 0, -0.000_4].map(Date.init(timeIntervalSinceReferenceDate:))
        let saved = try await database.save(note("a", ["when": dates[0], "all": dates]))
        let query = CKQuery(recordType: "Note", predicate: NSPredicate(format: "when == %@", dates[0] as NSDate))
        let fetched = try await [database.record(for: saved.recordID)] + database.perform(query, inZoneWith: nil)
        #expect(fetched.map { $0["when"] as? Date } == [dates[0], dates[0]])
        #expect(fetched.map { $0["all"] as? [Date] } == [dates, dates])
    }

    @Test func aConflictCarriesTheServersRecord() async throws {
        let mine = try await database.save(note("a", ["title": "One"]))
        let archiver = NSKeyedArchiver(requiringSecureCoding: true)
        mine.encodeSystemFields(with: archiver)
        let theirs = try #require(CKRecord(coder: try NSKeyedUnarchiver(forReadingFrom: archiver.encodedData)))
        #expect(theirs.allKeys().isEmpty)
        theirs["title"] = "Two"
        try await database.save(theirs)

        mine["size"] = 3
        do {
            try await database.save(mine)
            Issue.record("A stale record was saved.")
        } catch let error as CKError {
            #expect(
                (error as NSError).code == 14 && CKError.serverRecordChanged ~= error
                    && error.serverRecord?["title"] as? String == "Two")
        }
        _ = try await database.modifyRecords(saving: [mine], deleting: [], savePolicy: .changedKeys)
        #expect(try await database.record(for: mine.recordID).map { "\($1)" } == ["3", "Two"])
    }

    @Test func predicatesBecomeFilters() async throws {
        try await database.modifyRecords(
            saving: [
                note("a", ["rank": 1, "title": "Green tea", "tags": ["x"]]),
                note("b", ["rank": 2, "title": "It's", "tags": ["x", "y"]]), note("c", ["rank": 3]),
            ],
            deleting: [])
        let cases: [(NSPredicate, String)] = [
            (NSPredicate(value: false), ""), (NSPredicate(format: "%K >= %d && 3 > rank", "rank", 2), "b"),
            (NSPredicate(format: "rank BETWEEN {2, 3}"), "cb"),
            (NSPredicate(format: "NOT (rank IN %@)", [1, 2]), "c"), (NSPredicate(format: "title == 'It\\'s'"), "b"),
            (NSPredicate(format: "'y' in tags"), "b"),
            (NSPredicate(format: "ANY tags IN {'x', 'z'}"), "ba"),
            (NSPredicate(format: "self contains %@", "TEA"), "a"),
            (NSPredicate(format: "recordID = %@ AND creationDate < now()", note("c").recordID), "c"),
            (NSCompoundPredicate(notPredicateWithSubpredicate: NSPredicate(format: "title BEGINSWITH 'Gr'")), "b"),
        ]
        for (predicate, names) in cases {
            let query = CKQuery(recordType: "Note", predicate: predicate)
            query.sortDescriptors = [NSSortDescriptor(key: "rank", ascending: false)]
            #expect(
                try await database.records(matching: query).matchResults.map(\.0.recordName).joined() == names,
                "\(predicate)")
        }
        for format in [
            "rank = 1 OR rank = 2", "title LIKE 'a'", "title ==[c] 'a'", "rank = %@", "rank =", "(rank = 1", "a.b = 1",
            "title CONTAINS 'a'", "'",
            String(repeating: "(", count: 100) + "rank = 1" + String(repeating: ")", count: 100),
        ] {
            #expect(
                await code {
                    try await database.records(
                        matching: CKQuery(recordType: "Note", predicate: NSPredicate(format: format)))
                } == .invalidArguments, "\(format)")
        }
    }

    @Test func olderBlocksReportPartialFailuresAndNewerOnesDoNot() async {
        let operation = CKModifyRecordsOperation(recordsToSave: [note("good"), note("bad", ["ratio": Double.nan])])
        var events: [String] = []
        operation.perRecordSaveBlock = { id, result in
            if case .failure(let error as CKError) = result { events.append("\(id.recordName) \(error.code)") }
        }
        operation.modifyRecordsResultBlock = { events.append("\($0)") }
        operation.modifyRecordsCompletionBlock = { _, _, error in
            events.append(
                "\(((error as? CKError)?.userInfo[CKPartialErrorsByItemIDKey] as? [NSObject: CKError])?.count ?? 0) partial"
            )
        }
        await finish(operation)
        #expect(events == ["good batchRequestFailed", "bad invalidArguments", "success()", "2 partial"])
    }

    @Test func changesArePagedAndTheirTokenCanBeArchived() async throws {
        try await database.modifyRecords(saving: ["a", "b", "c"].map { note($0) }, deleting: [])
        let operation = CKFetchRecordZoneChangesOperation(
            recordZoneIDs: [zone], configurationsByRecordZoneID: [zone: .init(resultsLimit: 1)])
        var (names, token) = ("", CKServerChangeToken?.none)
        operation.recordChangedBlock = { names += $0.recordID.recordName }
        operation.recordZoneChangeTokensUpdatedBlock = { _, latest, _ in token = latest }
        await finish(operation)
        #expect(names == "abc")

        let archive = try NSKeyedArchiver.archivedData(withRootObject: #require(token), requiringSecureCoding: true)
        try await database.deleteRecord(withID: note("b").recordID)
        let changes = try await database.recordZoneChanges(
            inZoneWith: zone,
            since: NSKeyedUnarchiver.unarchivedObject(ofClass: CKServerChangeToken.self, from: archive))
        #expect(
            changes.modificationResultsByID.isEmpty
                && changes.deletions.map { "\($0.recordType) \($0.recordID.recordName)" } == ["Note b"])
    }

    @Test func deletingWhatIsNotThereSucceeds() async throws {
        try await database.deleteRecord(withID: note("missing").recordID)
        for _ in 1...2 { try await database.deleteRecordZone(withID: zone) }
        #expect(try await database.allRecordZones() == [.default()])
    }

    @Test func zonesReferencesAndCursorsCanBeArchived() async throws {
        func restored<Value: NSObject & NSCoding>(_ value: Value) throws -> Value {
            let archive = try NSKeyedArchiver.archivedData(withRootObject: value, requiringSecureCoding: true)
            return try #require(try NSKeyedUnarchiver.unarchivedObject(ofClass: Value.self, from: archive))
        }
        let reference = CKRecord.Reference(record: note("a"), action: .deleteSelf)
        #expect(try restored(reference) == reference && restored(CKRecordZone(zoneID: zone)).zoneID == zone)

        try await database.modifyRecords(saving: [note("a"), note("b")], deleting: [])
        let query = CKQuery(recordType: "Note", predicate: NSPredicate(value: true))
        let cursor = try #require(try await database.records(matching: query, resultsLimit: 1).queryCursor)
        let rest = try await database.records(continuingMatchFrom: restored(cursor))
        #expect(rest.matchResults.map(\.0.recordName) == ["b"])
        let all: [CKRecord] = try await database.records(matching: query, inZoneWith: zone)
        #expect(all.count == 2)
    }

    @Test func theDefaultZoneIsNeverAmongTheChanges() async throws {
        try await database.save(CKRecord(recordType: "Note"))
        #expect(try await database.databaseChanges(since: nil).modifications.map(\.zoneID) == [zone])
    }

    @Test func aParentCanBeSetByItsIdentifier() async throws {
        let record = note("a")
        record.setParent(try await database.save(note("folder")).recordID)
        try await database.save(record)
        #expect(try await database.record(for: record.recordID).parent?.recordID == note("folder").recordID)
        record.setParent(nil)
        try await database.save(record)
        #expect(try await database.record(for: record.recordID).parent == nil)
    }

    @Test func aConfiguredDatabaseGivesUpInItsOwnTime() async {
        let answer = DispatchSemaphore(value: 0)
        defer { answer.signal() }
        cloud.intercept("zones/list") {
            _ = answer.wait(timeout: .now() + 20)
            return nil
        }
        let configuration = CKOperation.Configuration()
        configuration.timeoutIntervalForRequest = 1
        let error = await withCheckedContinuation { done in
            database.configuredWith(configuration: configuration) {
                $0.fetchAllRecordZones { done.resume(returning: $1) }
            }
        }
        #expect((error as? CKError)?.code == .networkFailure)
    }

    @Test func anErrorCanBeCaughtAsAnNSError() async throws {
        do {
            _ = try await database.record(for: note("missing").recordID)
            Issue.record("A missing record was fetched.")
        } catch let error as NSError {
            #expect(error.domain == CKErrorDomain && error.code == CKError.unknownItem.rawValue)
            #expect((error as? CKError)?.code == .unknownItem && error.localizedDescription.contains("no such record"))
        }
        #expect(NSError(domain: NSCocoaErrorDomain, code: 11) as any Error as? CKError == nil)
    }

    @Test func aCancelledOperationSaysSo() async {
        let operation = CKFetchRecordZonesOperation.fetchAllRecordZonesOperation()
        var code: CKError.Code?
        operation.fetchRecordZonesCompletionBlock = { code = ($1 as? CKError)?.code }
        operation.cancel()
        await finish(operation)
        #expect(code == .operationCancelled)
    }

    @Test func aSubscriptionPushesAnotherDevicesChange() async throws {
        let subscription = CKQuerySubscription(
            recordType: "Note", predicate: NSPredicate(format: "rank > 1"), subscriptionID: "high")
        subscription.notificationInfo = CKSubscription.NotificationInfo(alertBody: "New", desiredKeys: ["rank"])
        try await database.save(subscription)
        #expect(try await database.allSubscriptions().map(\.notificationInfo?.alertBody) == ["New"])
        let pushes = Guarded<[CKQueryNotification]>([])
        RemoteNotifications.receive { json in
            let push = (try? JSONSerialization.jsonObject(with: json) as? [AnyHashable: Any]).flatMap(
                CKNotification.init(fromRemoteNotificationDictionary:))
            if let push = push as? CKQueryNotification { pushes.withValue { $0.append(push) } }
        }
        // The first saves may come before this device has its push token.
        let other = CKContainer(settings: settings).privateCloudDatabase
        for attempt in 0..<200 where pushes.withValue({ $0.isEmpty }) {
            try await other.save(note("n\(attempt)", ["rank": 2]))
            try await Task.sleep(for: .milliseconds(100))
        }
        let push = try #require(pushes.withValue { $0.first })
        #expect(
            push.queryNotificationReason == .recordCreated && push.recordID?.zoneID == zone
                && push.recordFields?["rank"] as? Int == 2)
    }

    @Test func eachWayOfFailingHasItsCode() async throws {
        #expect(await code { try await database.record(for: note("missing").recordID) } == .unknownItem)
        #expect(
            await code { try await database.save(CKRecord(recordType: "Note", zoneID: .init(zoneName: "Missing"))) }
                == .zoneNotFound)
        #expect(
            await code {
                try await database.save(note("a", ["file": CKAsset(fileURL: folder.appending(path: "missing"))]))
            } == .assetFileNotFound)
        #expect(
            await code { try await database.modifyRecords(saving: (0...400).map { note("n\($0)") }, deleting: []) }
                == .limitExceeded)
        var (signedOut, elsewhere) = (settings, settings)
        (signedOut.userToken, elsewhere.container) = ("revoked", "iCloud.other")
        #expect(try await container.accountStatus() == .available)
        #expect(try await CKContainer(settings: signedOut).accountStatus() == .noAccount)
        #expect(
            await code { try await CKContainer(settings: elsewhere).privateCloudDatabase.allRecordZones() }
                == .badContainer)
        #expect(
            await code { try await CKContainer(settings: CloudSettings([:])).publicCloudDatabase.allRecordZones() }
                == .badContainer)
        cloud.server.stop()
        #expect(await code { try await database.allRecordZones() } == .serviceUnavailable)
    }

    private func finish(_ operation: CKDatabaseOperation) async {
        await withCheckedContinuation { done in
            operation.completionBlock = { done.resume() }
            database.add(operation)
        }
    }
}
