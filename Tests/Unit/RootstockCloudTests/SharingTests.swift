import CloudKit
import Testing

/// Shares, as the apps of an owner and of a participant use them.
struct SharingTests {
    private let cloud: TestCloud
    private let ada: CKContainer
    private let bob: CKContainer
    private let root = CKRecord(recordType: "Note", recordID: NotesApp.id("root"))

    init() async throws {
        cloud = try TestCloud()
        ada = cloud.device()
        bob = cloud.device(token: try cloud.token(of: "bob@example.com"))
        try await ada.privateCloudDatabase.save(CKRecordZone(zoneID: NotesApp.zone))
        root["text"] = "root"
    }

    private func save(_ records: CKRecord...) async throws {
        let results = try await ada.privateCloudDatabase.modifyRecords(saving: records, deleting: []).saveResults
        for result in results.values { _ = try result.get() }
    }

    private func run<Value: Sendable>(
        _ operation: CKOperation, on container: CKContainer,
        _ prepare: (@escaping (Result<Value, any Error>) -> Void) -> Void
    ) async throws -> Value {
        try await withCheckedThrowingContinuation { continuation in
            prepare { continuation.resume(with: $0) }
            container.add(operation)
        }
    }

    @Test func anInvitedUserAcceptsReadsAndWritesAsPermitted() async throws {
        let share = CKShare(rootRecord: root)
        share[CKShare.SystemFieldKey.title] = "Groceries"
        let guest = try await ada.shareParticipant(forEmailAddress: "Bob@example.com")
        share.addParticipant(guest)
        #expect(share.url == nil && share.currentUserParticipant?.role == .owner)
        try await save(share, root)
        #expect(try await share.owner.userIdentity.userRecordID == ada.userRecordID())
        #expect(try await ada.privateCloudDatabase.record(for: root.recordID).share?.recordID == share.recordID)

        let metadata = try await bob.shareMetadata(for: #require(share.url))
        #expect(metadata.participantStatus == .pending && metadata.participantPermission == .readOnly)
        #expect(metadata.share[CKShare.SystemFieldKey.title] as? String == "Groceries")
        let id = try #require(metadata.hierarchicalRootRecordID)
        #expect(await code { try await bob.sharedCloudDatabase.record(for: id) } == .zoneNotFound)
        #expect(try await bob.accept(metadata).currentUserParticipant?.acceptanceStatus == .accepted)
        #expect(try await bob.sharedCloudDatabase.allRecordZones().map(\.zoneID) == [id.zoneID])
        let seen = try await bob.sharedCloudDatabase.record(for: id)
        seen["text"] = "Bob's"
        #expect(await code { try await bob.sharedCloudDatabase.save(seen) } == .permissionFailure)

        guest.permission = .readWrite
        let conflict = await #expect(throws: CKError.self) { try await save(share) }
        let latest = try #require(conflict?.serverRecord as? CKShare)
        #expect(latest.participants.map(\.acceptanceStatus) == [.accepted, .accepted])
        latest.participants[1].permission = .readWrite
        try await save(latest)
        try await bob.sharedCloudDatabase.save(seen)
        #expect(try await ada.privateCloudDatabase.record(for: root.recordID)["text"] as? String == "Bob's")

        latest.removeParticipant(guest)
        try await save(latest)
        #expect(try await bob.sharedCloudDatabase.allRecordZones().isEmpty)
        #expect(await code { try await bob.accept(metadata) } == .permissionFailure)
        #expect(await code { try await ada.privateCloudDatabase.save(CKShare(rootRecord: root)) } == .alreadyShared)
    }

    @Test func theOperationsAndHandlersDoTheSame() async throws {
        let find = CKFetchShareParticipantsOperation(userIdentityLookupInfos: [.init(emailAddress: "bob@example.com")])
        let share = CKShare(rootRecord: root)
        share.addParticipant(
            try await run(find, on: ada) { done in find.perShareParticipantResultBlock = { done($1) } })
        try await save(root, share)
        let url = try #require(share.url)

        let fetch = CKFetchShareMetadataOperation(shareURLs: [url])
        fetch.shouldFetchRootRecord = true
        let metadata: CKShare.Metadata = try await run(fetch, on: bob) { done in
            fetch.perShareMetadataResultBlock = { done($1) }
        }
        #expect(metadata.rootRecord?["text"] as? String == "root")
        let accept = CKAcceptSharesOperation(shareMetadatas: [metadata])
        let accepted: CKShare = try await run(accept, on: bob) { done in accept.perShareResultBlock = { done($1) } }
        #expect(accepted.url == url && accepted.currentUserParticipant?.role == .privateUser)

        let status = await withCheckedContinuation { continuation in
            bob.fetchShareMetadata(with: url) { metadata, _ in
                continuation.resume(returning: metadata?.participantStatus)
            }
        }
        #expect(status == .accepted)
        let wrong = [url.appending(path: "more"), url.deletingLastPathComponent().appending(path: "0")]
        let results = try await bob.shareMetadatas(for: wrong)
        for (url, expected) in zip(wrong, [CKError.invalidArguments, .unknownItem]) {
            #expect(await code { try #require(results[url]).get() } == expected)
        }
        #expect(await code { try await ada.shareParticipant(forPhoneNumber: "555") } == .unknownItem)
    }

    @Test func aShareIsArchivedAndAForcedSaveMeetsThoseWhoJoined() async throws {
        let share = CKShare(recordZoneID: NotesApp.zone)
        share.publicPermission = .readOnly
        try await save(share)
        #expect(try await ada.privateCloudDatabase.recordZone(for: NotesApp.zone).share?.recordID == share.recordID)
        try await bob.accept(bob.shareMetadata(for: #require(share.url)))

        let archive = try NSKeyedArchiver.archivedData(withRootObject: share, requiringSecureCoding: true)
        let copy = try #require(try NSKeyedUnarchiver.unarchivedObject(ofClass: CKShare.self, from: archive))
        #expect(copy.url == share.url && copy.publicPermission == .readOnly && share.copy() is CKShare)
        copy[CKShare.SystemFieldKey.title] = "All"
        let results = try await ada.privateCloudDatabase.modifyRecords(
            saving: [copy], deleting: [], savePolicy: .changedKeys)
        let error = #expect(throws: CKError.self) { try results.saveResults[copy.recordID]?.get() }
        #expect((error?.serverRecord as? CKShare)?.participants.map(\.role) == [.owner, .publicUser])
    }

    @Test func anEngineFollowsTheSharedDatabaseByPush() async throws {
        let app = NotesApp()
        let engine = try app.start(on: bob.sharedCloudDatabase, automatically: true)
        let share = CKShare(recordZoneID: NotesApp.zone)
        share.publicPermission = .readWrite
        try await save(root, share)
        let zone = try await bob.accept(bob.shareMetadata(for: #require(share.url))).recordID.zoneID
        try await eventually { app.texts == ["root"] }

        app.write("new", in: zone, with: engine)
        try await eventually {
            await code { try await ada.privateCloudDatabase.record(for: NotesApp.id("new")) } == nil
        }
        try await ada.privateCloudDatabase.deleteRecord(withID: root.recordID)
        try await eventually { app.texts == ["new"] }
        try await ada.privateCloudDatabase.deleteRecord(withID: share.recordID)
        try await eventually { app.stored.notes.isEmpty }
        #expect(engine.state.pendingRecordZoneChanges.isEmpty)
    }
}
