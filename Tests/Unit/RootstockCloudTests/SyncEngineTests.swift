import CloudKit
import RootstockServer
import RootstockSupport
import RootstockWire
import Testing

/// What an engine promises, against a real server.
struct SyncEngineTests {
    private let cloud: TestCloud
    /// The same user's database, on a device without an engine.
    private let other: CKDatabase
    private let app = NotesApp()
    private let engine: CKSyncEngine
    private let second = CKRecordZone.ID(zoneName: "Second")

    init() async throws {
        cloud = try TestCloud()
        other = cloud.device().privateCloudDatabase
        try await other.save(CKRecordZone(zoneID: NotesApp.zone))
        engine = try app.start(on: cloud.device().privateCloudDatabase)
    }

    private func saveElsewhere(_ texts: [String], in zone: CKRecordZone.ID = NotesApp.zone) async throws {
        let notes = texts.map { text in
            let note = CKRecord(recordType: "Note", recordID: NotesApp.id(text, in: zone))
            note["text"] = text
            return note
        }
        try await other.save(CKRecordZone(zoneID: zone))
        try await other.modifyRecords(saving: notes, deleting: [])
    }

    private func serverText(_ name: String) async throws -> String? {
        try await other.record(for: NotesApp.id(name))["text"] as? String
    }

    @Test func eventsComeOneAtATime() async throws {
        let depth = Guarded(0)
        app.onEvent { _, _ in
            depth.withValue { $0 += 1 }
            try? await Task.sleep(for: .milliseconds(3))
            #expect(depth.withValue { exchange(&$0, with: 0) } == 1)
        }
        try await withThrowingDiscardingTaskGroup { group in
            for number in 0..<5 {
                group.addTask {
                    app.write("n\(number)", with: engine)
                    try await engine.sendChanges()
                }
                group.addTask { try await engine.fetchChanges() }
            }
        }
        let brackets = app.takeEvents().filter { $0.hasSuffix("FetchChanges") || $0.hasSuffix("SendChanges") }
        try #require(brackets.count == 20)
        for index in stride(from: 0, to: 20, by: 2) {
            #expect(brackets[index + 1] == brackets[index].replacing("will", with: "did"))
        }
    }

    @Test func aReplacedEngineLetsItsReplacementMakeTheZones() async throws {
        try await other.deleteRecordZone(withID: NotesApp.zone)
        let replacement = try app.start(on: engine.database)
        replacement.state.add(pendingDatabaseChanges: [.saveZone(CKRecordZone(zoneID: NotesApp.zone))])
        app.write("a", with: engine)
        try await engine.sendChanges()
        #expect(try await serverText("a") == "a")
    }

    @Test func aDelegateThatWaitsForItsEngineGetsAnError() async throws {
        let seen = Guarded<CKError.Code?>(nil)
        app.onEvent { event, engine in
            guard case .willSendChanges = event else { return }
            let result = await code { try await engine.fetchChanges() }
            seen.withValue { $0 = result }
        }
        try await engine.sendChanges()
        #expect(seen.withValue { $0 } == .invalidArguments)
    }

    @Test func aFetchThatFailsStillEnds() async throws {
        try await saveElsewhere(["a"])
        cloud.intercept("records/changes") { Failure(.tryAgainLater, "Later.") }
        #expect(await code { try await engine.fetchChanges() } == .serviceUnavailable)
        #expect(
            app.takeEvents().suffix(3) == [
                "willFetchRecordZoneChanges", "didFetchRecordZoneChanges", "didFetchChanges",
            ])
        #expect(engine.state.zoneIDsWithUnfetchedServerChanges == [NotesApp.zone])
        cloud.stopIntercepting()
        try await engine.fetchChanges()
        #expect(app.texts == ["a"])
    }

    @Test func aCancelledSendEndsAndKeepsItsChanges() async throws {
        app.onEvent { event, engine in
            if case .willSendChanges = event { await engine.cancelOperations() }
            #expect(!Task.isCancelled)
        }
        app.write("a", with: engine)
        #expect(await code { try await engine.sendChanges() } == .operationCancelled)
        #expect(app.takeEvents() == ["willSendChanges", "didSendChanges"])
        #expect(engine.state.pendingRecordZoneChanges.count == 1)
    }

    @Test func zonesAreSentBeforeEachBatch() async throws {
        for number in 0..<251 { app.write("n\(number)", in: second, with: engine) }
        engine.state.add(pendingDatabaseChanges: [.saveZone(CKRecordZone(zoneID: second))])
        app.onEvent { event, engine in
            guard case .sentRecordZoneChanges(let sent) = event, sent.savedRecords.count == 250 else { return }
            engine.state.add(pendingDatabaseChanges: [.deleteZone(NotesApp.zone)])
        }
        try await engine.sendChanges()
        #expect(
            app.takeEvents() == [
                "willSendChanges", "sentDatabaseChanges", "sentRecordZoneChanges", "sentDatabaseChanges",
                "sentRecordZoneChanges", "didSendChanges",
            ])
        #expect(engine.state.pendingRecordZoneChanges.isEmpty && engine.state.pendingDatabaseChanges.isEmpty)
        #expect(try await other.allRecordZones().map(\.zoneID) == [.default, second])
    }

    @Test func aFetchGoesZoneByZoneAndBringsDeletions() async throws {
        try await saveElsewhere(["a", "b"])
        try await saveElsewhere(["c"], in: second)
        try await other.save(CKRecord(recordType: "Note"))
        try await engine.fetchChanges()
        let zone = ["willFetchRecordZoneChanges", "fetchedRecordZoneChanges", "didFetchRecordZoneChanges"]
        #expect(app.takeEvents() == ["willFetchChanges", "fetchedDatabaseChanges"] + zone + zone + ["didFetchChanges"])
        try await engine.fetchChanges()
        #expect(app.takeEvents() == ["willFetchChanges", "didFetchChanges"])

        try await other.deleteRecord(withID: NotesApp.id("a"))
        try await other.deleteRecordZone(withID: second)
        try await engine.fetchChanges()
        #expect(app.texts == ["b"])
    }

    @Test func optionsLimitAndOrderTheWork() async throws {
        let third = CKRecordZone.ID(zoneName: "Third")
        for zone in [NotesApp.zone, second, third] { try await saveElsewhere([zone.zoneName], in: zone) }
        var options = CKSyncEngine.FetchChangesOptions(scope: .allExcluding([second]))
        options.prioritizedZoneIDs = [third]
        try await engine.fetchChanges(options)
        let order = app.events.compactMap {
            if case .willFetchRecordZoneChanges(let will) = $0 { will.zoneID } else { nil }
        }
        #expect(order == [third, NotesApp.zone])
        #expect(engine.state.zoneIDsWithUnfetchedServerChanges == [second])

        for text in ["a", "b"] { app.write(text, with: engine) }
        try await engine.sendChanges(.init(scope: .recordIDs([NotesApp.id("b")])))
        #expect(engine.state.pendingRecordZoneChanges == [.saveRecord(NotesApp.id("a"))])
    }

    @Test func anAppThatCrashesAtAnyEventMissesNothing() async throws {
        try await saveElsewhere((0..<201).map { "n\($0)" })
        try await saveElsewhere(["last"], in: second)
        let disks = Guarded<[NotesApp.Disk]>([])
        app.onEvent { [unowned app] event, engine in
            // A change by the app asks for the state to be published in the midst of the event.
            if case .fetchedRecordZoneChanges = event { engine.state.hasPendingUntrackedChanges.toggle() }
            disks.withValue { $0.append(app.stored) }
        }
        try await engine.fetchChanges()
        var tried: Set<Data?> = []
        for disk in disks.withValue({ $0 }) where tried.insert(disk.state).inserted {
            let restarted = NotesApp(disk: disk)
            try await restarted.start(on: other).fetchChanges()
            #expect(restarted.texts.count == 202)
        }
        #expect(tried.count >= 5)

        let upToDate = NotesApp(disk: app.stored)
        try await upToDate.start(on: other).fetchChanges()
        #expect(upToDate.accountChanges.isEmpty && upToDate.takeEvents() == ["willFetchChanges", "didFetchChanges"])
    }

    @Test func pendingChangesKeepTheirOrderAndOutliveTheEngine() async throws {
        let ids = ["a", "b", "c", "d"].map { NotesApp.id($0) }
        engine.state.add(pendingRecordZoneChanges: ids.map { .saveRecord($0) })
        engine.state.add(pendingRecordZoneChanges: [.saveRecord(ids[0]), .deleteRecord(ids[1])])
        engine.state.remove(pendingRecordZoneChanges: [.deleteRecord(ids[2]), .saveRecord(ids[3])])
        let expected: [CKSyncEngine.PendingRecordZoneChange] = [
            .saveRecord(ids[0]), .saveRecord(ids[2]), .deleteRecord(ids[1]),
        ]
        #expect(engine.state.pendingRecordZoneChanges == expected)
        try await eventually {
            try NotesApp(disk: app.stored).start(on: other).state.pendingRecordZoneChanges == expected
        }

        // The app has no such records, so only the deletion is sent.
        try await engine.sendChanges()
        #expect(engine.state.pendingRecordZoneChanges == expected.dropLast())
    }

    @Test func anEditDuringItsSendIsSentToo() async throws {
        app.write("first", named: "a", with: engine)
        cloud.intercept("records/modify") { [unowned cloud, app, engine] in
            cloud.stopIntercepting()
            app.write("second", named: "a", with: engine)
            return nil
        }
        try await engine.sendChanges()
        #expect(try await serverText("a") == "second")
    }

    @Test(arguments: [
        (Failure.Code.tryAgainLater, CKError.Code.serviceUnavailable, true), (.throttled, .requestRateLimited, true),
        (.authenticationRequired, .notAuthenticated, true), (.init(rawValue: "ZONE_BUSY"), .zoneBusy, true),
        (.quotaExceeded, .quotaExceeded, false), (.zoneNotFound, .zoneNotFound, false),
    ])
    func onlyAPassingFailureKeepsItsChange(answer: Failure.Code, seen: CKError.Code, isKept: Bool) async throws {
        cloud.intercept("records/modify") { Failure(answer, "No.") }
        app.write("a", with: engine)
        #expect(await code { try await engine.sendChanges() } == (isKept ? seen : .partialFailure))
        #expect(app.failures.map(\.code) == [seen])
        #expect(engine.state.pendingRecordZoneChanges.count == (isKept ? 1 : 0))
    }

    @Test func aConflictThatIsQueuedAgainBlocksNothing() async throws {
        try await saveElsewhere(["a"])
        app.write("mine", named: "a", with: engine)
        for number in 0..<250 { app.write("n\(number)", with: engine) }
        app.onEvent { event, engine in
            guard case .sentRecordZoneChanges(let sent) = event else { return }
            engine.state.add(pendingRecordZoneChanges: sent.failedRecordSaves.map { .saveRecord($0.record.recordID) })
        }
        #expect(await code { try await engine.sendChanges() } == .partialFailure)
        #expect(app.failures.map { $0.serverRecord?["text"] as? String } == ["a"])
        #expect(engine.state.pendingRecordZoneChanges == [.saveRecord(NotesApp.id("a"))])
        #expect(try await serverText("n249") == "n249")
    }

    @Test func aBatchThatIsTooLargeIsHalved() async throws {
        let requests = Guarded(0)
        cloud.intercept("records/modify") {
            requests.withValue { $0 += 1 }
            return requests.withValue { $0 } == 1 ? Failure(.badRequest, "Too large.", detail: .limitExceeded) : nil
        }
        for text in ["a", "b", "c"] { app.write(text, with: engine) }
        try await engine.sendChanges()
        #expect(try await [serverText("a"), serverText("c")] == ["a", "c"] && requests.withValue { $0 } == 3)
    }

    @Test func anExpiredTokenStartsOverAndDeletesNothing() async throws {
        try await saveElsewhere(["a"])
        try await engine.fetchChanges()
        try cloud.storage.expireChangeTokens()
        try await saveElsewhere(["b"])
        try await engine.fetchChanges()
        #expect(app.texts == ["a", "b"])

        try cloud.storage.resetDevelopment(of: TestCloud.container)
        try await saveElsewhere(["c"])
        try await engine.fetchChanges()
        #expect(app.texts == ["a", "b", "c"])
        #expect(try await other.allSubscriptions().count == 1)
    }

    @Test func anotherAccountOrNoneClearsTheState() async throws {
        try await engine.fetchChanges()
        let ada = try await cloud.device().userRecordID()
        #expect(app.accountChanges == [.signIn(currentUser: ada)])
        app.write("private", with: engine)
        try await engine.fetchChanges()

        let bob = try cloud.device(token: cloud.token(of: "bob@example.com"))
        let switched = NotesApp(disk: app.stored)
        try await switched.start(on: bob.privateCloudDatabase).sendChanges()
        #expect(
            try await switched.accountChanges == [.switchAccounts(previousUser: ada, currentUser: bob.userRecordID())])
        #expect(switched.takeEvents() == ["willSendChanges", "didSendChanges"])

        let signedOut = NotesApp(disk: app.stored)
        let idle = try signedOut.start(on: cloud.device(token: nil).privateCloudDatabase)
        #expect(await code { try await idle.sendChanges() } == .notAuthenticated)
        #expect(signedOut.accountChanges == [.signOut(previousUser: ada)] && signedOut.takeEvents().isEmpty)
        #expect(idle.state.pendingRecordZoneChanges.isEmpty)

        let expired = NotesApp(disk: app.stored)
        let waiting = try expired.start(on: cloud.device(token: "revoked").privateCloudDatabase)
        #expect(await code { try await waiting.sendChanges() } == .notAuthenticated)
        #expect(expired.accountChanges.isEmpty && waiting.state.pendingRecordZoneChanges.count == 1)
    }

    @Test func theSharedDatabaseIsServedAndThePublicOneIsNot() async throws {
        let reader = NotesApp()
        try await reader.start(on: cloud.device().sharedCloudDatabase).fetchChanges()
        #expect(reader.takeEvents() == ["willFetchChanges", "didFetchChanges"])
        #expect(
            await code { try await reader.start(on: cloud.device().publicCloudDatabase).fetchChanges() } == .badDatabase
        )
    }
}
