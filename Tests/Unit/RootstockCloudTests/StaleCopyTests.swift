import CloudKit
import Testing

/// Records that were fetched before someone else changed them, and what comes with a fetched record.
struct StaleCopyTests {
    private let cloud: TestCloud
    private let container: CKContainer
    private let database: CKDatabase

    init() async throws {
        cloud = try TestCloud()
        container = cloud.device()
        database = container.privateCloudDatabase
        try await database.save(CKRecordZone(zoneID: NotesApp.zone))
    }

    private func note(_ name: String) -> CKRecord { CKRecord(recordType: "Note", recordID: NotesApp.id(name)) }

    private func save(_ record: CKRecord, _ policy: CKModifyRecordsOperation.RecordSavePolicy) async throws {
        let results = try await database.modifyRecords(saving: [record], deleting: [], savePolicy: policy).saveResults
        _ = try results[record.recordID]?.get()
    }

    @Test(arguments: [.ifServerRecordUnchanged, .changedKeys, .allKeys] as [CKModifyRecordsOperation.RecordSavePolicy])
    func aStaleShareNeverSaves(policy: CKModifyRecordsOperation.RecordSavePolicy) async throws {
        let root = note("root")
        let share = CKShare(rootRecord: root)
        let guest = try await container.shareParticipant(forEmailAddress: "bob@example.com")
        share.addParticipant(guest)
        try await database.modifyRecords(saving: [root, share], deleting: [], savePolicy: policy)
        let stale = try await database.record(for: share.recordID)
        share.removeParticipant(guest)
        try await save(share, policy)

        stale[CKShare.SystemFieldKey.title] = "Renamed"
        #expect(await code { try await save(stale, policy) } == .serverRecordChanged)
        #expect(try await (database.record(for: share.recordID) as? CKShare)?.participants.count == 1)
        try await database.deleteRecord(withID: share.recordID)
        #expect(await code { try await save(stale, policy) } == .unknownItem)
    }

    @Test func aParentIsSentOnlyIfItWasChanged() async throws {
        func parent() async throws -> String? {
            try await database.record(for: NotesApp.id("child")).parent?.recordID.recordName
        }
        let child = note("child")
        child.setParent(NotesApp.id("first"))
        try await database.modifyRecords(saving: [note("first"), note("second"), child], deleting: [])
        let stale = try await database.record(for: child.recordID)
        child.setParent(NotesApp.id("second"))
        try await save(child, .changedKeys)
        for policy: CKModifyRecordsOperation.RecordSavePolicy in [.changedKeys, .ifServerRecordUnchanged] {
            stale["text"] = "\(policy)"
            try await save(stale, policy)
            #expect(try await parent() == "second")
        }
        stale.parent = nil
        try await save(stale, .changedKeys)
        #expect(try await parent() == nil)
    }

    @Test func theAncestorHasTheValuesFromBeforeTheEdits() async throws {
        let theirs = note("n")
        theirs.setValuesForKeys(["changed": "old", "removed": "old", "kept": "old"])
        theirs.encryptedValues["secret"] = "old"
        try await database.save(theirs)
        let mine = try await database.record(for: theirs.recordID)
        theirs["kept"] = "theirs"
        try await database.save(theirs)
        mine["changed"] = "first"
        mine["changed"] = "second"
        mine["removed"] = nil
        mine["added"] = "new"
        mine.encryptedValues["secret"] = "new"
        let error = await #expect(throws: CKError.self) { try await database.save(mine) }
        let ancestor = try #require(error?.ancestorRecord)
        #expect(ancestor.map { "\($0) \($1)" } == ["changed old", "kept old", "removed old"])
        #expect(ancestor.encryptedValues["secret"] as? String == "old" && ancestor.changedKeys().isEmpty)
    }

    @Test func eachFetchedAssetHasAFileOfItsOwn() async throws {
        let file = cloud.folder.appending(path: "photo")
        try Data("same".utf8).write(to: file)
        for name in ["a", "b"] {
            let record = note(name)
            record["file"] = CKAsset(fileURL: file)
            try await database.save(record)
        }
        var files: [URL] = []
        for name in ["a", "b", "a"] {
            files.append(try #require(try await (database.record(for: NotesApp.id(name))["file"] as? CKAsset)?.fileURL))
        }
        for file in files {
            #expect(try Data(contentsOf: file) == Data("same".utf8))
            try FileManager.default.removeItem(at: file)
        }
    }

    @Test func aSearchOfWordsTakesItsOptions() async throws {
        let record = note("n")
        record["text"] = "The Corner Café"
        try await database.save(record)
        let query = CKQuery(
            recordType: "Note", predicate: NSPredicate(format: "allTokens TOKENMATCHES[cdl] %@", "cafe corner"))
        #expect(try await database.records(matching: query).matchResults.map(\.0) == [record.recordID])
    }
}
