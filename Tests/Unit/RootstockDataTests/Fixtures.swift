import RootstockStoreTools
import RootstockSupport
import SwiftData
import Testing

/// A folder that lasts as long as a test holds it.
final class TemporaryFolder: Sendable {
    let url = FileManager.default.temporaryDirectory.appending(path: "rootstock-test-\(UUID().uuidString)")

    init() { try? FileManager.default.createDirectory(at: url, withIntermediateDirectories: true) }
    deinit { try? FileManager.default.removeItem(at: url) }

    var store: URL { url.appending(path: "test.store") }
    var fileNames: [String] { ((try? FileManager.default.contentsOfDirectory(atPath: url.path)) ?? []).sorted() }
    var backups: [String] { fileNames.filter { $0.hasSuffix(".backup") } }
    var externalFiles: [String] {
        (try? FileManager.default.contentsOfDirectory(atPath: store.path + "-external")) ?? []
    }

    func container(_ types: any PersistentModel.Type...) throws -> ModelContainer {
        try ModelContainer(for: Schema(types), configurations: ModelConfiguration(url: store))
    }

    /// A context on a container of its own, which shares nothing with earlier ones but the file.
    func open(_ types: any PersistentModel.Type...) throws -> ModelContext {
        ModelContext(try ModelContainer(for: Schema(types), configurations: ModelConfiguration(url: store)))
    }

    func open(_ version: any VersionedSchema.Type, plan: (any SchemaMigrationPlan.Type)? = nil) throws -> ModelContext {
        let schema = Schema(versionedSchema: version)
        return ModelContext(
            try ModelContainer(for: schema, migrationPlan: plan, configurations: ModelConfiguration(url: store)))
    }

    func read(_ types: any PersistentModel.Type...) throws -> ModelContext {
        let configuration = ModelConfiguration(url: store, allowsSave: false)
        return ModelContext(try ModelContainer(for: Schema(types), configurations: configuration))
    }

    /// What `rootstock check` finds.
    func findings() throws -> [String] { try StoreCheck(path: store.path).findings().map(\.description) }

    /// Runs SQL in the stock `sqlite3` shell.
    @discardableResult
    func shell(_ sql: String) throws -> String {
        let output = Pipe()
        let shell = try ChildProcess(
            ["sqlite3", "-cmd", ".timeout 5000", store.path, sql], output: output.fileHandleForWriting)
        try output.fileHandleForWriting.close()
        let text = String(decoding: output.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
        try #require(shell.wait() == 0, "\(text)")
        return text.trimmingCharacters(in: .newlines)
    }
}

func memoryContainer(_ types: any PersistentModel.Type...) throws -> ModelContainer {
    try ModelContainer(for: Schema(types), configurations: ModelConfiguration(isStoredInMemoryOnly: true))
}

func memoryContext(_ types: any PersistentModel.Type...) throws -> ModelContext {
    ModelContext(try ModelContainer(for: Schema(types), configurations: ModelConfiguration(isStoredInMemoryOnly: true)))
}

extension ModelContext {
    func all<T: PersistentModel>(_: T.Type) throws -> [T] { try fetch(FetchDescriptor<T>()) }

    func only<T: PersistentModel>(_: T.Type, sourceLocation: SourceLocation = #_sourceLocation) throws -> T {
        let models = try all(T.self)
        try #require(models.count == 1, sourceLocation: sourceLocation)
        return models[0]
    }

    @discardableResult
    func add<T: PersistentModel>(_ model: T) throws -> T {
        insert(model)
        try save()
        return model
    }

    func purge<T: PersistentModel>(_: T.Type, where predicate: Predicate<T>? = nil) throws {
        try delete(model: T.self, where: predicate)
        try save()
    }

    /// Another context of the same container.
    var sibling: ModelContext { ModelContext(container) }
}

/// Expects an error of one kind, whose description has each of `words`.
func expectError(
    _ kind: SwiftDataError, naming words: String..., sourceLocation: SourceLocation = #_sourceLocation,
    in body: () throws -> Any
) {
    let error = #expect(throws: kind, sourceLocation: sourceLocation) { try body() }
    for word in words {
        #expect(error?.description.contains(word) == true, "\(word) in \(error as Any)", sourceLocation: sourceLocation)
    }
}

/// Counts how often Observation reports a change to what `read` reads: once at most.
final class Observer: @unchecked Sendable {
    // `lock` guards `count`.
    private let lock = NSLock()
    private var count = 0

    init(_ read: () -> Any?) {
        _ = withObservationTracking(read) { self.lock.withLock { self.count += 1 } }
    }

    var didFire: Bool { lock.withLock { count > 0 } }
}

/// Waits, for much longer than it should take, until something that happens by itself has happened.
func eventually(isolation: isolated (any Actor)? = #isolation, _ condition: () throws -> Bool) async throws -> Bool {
    for _ in 0..<3000 {
        if try condition() { return true }
        try await Task.sleep(for: .milliseconds(10))
    }
    return false
}

/// The models that most tests share.
enum Crew {
    @Model final class User {
        var name: String
        var age: Int = 0
        @Relationship(deleteRule: .cascade) var jobs = [Job]()
        var teams: [Team]?
        var badge: Badge?

        init(_ name: String, age: Int = 0, jobs: [Job] = []) {
            self.name = name
            self.age = age
            self.jobs = jobs
        }
    }

    @Model final class Job {
        var name: String
        var owner: User?

        init(_ name: String, owner: User? = nil) {
            self.name = name
            self.owner = owner
        }
    }

    @Model final class Team {
        var name: String
        var members: [User] = []

        init(_ name: String) { self.name = name }
    }

    @Model final class Badge {
        var code: Int
        var holder: User?

        init(_ code: Int) { self.code = code }
    }
}
