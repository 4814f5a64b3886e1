import RootstockSQLite

/// The FTS5 table that indexes the `.fullText` attributes of one table.
///
/// Triggers keep it current, so it follows raw SQL, sync and other tools too. It has its own copy of the text:
/// an index of external content is corrupted by `INSERT OR REPLACE`, which fires no trigger for the row it removes.
struct SearchIndex: Equatable {
    let table: String
    let columns: [String]

    var name: String { "\(StoreFormat.prefix)search(\(table))" }

    /// FTS5 reserves some names, such as `rank`, so the columns get a prefix.
    private var ownColumns: String { columns.map { SQL.quote("_" + $0) }.joined(separator: ", ") }
    /// What restricts a query to these columns.
    var columnFilter: String { "{\(columns.map { SQL.quote("_" + $0) }.joined(separator: " "))}" }
    private var triggerNames: [String] { ["insert", "update", "delete"].map { "\(name) \($0)" } }

    /// Creates the table alone, empty.
    func createTable(on connection: Connection) throws {
        try connection.execute(
            "CREATE VIRTUAL TABLE \(name: name) USING fts5(\(raw: ownColumns), tokenize = 'unicode61 remove_diacritics 2')"
        )
    }

    /// The statement that adds rows, given their keys and then their columns.
    func insertion(_ rows: SQL) -> SQL { "INSERT INTO \(name: name) (rowid, \(raw: ownColumns)) \(rows)" }

    /// Creates the table and its triggers, and indexes the rows that there are.
    func create(on connection: Connection) throws {
        try createTable(on: connection)
        let quoted = (["_id"] + columns).map(SQL.quote)
        let list = quoted.joined(separator: ", ")
        try connection.execute(insertion("SELECT \(raw: list) FROM \(name: table)"))

        let add = insertion("VALUES (\(raw: quoted.map { "new." + $0 }.joined(separator: ", ")))")
        func remove(_ row: String) -> SQL { "DELETE FROM \(name: name) WHERE rowid = \(raw: row)._id" }
        let triggers: [(event: String, steps: [SQL])] = [
            ("INSERT", [remove("new"), add]),
            ("UPDATE OF \(list)", [remove("old"), remove("new"), add]),
            ("DELETE", [remove("old")]),
        ]
        for (name, trigger) in zip(triggerNames, triggers) {
            try connection.execute(
                """
                CREATE TRIGGER \(name: name) AFTER \(raw: trigger.event) ON \(name: table) \
                BEGIN \(trigger.steps.joined(separator: "; ")); END
                """)
        }
    }

    func drop(on connection: Connection) throws {
        for trigger in triggerNames { try connection.execute("DROP TRIGGER IF EXISTS \(name: trigger)") }
        try connection.execute("DROP TABLE IF EXISTS \(name: name)")
    }
}

extension StoredSchema {
    var searchIndexes: [SearchIndex] { models.filter { $0.parent == nil }.compactMap { searchIndex(of: $0.table) } }

    func searchIndex(of table: String) -> SearchIndex? {
        var seen: Set<String> = []
        let columns = models.filter { $0.table == table }.flatMap { $0.searchColumns ?? [] }.filter {
            seen.insert($0).inserted
        }
        return columns.isEmpty ? nil : SearchIndex(table: table, columns: columns)
    }
}
