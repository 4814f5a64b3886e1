import RootstockSQLite
import RootstockStoreTools
import SwiftData
import Testing

@Model private final class Book {
    @Attribute(.transformable(by: "NSSecureUnarchiveFromData")) var quotes: NSArray?

    init() {}
}

struct AppleImportTests {
    private let folder = TemporaryFolder()

    private func open(_ url: URL? = nil, allowsSave: Bool = true) throws -> ModelContext {
        let configuration = ModelConfiguration(url: url ?? folder.store, allowsSave: allowsSave)
        return ModelContext(try ModelContainer(for: Shelf.Book.self, Shelf.Comic.self, configurations: configuration))
    }

    private func originalBytes() throws -> [Data] {
        try ["", "-wal"].map { try Data(contentsOf: URL(filePath: folder.store.path + $0)) }
    }

    private func expectEverything(in context: ModelContext) throws {
        let author = try context.only(Shelf.Author.self)
        try #require(author.books.map(\.title) == ["Tintin", "Letters"])
        let (comic, book) = (try #require(author.books[0] as? Shelf.Comic), author.books[1])
        #expect(author.name == "Hergé" && author.notes.map(\.text) == ["first"])
        #expect(book.added.timeIntervalSinceReferenceDate == 700_000_000 && book.price == Decimal(1999) / 100)
        #expect(book.code?.uuidString == "01020304-0506-0708-090A-0B0C0D0E0F10")
        #expect(book.format == .audio && book.state == .lent && comic.state == .home)
        #expect(book.printing == Shelf.Printing(year: 1950, title: "First") && comic.printing == nil)
        #expect(book.quotes == ["a", "é"] && comic.quotes == ["b"])
        #expect(book.cover == Shelf.cover && comic.cover == Data([0xFF]))
        #expect(comic.isColoured && comic.tags.map(\.name) == ["old", "fun"])
        #expect(book.tags.first?.books.map(\.title) == ["Letters", "Tintin"])
    }

    @Test func containerImportsEverythingAndLeavesTheOriginal() throws {
        try Shelf.write(to: folder.store)
        let before = try originalBytes()
        let context = try open()
        try expectEverything(in: context)
        try context.add(Shelf.Note())
        #expect(try open().all(Shelf.Note.self).count == 3)
        #expect(try originalBytes() == before)
        #expect(!folder.fileNames.contains("test.store-shm"))
    }

    @Test(arguments: [false, true])
    func readOnlyStoreIsImportedIntoTheAppsFolder(isConverted: Bool) throws {
        let name = "\(UUID().uuidString).store"
        let imports = URL.applicationSupportDirectory.appending(path: "Imported")
        func copies() throws -> [URL] {
            try FileManager.default.contentsOfDirectory(at: imports, includingPropertiesForKeys: nil)
                .filter { $0.lastPathComponent.hasPrefix(name) }
        }
        defer { try? copies().forEach(FileManager.default.removeItem) }
        let url = folder.url.appending(path: name)
        try Shelf.write(to: isConverted ? folder.store : url)
        if isConverted { _ = try AppleImport.convert(folder.store, to: url.path) }
        let before = try Data(contentsOf: url)

        let context = try open(url, allowsSave: false)
        try expectEverything(in: context)
        expectError(.readOnlyStore, naming: "allowsSave") { try context.add(Shelf.Note()) }
        try expectEverything(in: open(url, allowsSave: false))
        #expect(try copies().count { $0.pathExtension == "rootstock" } == 1)
        #expect(try Data(contentsOf: url) == before)
        #expect(!folder.fileNames.contains("\(name).rootstock"))
    }

    @Test func convertedStoreIsSoundAndOpensInTheApp() throws {
        try Shelf.write(to: folder.store)
        let converted = folder.url.appending(path: "new.store")
        #expect(try AppleImport.convert(folder.store, to: converted.path).isEmpty)
        #expect(try StoreCheck(path: converted.path).findings().isEmpty)
        try expectEverything(in: open(converted))
    }

    private func names() throws -> [String] { try open().all(Shelf.Author.self).map(\.name) }

    @Test func aNewOriginalReplacesTheCopyWhichIsKept() throws {
        try Shelf.write(to: folder.store)
        #expect(try names() == ["Hergé"])
        try Shelf.write(to: folder.store, then: ["UPDATE ZAUTHOR SET ZNAME = 'Second'"])
        #expect(try names() == ["Second"])
        let previous = URL(filePath: folder.store.path + ".rootstock.previous")
        #expect(try open(previous).only(Shelf.Author.self).name == "Hergé")
        try open().add(Shelf.Note())
        try Shelf.write(to: folder.store, then: ["UPDATE ZAUTHOR SET ZNAME = 'Third'"])
        #expect(try names() == ["Third"])
        let edited = try open(folder.url.appending(path: #require(folder.backups.first)))
        #expect(try edited.only(Shelf.Author.self).name == "Second" && edited.all(Shelf.Note.self).count == 3)
    }

    @Test(arguments: [false, true]) func anAppThatWritesItsSeedAgainStartsAfresh(deletesFirst: Bool) throws {
        try Shelf.write(to: folder.store)
        let seed = try originalBytes()
        let old = try open()
        try old.purge(Shelf.Author.self)
        for (suffix, bytes) in zip(["", "-wal"], seed) {
            if deletesFirst { try FileManager.default.removeItem(atPath: folder.store.path + suffix) }
            try bytes.write(to: URL(filePath: folder.store.path + suffix))
        }
        #expect(try names() == ["Hergé"])
        withExtendedLifetime(old) {}
    }

    @Test func savesSurviveALookAtTheOriginalAndAMoveOfTheFolder() throws {
        try Shelf.write(to: folder.store)
        try open().purge(Shelf.Author.self)
        let moved = TemporaryFolder()
        for name in folder.fileNames {
            try FileManager.default.copyItem(at: folder.url.appending(path: name), to: moved.url.appending(path: name))
        }
        #expect(try open(moved.store).all(Shelf.Author.self).isEmpty)
        #expect(try folder.shell("SELECT count(*) FROM ZAUTHOR") == "1")
        #expect(try names().isEmpty && names().isEmpty && folder.backups.isEmpty)
    }

    @Test func externalDataThatArrivesLaterIsImported() throws {
        try Shelf.write(to: folder.store)
        let (hidden, away) = (folder.url.appending(path: ".test_SUPPORT"), folder.url.appending(path: "away"))
        try FileManager.default.moveItem(at: hidden, to: away)
        #expect(try open().all(Shelf.Book.self).first?.cover == nil)
        try FileManager.default.moveItem(at: away, to: hidden)
        try expectEverything(in: open())
    }

    @Test(arguments: ["12345678901234.56", "0.1", "-1234567.891"]) func decimalKeepsItsDigits(digits: String) throws {
        try Shelf.write(to: folder.store, then: ["UPDATE ZBOOK SET ZPRICE = \(.text(digits))"])
        #expect(try open().only(Shelf.Comic.self).price == Decimal(string: digits))
    }

    @Test func decimalLosesTheNoiseOfItsBinaryForm() throws {
        try Shelf.write(to: folder.store, then: ["UPDATE ZBOOK SET ZPRICE = \(.real(3.3333333332999993))"])
        #expect(try open().only(Shelf.Comic.self).price == Decimal(string: "3.3333333333"))
    }

    @Test func archiveOfFoundationsClassesStaysReadableByItsTransformer() throws {
        try Shelf.write(
            to: folder.store, then: ["UPDATE ZBOOK SET ZQUOTES = (SELECT ZQUOTES FROM ZBOOK WHERE Z_PK = 7)"])
        let container = try ModelContainer(for: Book.self, configurations: ModelConfiguration(url: folder.store))
        #expect(try ModelContext(container).all(Book.self).first?.quotes == ["b"])
    }

    @Test func whatCannotBeConvertedIsNamed() throws {
        try Shelf.write(
            to: folder.store,
            then: [
                "UPDATE ZBOOK SET ZAUTHOR = 9, ZCODE = 'text' WHERE Z_PK = 7", "ALTER TABLE ZTAG ADD ZOLD DEFAULT 1",
                "UPDATE ZBOOK SET ZCOVER = \(.blob([2] + "../../etc".utf8)) WHERE Z_PK = 3",
                "INSERT INTO ZTAG VALUES (3, 99, 1, 'x', 1)",
            ])
        let notes = try AppleImport.convert(folder.store, to: folder.url.appending(path: "new.store").path)
        #expect(
            notes.map { "\($0.place) \($0.rows)" }.sorted() == [
                "Book.author [7]", "Book.cover [3]", "Comic.code [7]", "ZTAG [3]", "ZTAG.ZOLD []",
            ])
    }

    @Test(arguments: [
        ("DROP TABLE Z_MODELCACHE", "Z_MODELCACHE"), ("UPDATE Z_MODELCACHE SET Z_CONTENT = x'0102'", "cannot be read"),
        ("DROP TABLE ZTAG", "ZTAG"),
        ("UPDATE Z_MODELCACHE SET Z_CONTENT = substr(Z_CONTENT, 1, 900)", "it is cut short"),
        ("UPDATE Z_MODELCACHE SET Z_CONTENT = x'07'", "invalid block type"),
    ])
    func unusableStoreIsRefusedAndLeavesNothing(damage: String, word: String) throws {
        try Shelf.write(to: folder.store, then: [SQL(text: damage)])
        let before = folder.fileNames
        expectError(.loadIssueModelContainer, naming: word, "unchanged") { try open() }
        #expect(folder.fileNames == before)
    }

    @Test func valueThatTheAppsTypeLacksIsNamed() throws {
        try Shelf.write(to: folder.store, then: ["UPDATE ZBOOK SET ZFORMAT = 'vinyl' WHERE Z_PK = 3"])
        let error = #expect(throws: SwiftDataError.self) { try open() }
        #expect(error?.description.contains("Book.format in row 3") == true)
    }
}
