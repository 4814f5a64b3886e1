import SwiftData
import Testing

@Suite struct FullTextSearchTests {
    @Model class Note {
        @Attribute(.fullText) var title: String
        /// FTS5 reserves this name.
        @Attribute(.fullText) var rank: String?
        @Attribute(.unique) var code: Int?
        var remark = "unsearched"

        init(_ title: String, rank: String? = nil, code: Int? = nil) {
            self.title = title
            self.rank = rank
            self.code = code
        }
    }

    @Model final class Letter: Note {
        @Attribute(.fullText) var sender: String

        init(_ title: String, from sender: String) {
            self.sender = sender
            super.init(title)
        }
    }

    private let folder = TemporaryFolder()
    private let context: ModelContext

    init() throws {
        context = try folder.open(Note.self, Letter.self)
        context.insert(Note("A walk along the bank of a long and winding river", code: 1))
        context.insert(Note("River bank", code: 2))
        context.insert(Note("Café crème", rank: "Breakfast", code: 3))
        context.insert(Letter("Dear all", from: "Zoë"))
        try context.save()
    }

    private func codes(_ text: String) throws -> [Int?] {
        let descriptor = FetchDescriptor<Note>(searchText: text)
        let found = try context.fetch(descriptor)
        #expect(try context.fetchCount(descriptor) == found.count)
        return found.map(\.code)
    }

    private func checkIntegrity(of table: String = "Note") throws {
        let index = "\"_rootstock_search(\(table))\""
        let check = "INSERT INTO \(index) (\(index)) VALUES ('integrity-check'); PRAGMA integrity_check"
        #expect(try folder.shell(check) == "ok")
    }

    @Test func findsEveryWordByItsBeginningWithTheBestMatchFirst() throws {
        #expect(try codes("bank riv") == [2, 1])
        #expect(try codes("CAFE break") == [3])
        #expect(try codes("zoe") == [nil])
        #expect(try codes("iver") == [])
        #expect(try codes("unsearched") == [])
        #expect(try codes(" ") == [1, 2, 3, nil])
        #expect(try context.fetchCount(FetchDescriptor<Letter>(searchText: "river")) == 0)
    }

    @Test func quotesMakeAPhraseAndNothingElseIsSyntax() throws {
        #expect(try codes("\"river bank\"") == [2])
        #expect(try codes("“winding riv”") == [])
        #expect(try codes("\"bank riv") == [2, 1])
        #expect(try codes("river - (bank)\0*") == [2, 1])
        for text in ["river OR café", "NEAR(river bank)", "_title:river", "'; DROP TABLE Note; --", "-"] {
            #expect(try codes(text) == [], "\(text)")
        }
    }

    @Test func combinesWithTheRestOfADescriptor() throws {
        var descriptor = FetchDescriptor<Note>(searchText: "river", sortBy: [SortDescriptor(\.title)])
        #expect(try context.fetch(descriptor).map(\.code) == [1, 2])
        descriptor.sortBy = []
        descriptor.fetchLimit = 1
        #expect(try context.fetch(descriptor).map(\.code) == [2])
        descriptor.predicate = #Predicate { $0.code != 2 }
        #expect(try context.fetch(descriptor).map(\.code) == [1])
    }

    @Test func unsavedChangesCountAndLiveResultsFollowThem() throws {
        let live = try ResultsObserver(
            fetchDescriptor: FetchDescriptor<Note>(searchText: "river"), modelContext: context)
        #expect(live.results.map(\.code) == [2, 1])
        let notes = try context.all(Note.self)
        notes[1].rank = "edited"
        notes[2].title = "Rivers"
        context.insert(Note("Riverside", code: 4))
        context.insert(Note("Lake", code: 5))
        #expect(try codes("river") == [2, 1, 3, 4])
        notes[1].title = "Sea"
        context.delete(notes[0])
        #expect(live.results.map(\.code) == [3, 4])
        try context.save()
        #expect(try Set(codes("river")) == [3, 4])
        try checkIntegrity()
    }

    @Test func theIndexFollowsRawSQLAndOtherTools() throws {
        let fresh = try folder.open(Note.self, Letter.self)
        #expect(try fresh.execute("UPDATE Note SET title = 'Canal' WHERE code < 3") == 2)
        #expect(try codes("canal") == [1, 2] && codes("river") == [])
        try folder.shell(
            "INSERT OR REPLACE INTO Note (_id, _model, title, code, remark) VALUES (1, 'Note', 'Pond', 2, '')")
        #expect(try codes("canal") == [] && codes("pond") == [2])
        try folder.shell(
            "INSERT OR IGNORE INTO Note (_id, _model, title, code, remark) VALUES (2, 'Note', 'Brook', 7, '')")
        #expect(try codes("canal") == [] && codes("brook") == [7])
        try context.delete(model: Note.self, where: #Predicate { $0.code == 7 })
        #expect(try codes("brook") == [])
        try checkIntegrity()
        try context.container.erase()
        #expect(try folder.shell("SELECT count(*) FROM \"_rootstock_search(Note)\"") == "0")
    }

    enum Plain {
        @Model final class Page {
            var text = "old words"
            init() {}
        }
    }

    enum Indexed {
        @Model final class Page {
            @Attribute(.fullText) var text = ""
            init() {}
        }
    }

    enum Renamed {
        @Model final class Page {
            @Attribute(.fullText, originalName: "text") var body = ""
            @Attribute(.fullText) var heading = "untitled"
            init() {}
        }
    }

    @Test func migrationsBuildKeepAndChangeTheIndex() throws {
        let folder = TemporaryFolder()
        try folder.open(Plain.Page.self).add(Plain.Page())
        #expect(try folder.open(Indexed.Page.self).fetchCount(FetchDescriptor<Indexed.Page>(searchText: "old")) == 1)
        try folder.open(Plain.Page.self).add(Plain.Page())
        #expect(try folder.read(Indexed.Page.self).fetchCount(FetchDescriptor<Indexed.Page>(searchText: "old")) == 2)
        try folder.open(Indexed.Page.self).add(Indexed.Page())
        let context = try folder.open(Renamed.Page.self)
        try context.add(Renamed.Page())
        #expect(try context.fetchCount(FetchDescriptor<Renamed.Page>(searchText: "old untitled")) == 2)
        #expect(try context.fetchCount(FetchDescriptor<Renamed.Page>(searchText: "untitled")) == 4)
    }

    @Model final class Counter {
        @Attribute(.fullText) var value = 0
        init() {}
    }

    @Test func misuseIsAnErrorThatNamesTheWayOut() throws {
        expectError(.loadIssueModelContainer, naming: "Counter.value", ".fullText") { try memoryContext(Counter.self) }
        expectError(.unsupportedPredicate, naming: "Page", ".fullText") {
            try memoryContext(Plain.Page.self).fetch(FetchDescriptor<Plain.Page>(searchText: "old"))
        }
    }
}
