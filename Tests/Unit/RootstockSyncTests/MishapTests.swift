import RootstockSQLite
import SwiftData
import Testing

/// Purges, lost assets, and tools that write a store behind sync's back.
struct MishapTests {
    let cloud: TestCloud
    let phone: Device
    let laptop: Device

    init() async throws {
        cloud = try TestCloud()
        phone = Device(cloud)
        laptop = Device(cloud)
        try phone.edit { context in
            let author = Author("ann", label: "Ann")
            author.books = [Book("Odes"), Book("Tales")]
            author.books[0].cover = .picture("odes")
            context.insert(author)
            context.insert(Shelf("Poems"))
        }
        try await syncAll(phone, laptop)
    }

    private func labels(on device: Device) throws -> [String] {
        try device.context.all(Book.self).map(\.label).sorted()
    }

    @Test(arguments: ["was off", "is a backup", "was reconciling"])
    func purgedDataStaysOutOfTheZoneThatIsMadeAnew(other: String) async throws {
        var device = laptop
        if other == "is a backup" {
            device = Device(cloud)
            try laptop.container.backup(to: device.url)
        } else if other == "was reconciling" {
            try cloud.restore(cloud.backUp())
            laptop.intercept = { [cloud] request in
                if request.isFetch, request.body?.contains("syncToken".utf8) == false { throw Lost() }
                return cloud.answer(request)
            }
            #expect(try await laptop.failedSync() == .offline)
            laptop.intercept = nil
        }
        try await cloud.purge()
        try phone.container.erase()
        try phone.edit { $0.insert(Book("Fresh")) }
        try await phone.sync()

        #expect(try await device.failedSync() == .zoneDeleted)
        try await phone.sync()
        #expect(try labels(on: phone) == ["Fresh"] && labels(on: device) == ["Odes", "Tales"])
        try await device.container.uploadToCurrentAccount()
        try await phone.sync()
        #expect(try labels(on: phone) == ["Fresh", "Odes", "Tales"])
    }

    @Test(arguments: [
        "DELETE FROM asset_parts", "DELETE FROM assets", "UPDATE asset_parts SET bytes = zeroblob(length(bytes))",
    ])
    func aLostAssetHoldsUpItsRecordAlone(damage: String) async throws {
        try cloud.tamper(SQL(text: damage))
        let newcomer = Device(cloud)
        try newcomer.edit { $0.insert(Book("Own")) }
        #expect(try await newcomer.failedSync() == .failed)
        #expect(try newcomer.status.problems.count == 1 && newcomer.status.problems[0].description.contains("The Book"))
        try await phone.sync()
        #expect(try labels(on: newcomer) == ["Own", "Tales"] && labels(on: phone) == ["Odes", "Own", "Tales"])

        try phone.edit { try $0.one(Book.self, "Odes").cover = .picture("again") }
        try await syncAll(phone, newcomer)
        #expect(try newcomer.contents == phone.contents && newcomer.status.problems.isEmpty)
    }

    @Test func anEditOfAHeldRecordWaitsAndItsDeletionGoesThrough() async throws {
        try phone.edit { try $0.one(Book.self, "Odes").cover = .picture("new") }
        try await phone.sync()
        try cloud.tamper("DELETE FROM asset_parts")
        try laptop.edit { context in for label in ["Odes", "Tales"] { try context.one(Book.self, label).note = "mine" }
        }
        #expect(try await laptop.failedSync() == .failed && laptop.status.pendingCount == 1)
        try laptop.edit { $0.delete(try $0.one(Book.self, "Odes")) }
        try await syncAll(laptop, phone)
        #expect(try labels(on: phone) == ["Tales"] && phone.context.one(Book.self, "Tales").note == "mine")
    }

    @Test(
        arguments: [
            "UPDATE Book SET label = 'Mended' WHERE label = 'Odes'", "DELETE FROM Book WHERE label = 'Tales'",
            "INSERT INTO Book (label) VALUES ('Added')", "DELETE FROM Author",
            "REPLACE INTO Author (handle, label) VALUES ('ann', 'Another')",
            "INSERT INTO Shelf_sponsors (owner, sponsors) SELECT Shelf._id, Author._id FROM Shelf, Author",
        ], [true, false])
    func anotherToolsWriteSyncs(statement: String, whileOpen: Bool) async throws {
        if !whileOpen { phone.quit() }
        try Connection(path: phone.url.path).execute(SQL(text: statement))
        // A save of the app's own must not pass for the whole story.
        try phone.edit { try $0.one(Shelf.self, "Poems").note = "own" }
        try await syncAll(phone, laptop)
        #expect(try laptop.contents == phone.contents)
    }

    @Test func theAppsOwnSavesAreNotTakenForAnotherTools() throws {
        phone.quit()
        let context = ModelContext(try phone.openWithoutSync())
        context.insert(Book("New"))
        try context.save()
        let connection = try Connection(path: phone.url.path)
        let flag: SQL = "SELECT count(*) FROM _rootstock_meta WHERE name = 'outsideWrite'"
        #expect(try connection.integer(flag) == 0)
        try connection.execute("UPDATE Book SET note = 'outside'")
        #expect(try connection.integer(flag) == 1)
    }

    @Test func aValueOfTheWrongTypeIsReportedAndNotSent() async throws {
        let connection = try Connection(path: phone.url.path)
        try connection.execute("UPDATE Shelf SET label = NULL")
        #expect(try await phone.failedSync() == .failed)
        #expect(try phone.status.lastError?.description.contains("Shelf.label") == true)
        try connection.execute("UPDATE Shelf SET label = 'Verse'")
        try await syncAll(phone, laptop)
        #expect(try laptop.context.all(Shelf.self).map(\.label) == ["Verse"])
    }
}
