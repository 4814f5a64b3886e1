import RootstockSQLite
import Synchronization

/// One open database and the models that it holds.
final class Store: @unchecked Sendable {
    // `log` and `lastUpdate` are used only with the pool's writer. The rest is set before the store is shared.
    let configuration: ModelConfiguration
    var identifier: String { didSet { describeRemoteChange() } }
    /// The `userInfo` of `NSPersistentStoreRemoteChange`, which every save posts.
    private(set) var remoteChangeInfo: [AnyHashable: Any] = [:]
    let pool: ConnectionPool
    let schema: StoredSchema
    let files: ExternalFiles
    let log: ChangeLog
    /// How the last changed model was written. An app that saves after each edit tends to repeat itself.
    var lastUpdate: (changed: [Property], binder: RowBinder)?
    private(set) var entities: [EntityLayout] = []
    private(set) var uniqueKeyProperties: [Property] = []
    private var entitiesByName: [String: EntityLayout] = [:]
    /// Set if the database only caches a custom store.
    var mirror: (any StoreMirror)?
    weak var core: ContainerCore?
    let isMirrored = Atomic(false)
    /// Kept only while the store is mirrored.
    let blindEdits = Guarded<Set<BlindEdit>>([])
    /// Tells a ``MirroredStore`` of a commit.
    let mirrorAlert = Guarded<(@Sendable () -> Void)?>(nil)
    /// Keeps one reader that is catching up from being taken for a save by another.
    private let catchUpLock = ThreadLock(isRecursive: true)
    /// The log's `lastPublished`, for threads that do not have the writer.
    private let published = Atomic<Int64>(0)

    /// Wraps a database whose tables already match `schema`.
    init(
        _ types: [_ModelType], schema: StoredSchema, pool: ConnectionPool, configuration: ModelConfiguration,
        isMigrating: Bool = false
    ) throws {
        self.configuration = configuration
        self.pool = pool
        self.schema = schema
        files = try pool.write { try ExternalFiles(storePath: pool.path, connection: $0, removesFiles: !isMigrating) }
        identifier = try pool.write { try $0.meta(.identifier) } ?? ""
        log = try pool.write { try ChangeLog(connection: $0) }
        published.store(log.lastPublished, ordering: .releasing)
        var tables: [String: TableLayout] = [:]
        for type in types {
            guard let name = schema.model(named: type.name)?.table else { continue }
            let table = tables[name] ?? TableLayout(name: name, schema: schema)
            tables[name] = table
            entities.append(EntityLayout(type, table: table, store: self, schema: schema))
            entitiesByName[type.name] = entities.last
        }
        uniqueKeyProperties = entities.flatMap(\.uniqueKeys).flatMap(\.properties)
        describeRemoteChange()
    }

    private func describeRemoteChange() {
        remoteChangeInfo = ["NSStoreUUID": identifier, "storeURL": configuration.url]
    }

    /// How messages call the store.
    var name: String { pool.path ?? "in memory" }

    func entity(named name: String) -> EntityLayout? { entitiesByName[name] }

    /// The class of a row whose first columns are the table's `identitySQL`.
    @inline(__always)
    func entity(ofRow row: Statement, in entity: EntityLayout) throws -> EntityLayout {
        guard entity.table.isShared else { return entity }
        guard let found = self.entity(named: row.text(at: 1)), found.table === entity.table else {
            throw SwiftDataError.storageFailure.because(
                "Row \(row.integer(at: 0)) of \(entity.table.name) is a \(row.text(at: 1)), which the schema lacks. "
                    + "Correct its _model column.")
        }
        return found
    }

    /// Every relationship, once, with the class that declares it.
    var relationships: [(owner: EntityLayout, relationship: RelationshipProperty)] {
        entities.flatMap { entity in entity.type.relationships.filter { $0.owner === entity.type }.map { (entity, $0) }
        }
    }

    func read<Result>(_ body: (Connection) throws -> Result) throws -> Result {
        try explainingErrors(while: "read") { try pool.read(body) }
    }

    /// Runs `body` in a transaction, and records and publishes the changes that it returns.
    ///
    /// What other processes have written is published first, so `body` can merge it under the write lock.
    /// - Parameters:
    ///   - source: The graph that need not be told, because it makes the changes.
    ///   - committed: Runs after the commit, before the app's observers, with the history's transaction if any.
    func write(
        from source: ModelGraph? = nil, author: String? = nil, _ body: (Connection) throws -> ChangeSet,
        committed: (Int64?) -> Void = { _ in }
    ) throws {
        try checkWritable()
        var alerts: [(() -> Void)?] = []
        defer { for alert in alerts { alert?() } }
        var fileList: URL?
        defer { files.discard(fileList) }
        let transaction: Int64? = try explainingErrors(while: "write") {
            try pool.write { connection in
                let (changes, transaction) = try files.transaction(on: connection, list: &fileList) {
                    alerts.append(try publishForeignChanges(on: connection))
                    let changes = try body(connection)
                    try mirror?.willCommit(changes, from: source)
                    return (changes, changes.isEmpty ? nil : try log.append(changes, author: author, on: connection))
                }
                guard let transaction else { return nil }
                log.lastPublished = transaction
                alerts.append(publish(changes, from: source))
                return transaction
            }
        }
        committed(transaction)
    }

    /// Tells the contexts what other processes have written.
    func catchUp() throws {
        guard pool.path != nil else { return }
        var alert: (() -> Void)?
        defer { alert?() }
        try explainingErrors(while: "read") {
            while try !catchUpLock.withLock({ try pool.ifWriterIsFree { alert = try publishForeignChanges(on: $0) } }) {
                // A long save must not hold up readers, so wait only until it has published what came before it.
                if try pool.withReader(ChangeLog.latestTransaction) <= published.load(ordering: .acquiring) { return }
                usleep(200)
            }
        }
    }

    private func publishForeignChanges(on connection: Connection) throws -> (() -> Void)? {
        guard let changes = try log.foreignChanges(to: self, on: connection) else { return nil }
        return publish(changes, from: nil)
    }

    private func publish(_ changes: ChangeSet, from source: ModelGraph?) -> (() -> Void)? {
        defer { published.store(log.lastPublished, ordering: .releasing) }
        return core?.publish(changes, from: source)
    }

    private func checkWritable() throws {
        guard configuration.allowsSave else {
            throw SwiftDataError.readOnlyStore.because("The store \(name) is read-only. Open it with allowsSave: true.")
        }
        guard !pool.isFileGone else {
            throw SwiftDataError.storageFailure.because(
                "The store \(name) was deleted or replaced while it was open. Make a new ModelContainer.")
        }
    }

    private func explainingErrors<Result>(while action: String, _ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch let error as SQLiteError {
            throw SwiftDataError.storageFailure.because("Cannot \(action) the store \(name): \(error.explanation)")
        }
    }
}
