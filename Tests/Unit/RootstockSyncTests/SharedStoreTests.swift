import RootstockSQLite
import RootstockStoreTools
import SwiftData
import Testing

private enum Secret {
    @Model
    final class Book {
        var label: String
        var note: String?
        @Attribute(.allowsCloudEncryption) var code: String? = "none"

        init(_ label: String) { self.label = label }
    }
}

private enum Stamped {
    @Model
    final class Entry {
        var label = ""
        var stamp = Int(Date.now.timeIntervalSince1970)

        init() {}
    }
}

private enum Unstamped {
    @Model
    final class Entry {
        var label = ""

        init() {}
    }
}

/// Tools and older builds on the store of an app that syncs.
struct SharedStoreTests {
    let cloud: TestCloud
    let app: Device
    let other: Device

    init() throws {
        cloud = try TestCloud()
        app = Device(cloud)
        other = Device(cloud)
    }

    private static func fill(_ context: ModelContext) {
        let (author, book, shelf, desk) = (Author("ann", label: "ann"), Book("book"), Shelf("shelf"), Desk("desk"))
        context.insert(author)
        author.books = [book]
        author.desk = desk
        desk.note = "oak"
        book.cover = .picture("cover")
        book.shelves = [shelf]
        shelf.sponsors = [author]
        context.insert(Chapter("chapter", in: book))
    }

    private func visitor(_ build: Build) -> Device { Device(cloud, schema: build.schema, url: app.url) }

    @Test(arguments: [Build.tool, .older], [true, false])
    func whatIsHiddenIsSentAllTheSame(build: Build, hasSynced: Bool) async throws {
        if hasSynced { try await app.sync() }
        try app.edit(Self.fill)
        app.quit()
        try await syncAll(visitor(build), other)
        #expect(try other.contents.count == 5 && other.contents == app.contents)
        try await app.sync()
        #expect(try app.conflicts.isEmpty && other.contents == app.contents)
    }

    @Test(arguments: [Build.tool, .older])
    func whatIsHiddenIsFetchedAndReachesTheRunningApp(build: Build) async throws {
        try await app.sync()
        let tool = visitor(build)
        try other.edit(Self.fill)
        try await syncAll(other, tool)
        let context = try app.context
        let desk = try context.one(Desk.self, "desk")
        try other.edit { try $0.one(Desk.self, "desk").owner = nil }
        try await syncAll(other, tool)
        #expect(try context.libraryContents() == other.contents)
        #expect(desk.owner == nil)
    }

    @Test func aHiddenDefaultThatIsTheTimeReachesOtherDevices() async throws {
        let first = Device(cloud, schema: Schema([Stamped.Entry.self]))
        let second = Device(cloud, schema: first.schema)
        let tool = Device(cloud, schema: Schema([Unstamped.Entry.self]), url: first.url)
        try first.edit { $0.insert(Stamped.Entry()) }
        first.quit()
        try await tool.sync()
        // The second device's own default is then another.
        try await Task.sleep(for: .seconds(1))
        try await second.sync()
        let stamps = try [first, second].map { try $0.context.fetch(FetchDescriptor<Stamped.Entry>()).map(\.stamp) }
        #expect(stamps[0].count == 1 && stamps[0] == stamps[1])
    }

    @Test func aToolsDeletionTakesHiddenChildrenAndLinksAlong() async throws {
        try app.edit(Self.fill)
        try await syncAll(app, other)
        let tool = visitor(.tool)
        try tool.edit { try $0.delete($0.one(Tool.Book.self, "book")) }
        try await syncAll(tool, other)
        #expect(try other.context.allLabelled().map(\.label) == ["ann", "shelf", "desk"])
        #expect(try await cloud.records().count == 4)
        #expect(try other.conflicts.isEmpty && other.status.hiddenCount == 0)
    }

    @Test func aRunningToolFollowsWhatALaterBuildAdds() async throws {
        let tool = visitor(.tool)
        try await tool.sync()
        try app.edit(Self.fill)
        try await syncAll(tool, other)
        #expect(try other.contents.count == 5 && other.contents == app.contents)
    }

    @Test func aToolSendsAHiddenValueEncryptedAndGivesNoDefaultToAFetchedNil() async throws {
        for device in [app, other] { device.schema = Schema([Secret.Book.self]) }
        try app.edit { $0.insert(Secret.Book("mine")) }
        try other.edit { context in
            let book = Secret.Book("theirs")
            book.code = nil
            context.insert(book)
        }
        try await syncAll(other, visitor(.tool))
        #expect(try app.context.all(Secret.Book.self).map(\.code) == ["none", nil])
        #expect(try await cloud.records().compactMap { $0.fields?["CD_code"]?.isEncrypted } == [true])
    }

    @Test func theShellsEditOfAHiddenTableIsSentAfterAMigrationToo() async throws {
        app.schema = Build.older.schema
        try app.edit { $0.insert(Older.Table("desk")) }
        try await app.sync()
        app.quit()
        app.schema = library
        _ = try app.openWithoutSync()
        let tool = visitor(.tool)
        for note in ["before the triggers are back", "after"] {
            try Connection(path: app.url.path).execute("UPDATE Desk SET note = \(.text(note))")
            try await syncAll(tool, other)
            #expect(try other.context.one(Desk.self, "desk").note == note)
        }
        #expect(try StoreCheck(path: app.url.path).findings().isEmpty)
    }
}
