import RootstockCloud
import RootstockHTTP
import RootstockServer
import RootstockSupport
import SwiftData
import Testing

@testable import RootstockSync

/// Accounts, servers and stores that change under sync.
struct StateTests {
    let cloud: TestCloud
    let phone: Device
    let laptop: Device

    init() async throws {
        cloud = try TestCloud()
        phone = Device(cloud)
        laptop = Device(cloud)
        let context = ModelContext(try phone.openWithoutSync())
        context.insert(Book("Odes"))
        try context.save()
        #expect(try phone.status.pendingCount == 1)
        try await syncAll(phone, laptop)
    }

    private func labels(on device: Device) throws -> [String] {
        try device.context.all(Book.self).map(\.label).sorted()
    }

    @Test func aStoreThatHasDataUploadsIt() throws {
        #expect(try labels(on: laptop) == ["Odes"])
        #expect(try (phone.status.state, phone.status.pendingCount, phone.status.lastError) == (.idle, 0, nil))
        #expect(try phone.status.lastSuccess != nil && laptop.status.hasCompletedFirstFetch)
    }

    @Test func withoutACloudSyncIsOff() async throws {
        let container = try phone.openWithoutSync()
        #expect(container.syncStatus.state == .off)
        await #expect { try await container.syncNow() } throws: { "\($0)".contains("ROOTSTOCK_CLOUD_URL") }
    }

    @Test func anotherAccountGetsNothingUntilTheAppSaysSo() async throws {
        try phone.edit { $0.insert(Book("Private")) }
        try phone.signIn(as: nil)
        #expect(try await phone.failedSync() == .signedOut)
        try phone.signIn(as: "bob")
        #expect(try await phone.failedSync() == .accountChanged)
        await #expect(throws: CKError(.zoneNotFound)) { try await cloud.records(of: "bob") }
        #expect(try labels(on: phone) == ["Odes", "Private"])

        try phone.signIn(as: "ada")
        try await syncAll(phone, laptop)
        #expect(try labels(on: laptop) == ["Odes", "Private"])
        try phone.signIn(as: "bob")
        try await phone.container.uploadToCurrentAccount()
        #expect(try await cloud.records(of: "bob").count == 2)
    }

    @Test func aSwitchOfAccountInMidPassSendsNothingToTheNewOne() async throws {
        let bobs = Device(cloud)
        try bobs.signIn(as: "bob")
        try await bobs.sync()
        try phone.edit { $0.insert(Book("Private")) }
        phone.intercept = { [cloud, phone] request in
            try phone.signIn(as: "bob")
            return cloud.answer(request)
        }
        #expect(try await phone.failedSync() == .accountChanged)
        #expect(try await cloud.records(of: "bob").isEmpty)
    }

    @Test func signingOutAndErasingInMidPassLeavesNothing() async throws {
        phone.intercept = { [cloud, phone] request in
            try phone.signIn(as: nil)
            try phone.container.erase()
            return cloud.answer(request)
        }
        #expect(try await phone.failedSync() == .signedOut)
        #expect(try phone.contents.isEmpty && !phone.status.hasCompletedFirstFetch)
    }

    @Test func aBackupCanRestoreWhatWasDeletedSince() async throws {
        let backup = cloud.newFile()
        try phone.container.backup(to: backup)
        try phone.edit { $0.delete(try $0.one(Book.self, "Odes")) }
        try await phone.sync()
        let restored = Device(cloud, url: backup)
        try await restored.sync()
        try restored.container.restoreConflict(#require(try restored.conflicts.first))
        try await syncAll(restored, laptop)
        #expect(try labels(on: laptop) == ["Odes"])
    }

    @Test func aRevokedTokenSignsOut() async throws {
        for token in try cloud.cloud.credentials(of: TestCloud.container) where token.kind == .webAuthToken {
            try cloud.cloud.revoke(token)
        }
        #expect(try await phone.failedSync() == .signedOut)
        #expect(try labels(on: phone) == ["Odes"])
    }

    @Test func aRestoredServerGetsBackWhatItLost() async throws {
        try phone.edit { $0.insert(Book("Deleted")) }
        try await phone.sync()
        let backup = try cloud.backUp()
        try phone.edit { context in
            try context.one(Book.self, "Odes").note = "since"
            context.delete(try context.one(Book.self, "Deleted"))
            context.insert(Book("New"))
            try context.one(Book.self, "New").cover = .picture("new")
        }
        try await phone.sync()
        let before = try phone.contents
        try cloud.restore(backup)
        try await syncAll(laptop, phone)
        #expect(try phone.contents == before && laptop.contents == before)
        #expect(try phone.conflicts.isEmpty)
    }

    @Test func oneRefusedRecordHoldsNothingElseBack() async throws {
        // The server now takes notes of shelves for numbers.
        try await cloud.write("odd", "CD_Shelf", ["CD_label": .string("Odd"), "CD_note": .int64(1)])
        let shelf = Shelf("Bad")
        shelf.note = "text"
        try phone.edit { context in
            for model: any PersistentModel in [Book("A"), shelf, Book("B")] { context.insert(model) }
        }
        #expect(try await phone.failedSync() == .changesRefused)
        #expect(try phone.status.problems.map(\.modelID) == [shelf.persistentModelID])
        #expect(try phone.status.lastError?.description.contains("CD_note") == true)
        try await laptop.sync()
        #expect(try labels(on: laptop) == ["A", "B", "Odes"])
        try phone.edit { try $0.one(Shelf.self, "Bad").note = nil }
        #expect(try await phone.failedSync() == nil)
    }

    @Test func productionTakesConflictsAndLargeValuesThatDevelopmentNeverSaw() async throws {
        try cloud.cloud.deploySchema(of: TestCloud.container)
        let devices = [Device(cloud), Device(cloud)]
        for device in devices { device.environment = "production" }
        try devices[0].edit { $0.insert(Book("Odes")) }
        try await syncAll(devices[0], devices[1])
        for (device, letter) in zip(devices, ["a", "b"]) {
            try device.edit { try $0.all(Book.self)[0].label = String(repeating: letter, count: 140_000) }
        }
        try await syncAll(devices[0], devices[1])
        #expect(try devices.map { try $0.conflicts.count } == [1, 1])
    }

    @Test func aRecordThatSpoilsWholeRequestsIsFound() async throws {
        try phone.edit { context in for label in ["A", "poison", "B", "C"] { context.insert(Book(label)) } }
        phone.intercept = { [cloud] in
            try $0.body?.contains("poison".utf8) == true ? TestCloud.refusal(.badRequest) : cloud.answer($0)
        }
        #expect(try await phone.failedSync() == .changesRefused)
        try await laptop.sync()
        #expect(try labels(on: laptop) == ["A", "B", "C", "Odes"])
    }

    @Test func aDeletionMakesRoomWithinOneSync() async throws {
        try cloud.cloud.setQuota(bytes: 200_000)
        try phone.edit { try $0.one(Book.self, "Odes").cover = .picture("old") }
        try await phone.sync()
        try phone.edit { context in
            context.delete(try context.one(Book.self, "Odes"))
            context.insert(Book("New"))
            try context.one(Book.self, "New").cover = .picture("new")
        }
        #expect(try await phone.failedSync() == nil)
    }

    @Test func rawSQLAndAPrunedHistoryStillSync() async throws {
        try phone.context.execute("UPDATE Book SET note = 'raw'")
        try await phone.sync()
        try phone.container.historyLimit = 1
        for label in ["A", "B", "C"] { try phone.edit { $0.insert(Book(label)) } }
        try await syncAll(phone, laptop)
        #expect(try laptop.contents == phone.contents && labels(on: laptop).count == 4)
        #expect(try laptop.context.one(Book.self, "Odes").note == "raw")
    }

    @Test func erasingAStoreFetchesItAnew() async throws {
        try phone.container.erase()
        try await syncAll(phone, laptop)
        #expect(try labels(on: phone) == ["Odes"] && labels(on: laptop) == ["Odes"])
    }

    @Test func aCopyOfAStoreIsAnotherDevice() async throws {
        let copy = Device(cloud)
        try phone.container.backup(to: copy.url)
        for (device, note) in [(phone, "original"), (copy, "copy")] {
            try device.edit { try $0.one(Book.self, "Odes").note = note }
        }
        try await syncAll(phone, copy)
        #expect(try phone.contents == copy.contents && phone.conflicts.count == 1)
    }

    @Test func syncsBookkeepingDoesNotDisturbOtherProcesses() async throws {
        let context = ModelContext(try phone.openWithoutSync())
        try phone.edit { $0.insert(Book("New")) }
        let book = try context.one(Book.self, "Odes")
        let wasRefreshed = Guarded(false)
        withObservationTracking {
            _ = book.note
        } onChange: {
            wasRefreshed.withValue { $0 = true }
        }
        try await phone.sync()
        #expect(try context.all(Book.self).count == 2 && !wasRefreshed.withValue { $0 })
    }

    @Test func overARealSocketChangesArriveByPushAfterSigningIn() async throws {
        let listener = try Listener(host: "127.0.0.1", port: 0)
        try cloud.server.start(on: listener)
        defer { cloud.server.stop() }
        _ = try cloud.cloud.addUser("ada@example.com", to: TestCloud.container, password: "open sesame")
        var settings = try cloud.settings(url: "http://127.0.0.1:\(listener.port)")
        settings.userToken = nil
        settings.folder = cloud.newFile()
        let container = try laptop.openWithoutSync()
        container.attachSync { _ in Connection(settings) }
        container.syncStatus.stores[0].start()
        try await eventually { container.syncStatus.state == .signedOut }

        await #expect(throws: SyncError.self) {
            try await container.signIn(email: "ada@example.com", password: "wrong")
        }
        try await container.signIn(email: "ada@example.com", password: "open sesame")
        #expect(Connection.shared(settings).settings.userToken != nil)
        try await eventually { container.syncStatus.state == .idle }
        try phone.edit { $0.insert(Book("Pushed")) }
        try await phone.sync()
        try await eventually { try ModelContext(container).all(Book.self).count == 2 }
    }

    private func eventually(_ holds: () throws -> Bool, at place: SourceLocation = #_sourceLocation) async throws {
        for _ in 0..<3_000 where try !holds() { try await Task.sleep(for: .milliseconds(20)) }
        #expect(try holds(), sourceLocation: place)
    }
}
