import CloudKit
import RootstockSupport
import RootstockWire
import Testing

/// Engines that work without being asked.
struct AutomaticSyncTests {
    private let cloud: TestCloud
    private let app = NotesApp()

    init() async throws {
        cloud = try TestCloud()
        try await cloud.device().privateCloudDatabase.save(CKRecordZone(zoneID: NotesApp.zone))
    }

    @Test func aChangeReachesAnotherDeviceByPush() async throws {
        let reader = NotesApp()
        let engines = try [app, reader].map {
            try $0.start(on: cloud.device().privateCloudDatabase, automatically: true)
        }
        // The first may come by the fetches at the start.
        for text in ["a", "b", "c"] {
            app.write(text, with: engines[0])
            try await eventually { reader.texts.last == text }
        }
        #expect(try await engines[1].database.allSubscriptions().map(\.subscriptionType) == [.database])
    }

    @Test func retriesWaitLongerEachTimeAndAsLongAsTheServerAsks() async throws {
        let times = Guarded<[ContinuousClock.Instant]>([])
        cloud.intercept("records/modify") {
            times.withValue { $0.append(.now) }
            var failure = Failure(.throttled, "Slowly.")
            let count = times.withValue { $0.count }
            if count == 1 { failure.retryAfter = 1 }
            return count < 4 ? failure : nil
        }
        let engine = try app.start(on: cloud.device().privateCloudDatabase, automatically: true)
        app.write("a", with: engine)
        try await eventually { engine.state.pendingRecordZoneChanges.isEmpty }
        let seen = times.withValue { $0 }
        try #require(seen.count == 4)
        #expect(seen[1] - seen[0] >= .seconds(1))
        #expect(seen[3] - seen[1] >= .seconds(1.25))
    }

    @Test(arguments: [true, false])
    func anEngineThatIsReleasedWhileItAsksForTheUserSendsNoEvent(automatically: Bool) async throws {
        let isAsking = Guarded(false)
        let mayAnswer = DispatchSemaphore(value: 0)
        defer { mayAnswer.signal() }
        cloud.intercept("users/caller") {
            isAsking.withValue { $0 = true }
            mayAnswer.wait()
            mayAnswer.signal()
            return nil
        }
        var engine: CKSyncEngine? = try app.start(on: cloud.device().privateCloudDatabase, automatically: automatically)
        weak let released = engine
        try await eventually { isAsking.withValue { $0 } }
        engine = nil
        try await eventually { released == nil }
        #expect(app.events.isEmpty)
    }

    @Test func anEngineIdlesWithoutAUserAndFollowsTheAccount() async throws {
        let note = CKRecord(recordType: "Note", recordID: NotesApp.id("a"))
        note["text"] = "Ada's"
        try await cloud.device().privateCloudDatabase.save(note)
        let ada = try await cloud.device().userRecordID()
        var settings = cloud.settings
        settings.userToken = nil
        let connection = Connection(settings)
        let engine = try app.start(
            on: CKContainer(nil, connection: connection).privateCloudDatabase, automatically: true)
        try await eventually { app.stored.state != nil }
        #expect(app.takeEvents().isEmpty)

        connection.setUserToken(cloud.settings.userToken)
        try await eventually { app.texts == ["Ada's"] }
        connection.setUserToken(nil)
        try await eventually { app.accountChanges == [.signIn(currentUser: ada), .signOut(previousUser: ada)] }
        withExtendedLifetime(engine) {}
    }

    @Test func aSwitchOfAccountDuringASendGivesTheNewUserNothing() async throws {
        let token = try cloud.token(of: "bob@example.com")
        let bob = cloud.device(token: token).privateCloudDatabase
        try await bob.save(CKRecordZone(zoneID: NotesApp.zone))
        let connection = Connection(cloud.settings)
        app.onEvent { event, _ in if case .willSendChanges = event { connection.setUserToken(token) } }
        let engine = try app.start(
            on: CKContainer(nil, connection: connection).privateCloudDatabase, automatically: true)
        app.write("private", with: engine)
        try await eventually { app.accountChanges.count == 2 }
        #expect(engine.state.pendingRecordZoneChanges.isEmpty)
        #expect(await code { try await bob.record(for: NotesApp.id("private")) } == .unknownItem)
    }

    @Test func aReleasedEngineIsGone() async throws {
        var engine = try Optional(app.start(on: cloud.device().privateCloudDatabase, automatically: true))
        weak let released = engine
        try await engine?.fetchChanges()
        engine = nil
        try await eventually { released == nil }
    }
}
