import RootstockSupport
import SwiftData
import Testing

/// How a save reaches those who did not make it.
struct SaveAnnouncementTests {
    @Model
    final class Note {
        var text: String

        init(_ text: String) { self.text = text }
    }

    private let context: ModelContext

    init() throws { context = try memoryContext(Note.self) }

    @Test func theNotificationNamesTheInsertedModels() throws {
        let inserted = Guarded<[PersistentIdentifier]>([])
        let observer = NotificationCenter.default.addObserver(forName: ModelContext.didSave, object: nil, queue: nil) {
            let identifiers = $0.userInfo?[ModelContext.NotificationKey.insertedIdentifiers.rawValue]
            inserted.withValue { $0 += identifiers as? [PersistentIdentifier] ?? [] }
        }
        defer { NotificationCenter.default.removeObserver(observer) }
        let id = try context.add(Note("a")).persistentModelID
        let store = context.container.storeIdentifier(forConfigurationNamed: "default")
        #expect(inserted.current.filter { $0.storeIdentifier == store } == [id])
    }

    @Test func processingBringsInAnotherContextsSave() throws {
        let note = try context.add(Note("a"))
        let other = context.sibling
        try other.only(Note.self).text = "b"
        try other.save()
        context.processPendingChanges()
        #expect(note.text == "b")
    }

    @Test func aStoreProvidesItsHistory() throws {
        func changes<Store: HistoryProviding>(in store: Store) throws -> [HistoryChange] {
            try store.fetchHistory(HistoryDescriptor()).flatMap(\.changes)
        }
        let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
        defer { try? FileManager.default.removeItem(at: folder) }
        let configuration = ModelConfiguration(schema: Schema([Note.self]), url: folder.appending(path: "a.store"))
        let writer = ModelContext(try ModelContainer(for: Note.self, configurations: configuration))
        let note = try writer.add(Note("a"))
        note.text = "b"
        try writer.save()

        let found = try changes(in: DefaultStore(configuration))
        guard found.count == 2, case .insert(let first) = found[0], case .update(let second) = found[1] else {
            Issue.record("The history is \(found).")
            return
        }
        let insert: any HistoryInsert = first
        #expect((insert as? DefaultHistoryInsert<Note>)?.changedPersistentIdentifier == note.persistentModelID)
        let updated: [any DefaultHistoryUpdate<Note>.PropertyUpdate]? = (second as? DefaultHistoryUpdate<Note>)?
            .updatedAttributes
        #expect(updated?.map { $0 as PartialKeyPath<Note> } == [\Note.text])
    }

    @Test func sectionsAreFoundByTitle() throws {
        for text in ["b", "a", "b"] { context.insert(Note(text)) }
        let observer = try ResultsObserver<Note, String>(sectionBy: \.text, modelContext: context)
        let sections = try #require(observer.sections)
        #expect(["a", "c"].map(sections.contains(sectionTitle:)) == [true, false])
        #expect(["a", "b", "c"].map(sections.index(ofSectionTitled:)).map { $0 != nil } == [true, true, false])
        #expect(sections.index(ofSectionTitled: "b").map { sections[$0].count } == 2)
    }

    @Test func deletingAllDataEmptiesTheStore() throws {
        try context.add(Note("a"))
        context.container.deleteAllData()
        #expect(try context.sibling.all(Note.self).isEmpty)
    }

    @Test func anActorRunsOnItsExecutor() async {
        actor Reader: ModelActor {
            let modelContainer: ModelContainer
            let modelExecutor: any ModelExecutor

            init(_ executor: some SerialModelExecutor) {
                modelContainer = executor.modelContext.container
                modelExecutor = executor
            }

            var texts: [String]? { try? modelContext.all(Note.self).map(\.text) }
        }
        #expect(throws: Never.self) { try context.add(Note("a")) }
        #expect(await Reader(DefaultSerialModelExecutor(modelContext: context.sibling)).texts == ["a"])
    }
}
