import SwiftData
import Testing

/// Programs that declare less than the store has, beside the app that declares it all.
struct PartialSchemaTests {
    enum App {
        @Model class Shelf {
            var name: String
            var rank = 7
            var remark: String? = "new"
            @Attribute(.unique) var code = UUID()
            @Attribute(.externalStorage) var photo: Data?
            @Relationship(deleteRule: .cascade, inverse: \Book.shelf) var books = [Book]()
            init(_ name: String) { self.name = name }
        }
        @Model final class Vault: Shelf {
            var lock = 1
            override init(_ name: String) { super.init(name) }
        }
        @Model final class Book {
            var title: String
            var shelf: Shelf?
            var tags = [Tag]()
            init(_ title: String) { self.title = title }
        }
        @Model final class Tag {
            var books = [Book]()
            init() {}
        }
        @Model final class Loan {
            var book: Book
            init(_ book: Book) { self.book = book }
        }
    }

    enum Shelves {
        @Model final class Shelf {
            var name: String
            init(_ name: String) { self.name = name }
        }
    }

    /// It has one side of each relationship.
    enum Books {
        @Model final class Shelf {
            var name = ""
            init() {}
        }
        @Model final class Book {
            var title: String
            var shelf: Shelf?
            init(_ title: String) { self.title = title }
        }
        @Model final class Loan { init() {} }
    }

    private let folder = TemporaryFolder()
    private let app: ModelContext

    init() throws {
        app = try folder.open(App.Shelf.self, App.Vault.self, App.Loan.self)
        let shelf = App.Shelf("Hall")
        (shelf.photo, shelf.books) = (Data(repeating: 1, count: 200_000), [App.Book("b"), App.Book("a")])
        shelf.books[0].tags = [App.Tag()]
        try app.add(shelf)
        try app.add(App.Vault("Cellar"))
    }

    private func contents() throws -> [String] {
        try folder.open(App.Shelf.self, App.Vault.self).all(App.Shelf.self).map {
            "\($0.name) \($0.rank) \($0.photo?.count ?? 0) \($0.books.map { $0.title + String($0.tags.count) })"
        }
    }

    @Test func openingChangesNothing() throws {
        let before = try folder.shell("SELECT sql FROM sqlite_schema ORDER BY name")
        let expected = try contents()
        #expect(try folder.read(Shelves.Shelf.self).all(Shelves.Shelf.self).map(\.name) == ["Hall"])
        #expect(try folder.open(Shelves.Shelf.self).all(Shelves.Shelf.self).map(\.name) == ["Hall"])
        #expect(try folder.open(Books.Book.self).all(Books.Book.self).count == 2)
        #expect(try folder.shell("SELECT sql FROM sqlite_schema ORDER BY name") == before)
        #expect(try contents() == expected && folder.externalFiles.count == 1 && folder.backups.isEmpty)
    }

    @Test func anUnrelatedProgramAddsItsModelsUnderTheRunningApp() throws {
        try folder.open(Crew.User.self).add(Crew.User("Ann"))
        try app.add(App.Shelf("Attic"))
        #expect(try contents().count == 3 && folder.open(Crew.User.self).only(Crew.User.self).name == "Ann")
    }

    @Test func newRowsGetTheHiddenDefaultsAndEditsKeepTheRest() throws {
        let tool = try folder.open(Shelves.Shelf.self)
        try tool.only(Shelves.Shelf.self).name = "Porch"
        for name in ["x", "y"] { tool.insert(Shelves.Shelf(name)) }
        try tool.save()
        #expect(try contents() == [#"Porch 7 200000 ["b1", "a0"]"#, "Cellar 7 0 []", "x 7 0 []", "y 7 0 []"])
        #expect(try Set(app.all(App.Shelf.self).map(\.code)).count == 4 && folder.findings() == [])
    }

    @Test(arguments: [false, true]) func deletingCascadesIntoHiddenModels(isBatch: Bool) throws {
        let tool = try folder.open(Shelves.Shelf.self)
        if isBatch {
            try tool.delete(model: Shelves.Shelf.self)
        } else {
            tool.delete(try tool.only(Shelves.Shelf.self))
        }
        try tool.save()
        #expect(try contents() == ["Cellar 7 0 []"] && app.all(App.Book.self).isEmpty)
        #expect(try app.only(App.Tag.self).books.isEmpty && folder.externalFiles.isEmpty && folder.findings() == [])
    }

    @MainActor @Test func aLinkShowsInItsHiddenInverseInTheRunningApp() async throws {
        let container = try folder.container(App.Shelf.self, App.Vault.self)
        let shelf = try container.mainContext.all(App.Shelf.self)[0]
        #expect(shelf.books.count == 2)
        let tool = try folder.open(Books.Book.self)
        let book = Books.Book("c")
        book.shelf = try tool.only(Books.Shelf.self)
        try tool.all(Books.Book.self).first { $0.title == "b" }?.shelf = nil
        try tool.save()
        #expect(try await eventually { shelf.books.map(\.title) == ["a", "c"] })
        #expect(try folder.findings() == [])
    }

    @Test func aHiddenRequiredLinkIsNeverLeftEmpty() throws {
        try app.add(App.Loan(app.all(App.Book.self)[0]))
        let tool = try folder.open(Books.Book.self, Books.Loan.self)
        expectError(.modelValidationFailure, naming: "Loan.book", "Declare it") { try tool.add(Books.Loan()) }
        tool.rollback()
        expectError(.modelValidationFailure, naming: "Loan.book") { try tool.purge(Books.Book.self) }
        #expect(try app.all(App.Book.self).count == 2 && folder.findings() == [])
    }

    enum Codes {
        @Model final class Shelf {
            var code: UUID
            init(_ code: UUID) { self.code = code }
        }
    }

    @Test func aToolThatOmitsAUniqueKeyCannotBreakIt() throws {
        let alone = TemporaryFolder()
        let code = try alone.open(App.Shelf.self).add(App.Shelf("Hall")).code
        expectError(.modelValidationFailure, naming: "Shelf.code", "unique") {
            try alone.open(Codes.Shelf.self).add(Codes.Shelf(code))
        }
        #expect(try alone.open(App.Shelf.self).all(App.Shelf.self).count == 1)
    }

    @Test func aReadOnlyProgramThatNeedsMoreGetsSafeAdvice() throws {
        expectError(.loadIssueModelContainer, naming: "allowsSave: true", "keeps the rest") {
            try folder.read(Crew.User.self)
        }
    }

    @Test func historyShowsEachProgramWhatItKnows() throws {
        let tool = try folder.open(Shelves.Shelf.self)
        let history = HistoryDescriptor<DefaultHistoryTransaction>()
        #expect(try tool.fetchHistory(history).flatMap(\.changes).count == 1)
        try tool.purge(Shelves.Shelf.self)
        let deleted = try app.fetchHistory(history).last?.changes.compactMap { change -> String? in
            if case .delete = change { change.changedPersistentIdentifier.entityName } else { nil }
        }
        #expect(deleted?.sorted() == ["Book", "Book", "Shelf"])
    }

    @MainActor @Test func undoingASavedDeleteBringsBackWhatIsHidden() throws {
        let hall = try app.all(App.Shelf.self)[0]
        hall.rank = 2
        hall.remark = nil
        try app.save()
        let (expected, tool, manager) = (try contents(), try folder.open(Shelves.Shelf.self), UndoManager())
        tool.undoManager = manager
        tool.delete(try tool.only(Shelves.Shelf.self))
        try tool.save()
        #expect(try contents().count == 1)
        manager.undo()
        try tool.save()
        #expect(try contents() == expected && app.all(App.Shelf.self)[0].code == hall.code)
        #expect(try folder.open(App.Shelf.self, App.Vault.self).all(App.Shelf.self).map(\.remark) == [nil, "new"])
        #expect(try folder.externalFiles.count == 1 && folder.findings() == [])
    }

    enum Later {
        @Model final class Shelf {
            var name = ""
            var label = UUID()
            init() {}
        }
        @Model final class Book {
            var title = ""
            var copies = 3
            init() {}
        }
    }

    @MainActor @Test func undoingADeleteFillsWhatWasAddedSince() throws {
        let (tool, manager) = (try folder.open(Shelves.Shelf.self), UndoManager())
        tool.undoManager = manager
        tool.delete(try tool.only(Shelves.Shelf.self))
        try tool.save()
        let later = try folder.open(Later.Shelf.self, Later.Book.self)
        manager.undo()
        try tool.save()
        #expect(try later.all(Later.Shelf.self).map(\.name) == ["Hall"])
        #expect(try folder.shell("SELECT copies FROM Book") == "3\n3" && folder.findings() == [])
    }

    enum Strict {
        @Model final class Entry {
            var title: String
            var score = 0
            var code = "R-" + UUID().uuidString.lowercased()
            init() { title = "" }
        }
    }

    enum Lax {
        @Model final class Entry {
            var title: String?
            var score: Int?
            init() {}
        }
    }

    @Test(arguments: [false, true]) func programsThatDisagreeOnOptionalityChangeNoNil(strictComesFirst: Bool) throws {
        let alone = TemporaryFolder()
        if strictComesFirst { _ = try alone.open(Strict.Entry.self) }
        for _ in 0..<2 {
            let entry = Lax.Entry()
            entry.title = strictComesFirst ? nil : ""
            try alone.open(Lax.Entry.self).add(entry)
        }
        let entries = try alone.open(Strict.Entry.self).fetch(
            FetchDescriptor(predicate: #Predicate<Strict.Entry> { $0.score == 0 }))
        #expect(entries.map(\.title) == ["", ""] && Set(entries.map(\.code)).count == 2)
        #expect(entries.allSatisfy { $0.code.wholeMatch(of: /R-[0-9a-f-]{36}/) != nil })
        #expect(try alone.shell("SELECT count(score) FROM Entry") == "0")
    }
}
