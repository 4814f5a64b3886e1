import SwiftData
import Testing

struct RenameTests {
    enum Old {
        @Model final class Note {
            #Index<Note>([\.text])
            @Attribute(.preserveValueOnDeletion) var text: String
            var parent: Folder?
            init(_ text: String) { self.text = text }
        }
        @Model final class Folder {
            var notes = [Note]()
            init() {}
        }
    }

    enum New {
        @Model(originalName: "Note") final class Memo {
            #Index<Memo>([\.body])
            @Attribute(.preserveValueOnDeletion, originalName: "text") var body: String
            @Relationship(originalName: "parent") var folder: Folder?
            var stars = 3
            init(_ body: String) { self.body = body }
        }
        @Model final class Folder {
            @Relationship(originalName: "notes") var memos = [Memo]()
            init() {}
        }
    }

    /// It has the shape of a note, and does not say that it was one.
    @Model final class Recipe {
        var text = ""
        init() {}
    }

    private let folder = TemporaryFolder()
    private let identifier: PersistentIdentifier

    init() throws {
        let context = try folder.open(Old.Note.self)
        let parent = try context.add(Old.Folder())
        parent.notes = ["gone", "b", "a"].map(Old.Note.init)
        try context.save()
        parent.notes[1].text = "B"
        context.delete(parent.notes[0])
        try context.save()
        identifier = parent.notes[0].persistentModelID
    }

    private func texts() throws -> [String] { try folder.open(Old.Note.self).only(Old.Folder.self).notes.map(\.text) }
    private func bodies() throws -> [String] { try folder.open(New.Memo.self).only(New.Folder.self).memos.map(\.body) }

    @Test func aRenameIsNeverGuessed() throws {
        #expect(try folder.open(Recipe.self).all(Recipe.self).isEmpty)
        #expect(try texts() == ["B", "a"])
    }

    @Test func lastMonthsBuildStillReadsAndWritesWhatWasRenamed() throws {
        #expect(try bodies() == ["B", "a"])
        for text in ["c", "d"] {
            do {
                let old = try folder.open(Old.Note.self)
                try old.transaction { try old.only(Old.Folder.self).notes.append(Old.Note(text)) }
            }
            #expect(try bodies() == texts() && bodies().last == text)
        }
        #expect(try folder.read(New.Memo.self).all(New.Memo.self).map(\.stars) == [3, 3, 3, 3])
        #expect(try folder.shell("SELECT count(body) FROM Memo") == "4" && folder.findings() == [])
    }

    @Test func aRunningBuildGoesOnSavingThroughARename() throws {
        let old = try folder.open(Old.Note.self)
        let new = try folder.open(New.Memo.self)
        try old.add(Old.Note("old"))
        try new.add(New.Memo("new"))
        #expect(try old.all(Old.Note.self).map(\.text).sorted() == ["B", "a", "new", "old"])
        #expect(try new.all(New.Memo.self).map(\.body).sorted() == ["B", "a", "new", "old"])
    }

    @Test func historyAndIdentifiersFollow() throws {
        let saved = try JSONEncoder().encode(identifier)
        let context = try folder.open(New.Memo.self)
        let changes = try context.fetchHistory(HistoryDescriptor<DefaultHistoryTransaction>()).flatMap(\.changes)
        var (edited, deleted) = ([AnyKeyPath](), [String?]())
        for change in changes {
            if case .update(let update as DefaultHistoryUpdate<New.Memo>) = change {
                edited += update.updatedAttributes.map { $0 as AnyKeyPath }
            }
            if case .delete(let delete as DefaultHistoryDelete<New.Memo>) = change {
                deleted.append(delete.tombstone[\.body] as? String)
            }
        }
        #expect(edited == [\New.Memo.body] && deleted == ["gone"])
        let restored = try JSONDecoder().decode(PersistentIdentifier.self, from: saved)
        #expect((context.model(for: restored) as? New.Memo)?.body == "B")
    }

    @Test func theAppsOwnIndexesViewsAndTriggersFollow() throws {
        try folder.shell(
            """
            CREATE INDEX mine ON Note (lower(text)); CREATE VIEW shouted AS SELECT upper(text) AS loud FROM Note;
            CREATE TABLE audit (what); CREATE TRIGGER watch AFTER INSERT ON Note BEGIN INSERT INTO audit VALUES (new.text); END
            """)
        try folder.open(New.Memo.self).add(New.Memo("c"))
        #expect(
            try folder.shell(
                "SELECT group_concat(loud) FROM (SELECT loud FROM shouted ORDER BY 1); SELECT what FROM audit")
                == "A,B,C\nc")
        #expect(try folder.shell("SELECT sql FROM sqlite_schema WHERE name = 'mine'").contains("body"))
    }

    enum Mixed {
        @Model final class Place {
            var latitude = 1
            var longitude = 2
            init() {}
        }
    }

    enum Swapped {
        @Model final class Place {
            @Attribute(originalName: "longitude") var latitude = 0
            @Attribute(originalName: "latitude") var longitude = 0
            init() {}
        }
    }

    @Test func twoNamesAreSwappedOnce() throws {
        try folder.open(Mixed.Place.self).add(Mixed.Place())
        for _ in 0..<2 {
            #expect(
                try folder.open(Swapped.Place.self).all(Swapped.Place.self).map { [$0.latitude, $0.longitude] } == [
                    [2, 1]
                ])
        }
    }

    enum Reusing {
        @Model final class Note {
            @Attribute(originalName: "text") var body = ""
            var text = "new"
            init() {}
        }
    }

    @Test func anOlderBuildIsRefusedOnceItsNameMeansSomethingElse() throws {
        #expect(
            try folder.open(Reusing.Note.self).all(Reusing.Note.self).map { $0.body + $0.text }.sorted() == [
                "Bnew", "anew",
            ])
        expectError(.backwardMigration, naming: "Note.text has been renamed to body") { try texts() }
    }
}
