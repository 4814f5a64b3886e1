import RootstockSQLite

/// The values that a record has and its row lacks, because the program that merged them could not read them.
extension Ledger {
    func noteUnshown(_ fields: [String], of entry: Entry) throws {
        if hasUnshown {
            try connection.execute("DELETE FROM _rootstock_sync_unshown WHERE name = \(.text(entry.name))")
        }
        for field in fields {
            try connection.execute("INSERT INTO _rootstock_sync_unshown VALUES (\(.text(entry.name)), \(.text(field)))")
            hasUnshown = true
        }
    }

    /// Whether a field's value was one of them. An edit is about to replace it.
    func takeUnshown(_ field: String, of entry: Entry) throws -> Bool {
        guard hasUnshown else { return false }
        return try connection.integer(
            "DELETE FROM _rootstock_sync_unshown WHERE name = \(.text(entry.name)) AND field = \(.text(field)) RETURNING 1"
        ) == 1
    }

    /// Tries them again if this program can read other values than the last one could.
    func enqueueUnshown() throws {
        guard state.reader != layout.reader else { return }
        state.reader = layout.reader
        let names = try connection.rows(
            """
            SELECT name FROM _rootstock_sync_unshown UNION SELECT name FROM _rootstock_sync_record \
            WHERE obstacle = \(Entry.Obstacle.unreadable.rawValue) AND home <> \(.text(CloudName.Conflict.type))
            """
        ) { $0.text(at: 0) }
        for name in names { enqueue(name) }
    }
}
