import RootstockSQLite

extension ModelContext {
    /// Runs a query on the saved data. Unsaved changes are not part of it.
    ///
    /// ```swift
    /// let titles = try context.rows("SELECT title FROM Book WHERE pages > \(300)")
    ///     .map { try $0.value("title", as: String.self) }
    /// ```
    ///
    /// - Parameter name: The configuration whose store to ask. It is needed if the container has several.
    public func rows(_ sql: RawSQL, configurationNamed name: String? = nil) throws -> [RawRow] {
        try graph.core.sqliteStore(named: name).read { connection in
            try connection.withAppStatement(sql.bound()) { statement in
                guard statement.isReadOnly else {
                    throw SwiftDataError.storageFailure.because(
                        "rows(_:) only reads. Use execute(_:) for: \(statement.sql)")
                }
                let names = statement.columnNames
                var rows: [RawRow] = []
                while try statement.step() {
                    rows.append(
                        RawRow(columnNames: names, columns: names.indices.map { statement.value(at: Int32($0)) }))
                }
                return rows
            }
        }
    }

    /// Runs a statement that changes the store, in a transaction of its own, and refreshes every context.
    ///
    /// Delete rules, inverses and validation do not apply, and the history does not learn which models changed.
    ///
    /// ```swift
    /// let count = try context.execute("UPDATE Book SET isLent = \(false) WHERE isLent")
    /// ```
    ///
    /// - Returns: The number of rows that it inserted, updated or deleted.
    @discardableResult
    public func execute(_ sql: RawSQL, configurationNamed name: String? = nil) throws -> Int {
        try use {
            let store = try graph.core.sqliteStore(named: name)
            var count = 0
            try store.write(author: author) { connection in
                try store.retireKeys(on: connection)
                let before = try connection.integer("SELECT total_changes()")
                try connection.withAppStatement(sql.bound()) { try $0.run() }
                // The total includes what triggers write, and `changes()` is left over if the statement wrote nothing.
                count = try Int(connection.integer("SELECT min(changes(), total_changes() - \(before))"))
                return ChangeSet(store: store, isTotal: true)
            }
            graph.merge()
            return count
        }
    }
}
