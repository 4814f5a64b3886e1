import SwiftData
import Testing

@Suite struct HistoryTests {
    typealias Descriptor = HistoryDescriptor<DefaultHistoryTransaction>

    @Model final class Note {
        @Attribute(.unique, .preserveValueOnDeletion) var code: String
        @Attribute(.preserveValueOnDeletion) var due: Date?
        var text = ""
        init(_ code: String) { self.code = code }
    }

    let context: ModelContext

    init() throws { context = try memoryContext(Note.self, Crew.User.self) }

    private func history(after token: DefaultHistoryToken) throws -> [DefaultHistoryTransaction] {
        try context.fetchHistory(Descriptor(predicate: #Predicate { $0.token > token }))
    }

    @Test func eachSaveIsATransactionWithItsAuthorAndChanges() throws {
        context.author = "me"
        let note = try context.add(Note("a"))
        (note.text, note.due) = ("hello", .distantFuture)
        try context.save()
        context.author = nil
        context.delete(note)
        try context.add(Note("a"))

        let history = try context.fetchHistory(Descriptor())
        #expect(history.map(\.author) == ["me", "me", nil] && history.map(\.changes.count) == [1, 1, 2])
        guard case .update(let update as DefaultHistoryUpdate<Note>) = history[1].changes[0],
            case .delete(let delete as DefaultHistoryDelete<Note>) = history[2].changes[1]
        else { throw CancellationError() }
        #expect(update.updatedAttributes.map { $0 as AnyKeyPath } == [\Note.due, \Note.text])
        #expect(delete.changedPersistentIdentifier == note.id && delete.tombstone[\.text] == nil)
        #expect(delete.tombstone[\.code] as? String == "a" && delete.tombstone[\.due] as? Date == .distantFuture)

        let token = try JSONDecoder().decode(DefaultHistoryToken.self, from: JSONEncoder().encode(history[0].token))
        #expect(
            try context.fetchHistory(Descriptor(predicate: #Predicate { $0.token > token && $0.author == "me" })) == [
                history[1]
            ])
        var latest = Descriptor(sortBy: [SortDescriptor(\.transactionIdentifier, order: .reverse)])
        latest.fetchLimit = 1
        #expect(try context.fetchHistory(latest) == [history[2]])
    }

    @Test func aTokenExpiresOnlyWhenSomethingAfterItIsRemoved() throws {
        for code in ["a", "b", "c"] { try context.add(Note(code)) }
        let tokens = try context.fetchHistory(Descriptor()).map(\.token)
        let last = tokens[2]
        try context.deleteHistory(Descriptor(predicate: #Predicate { $0.token < last }))
        #expect(try history(after: tokens[1]).count == 1)
        expectError(.historyTokenExpired, naming: "historyLimit") { try history(after: tokens[0]) }
        try context.deleteHistory(Descriptor())
        try context.add(Note("d"))
        #expect(try history(after: last).count == 1)
    }

    @Test func historyIsBounded() throws {
        #expect(context.container.historyLimit == 10_000)
        context.container.historyLimit = 10
        for code in 0..<50 { try context.add(Note("\(code)")) }
        #expect(try context.fetchHistory(Descriptor()).map(\.transactionIdentifier) == Array(41...50))
    }

    @Test func aHistoryObserverCountsMatchingSaves() throws {
        try context.add(Note("before"))
        let history = try HistoryObserver(
            observedModels: [Note.self], authors: ["me"], modelContainer: context.container)
        let observer = Observer { history.eventCounter }
        try context.add(Note("anonymous"))
        context.author = "me"
        try context.add(Crew.User("Ann"))
        #expect(!observer.didFire)
        try context.add(Note("mine"))
        #expect(observer.didFire && history.eventCounter == 1)

        let first = try context.fetchHistory(Descriptor())[0].token
        #expect(
            try HistoryObserver(historyTokens: [first.storeIdentifier: first], modelContainer: context.container)
                .eventCounter == 1)
    }

    @Test func aResultsObserverFollowsUnsavedChangesAndGroupsThem() throws {
        let live = try ResultsObserver<Note, String>(
            sortBy: [SortDescriptor(\.code)], sectionBy: \.text, modelContext: context)
        let observer = Observer { live.sections }
        let notes = ["b", "a", "c"].map(Note.init(_:))
        for note in notes { context.insert(note) }
        notes[0].text = "x"
        #expect(observer.didFire && live.sections?.sectionTitles == ["", "x"])
        #expect(
            live.indexPath(for: notes[2]) == [0, 1] && live.element(at: [1, 0]) === notes[0]
                && live.element(at: [2, 0]) == nil)
        live.filterBy = #Predicate { $0.code > "a" }
        #expect(live.results.map(\.code) == ["b", "c"])
    }
}
