import RootstockSQLite
import RootstockSupport

extension ModelContainer {
    /// How many saves each store's history keeps, 10,000 at first, or nil to keep all.
    ///
    /// Older ones are removed as this container saves, so set the same limit in every process.
    ///
    /// ```swift
    /// container.historyLimit = 500
    /// ```
    public var historyLimit: Int? {
        get { core.stores.first.map { store in store.pool.write { _ in store.log.limit } } ?? ChangeLog.defaultLimit }
        set { for store in core.stores { store.pool.write { _ in store.log.limit = newValue.map { max($0, 1) } } } }
    }

    /// Deletes every model and the history. The container and its contexts stay usable, and loaded models keep
    /// their last values. A store that syncs deletes nothing from the cloud, and fetches it anew.
    public func erase() throws {
        for store in core.stores { try store.erase() }
    }

    /// Does what ``erase()`` does, and reports a failure on standard error.
    public func deleteAllData() {
        do { try erase() } catch { warn("\(error)") }
    }

    /// Copies a store, with its external data, to a new file while it stays in use. The copy is a store like any other.
    ///
    /// ```swift
    /// try container.backup(to: .documentsDirectory.appending(path: "Monday.store"))
    /// ```
    ///
    /// - Parameter name: The configuration whose store to copy. It is needed if the container has several.
    public func backup(to url: URL, configurationNamed name: String? = nil) throws {
        try Backup.copy(core.sqliteStore(named: name).pool, to: url)
    }

    /// Reports each SQL statement as it starts, or stops doing so if `handler` is nil.
    ///
    /// The handler runs on the thread of the statement, and must not use the container.
    ///
    /// ```swift
    /// container.logSQL { print($0) }
    /// defer { container.logSQL(to: nil) }
    /// try context.save()
    /// ```
    ///
    /// - Parameter includingValues: Whether to write the bound values, which may be private, in place of each `?`.
    public func logSQL(includingValues: Bool = false, to handler: (@Sendable (_ sql: String) -> Void)?) {
        let tracer = handler.map { Tracer(includesValues: includingValues, report: $0) }
        for store in core.stores { store.pool.tracer.withValue { $0 = tracer } }
    }
}

extension ContainerCore {
    /// The store of a configuration, or the only one.
    func sqliteStore(named name: String?) throws -> Store {
        let candidates = stores.filter { $0.mirror == nil && (name == nil || $0.configuration.name == name) }
        guard let store = candidates.first, candidates.count == 1 else {
            let names = stores.filter { $0.mirror == nil }.map(\.configuration.name)
            throw SwiftDataError.unknownSchema.because(
                "Pass the name of one of the container's SQLite configurations, which are \(names).")
        }
        return store
    }
}

extension Store {
    /// Keeps every present key from being used again, before rows are deleted other than by `Deletion`.
    func retireKeys(on connection: Connection) throws {
        for table in Set(schema.models.map(\.table)) {
            try connection.raiseMeta(.lastDeletedKey(in: table), to: connection.lastKey(in: table))
        }
    }

    fileprivate func erase() throws {
        var unused: [SQLValue] = []
        try write { connection in
            try mirror?.erase()
            unused = try files.referenced(by: schema, in: connection)
            files.journal?.note(unused)
            try retireKeys(on: connection)
            for table in schema.tableDefinitions.keys + schema.searchIndexes.map(\.name) + ["_rootstock_spelling"] {
                try connection.execute("DELETE FROM \(name: table)")
            }
            try connection.eraseMirrorState()
            return ChangeSet(store: self, isTotal: true, clearsHistory: true)
        } committed: { _ in
            files.remove(unused)
        }
    }
}
