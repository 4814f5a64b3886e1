import SwiftData
import Testing

@Suite struct CustomStoreTests {
    typealias User = Crew.User
    typealias Job = Crew.Job
    typealias Note = HistoryTests.Note

    let folder = TemporaryFolder()

    private func open() throws -> ModelContext {
        ModelContext(
            try ModelContainer(for: User.self, Note.self, configurations: JSONStoreConfiguration(url: folder.store)))
    }

    @Test func modelsLinksAndDeleteRulesGoThroughTheStore() throws {
        let context = try open()
        let user = try context.add(User("Ann", age: 3, jobs: [Job("b"), Job("a")]))
        #expect(user.id.storeIdentifier == "json")
        #expect(try String(contentsOf: folder.store, encoding: .utf8).contains(#""name":"Ann""#))

        let other = try open()
        let loaded = try #require(other.model(for: user.id) as? User)
        #expect(loaded.jobs.map(\.name) == ["b", "a"] && loaded.id == user.id && !other.hasChanges)
        loaded.age = 4
        try other.save()
        #expect(try context.only(User.self) === user && user.age == 4)

        try other.purge(User.self)
        #expect(try context.all(Job.self).isEmpty && String(contentsOf: folder.store, encoding: .utf8) == "[]")
    }

    @Test func theContextFiltersSortsAndMergesWhatTheStoreDeclines() throws {
        for code in ["c", "a", "d", "b", "a"] { try open().add(Note(code)) }
        var descriptor = FetchDescriptor<Note>(
            predicate: #Predicate { $0.code != "c" }, sortBy: [SortDescriptor(\.code)])
        (descriptor.fetchOffset, descriptor.fetchLimit) = (1, 2)
        #expect(try open().fetch(descriptor).map(\.code) == ["b", "d"])
    }

    @Test func aStoreThatFailsLeavesTheChangesPending() throws {
        let context = try open()
        try FileManager.default.removeItem(at: folder.url)
        let user = User("Ann")
        #expect(throws: CocoaError.self) { try context.add(user) }
        #expect(context.hasChanges && user.id.isTemporary)
        try FileManager.default.createDirectory(at: folder.url, withIntermediateDirectories: true)
        try context.save()
        #expect(try open().only(User.self).name == "Ann")
        expectError(.invalidTransactionFetchRequest) {
            try context.fetchHistory(HistoryDescriptor<DefaultHistoryTransaction>())
        }
    }

    struct Forwarding: DataStoreConfiguration {
        final class Store: DataStore {
            let configuration: Forwarding
            let base: DefaultStore
            var identifier: String { base.identifier }
            var schema: Schema { base.schema }

            init(_ configuration: Forwarding, migrationPlan: (any SchemaMigrationPlan.Type)?) throws {
                self.configuration = configuration
                base = try DefaultStore(ModelConfiguration(schema: configuration.schema, url: configuration.url))
            }

            func fetch<T>(_ request: DataStoreFetchRequest<T>) throws -> DataStoreFetchResult<T, DefaultSnapshot> {
                try base.fetch(request)
            }

            func save(_ request: DataStoreSaveChangesRequest<DefaultSnapshot>) throws -> DataStoreSaveChangesResult<
                DefaultSnapshot
            > {
                try base.save(request)
            }
        }

        var name = "forwarding"
        var schema: Schema?
        let url: URL
    }

    @Test func aCustomStoreCanWrapTheDefaultOne() throws {
        let context = ModelContext(try ModelContainer(for: User.self, configurations: Forwarding(url: folder.store)))
        let user = try context.add(User("Ann", jobs: [Job("b"), Job("a"), Job("c")]))
        context.delete(user.jobs[2])
        try context.save()
        let direct = try folder.open(User.self).only(User.self)
        #expect(direct.id == user.id && direct.jobs.map(\.name) == ["b", "a"])
    }
}
