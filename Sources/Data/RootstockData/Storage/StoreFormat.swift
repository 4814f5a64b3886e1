import RootstockSQLite

/// What every store has, whatever its models. `docs/internals/store-format.md` describes it for readers of the file.
package enum StoreFormat {
    /// Format 2 has the tables of format 1. Its number keeps out releases that drop what their models do not name.
    static let version: Int64 = 2
    /// "RSTK", in SQLite's `application_id`.
    package static let applicationID: Int64 = 0x5253_544B
    static let prefix = "_rootstock_"
    package static let keyColumn = "_id"
    static let modelColumn = "_model"

    static func createBookkeeping(in connection: Connection) throws {
        for statement: SQL in [
            "PRAGMA application_id = \(raw: String(applicationID))",
            "CREATE TABLE _rootstock_meta (name TEXT PRIMARY KEY, value) WITHOUT ROWID",
            """
            CREATE TABLE _rootstock_history (
              id INTEGER PRIMARY KEY, timestamp REAL, author TEXT, program TEXT, process INTEGER, changes TEXT
            )
            """,
            "CREATE TABLE _rootstock_spelling (normal TEXT, spelling TEXT, PRIMARY KEY (normal, spelling)) WITHOUT ROWID",
        ] {
            try connection.execute(statement)
        }
        try connection.setMeta(.identifier, to: .text(UUID().uuidString))
    }
}

/// The name of a row of `_rootstock_meta`.
package struct MetaName {
    package let text: String

    package init(text: String) { self.text = text }

    package static let identifier = Self(text: "identifier")
    static let schema = Self(text: "schema")
    /// Counts the changes of the recorded schema, not all of which change a table.
    static let schemaRevision = Self(text: "schemaRevision")
    /// The newest transaction that has been removed from the history.
    package static let lastRemovedTransaction = Self(text: "lastRemovedTransaction")

    /// Counts the commits that changed only bookkeeping.
    static let quietCommits = Self(text: "quietCommits")

    /// The highest key that was ever deleted from a table. New keys start above it.
    package static func lastDeletedKey(in table: String) -> Self { Self(text: "lastDeletedKey:\(table)") }
}

extension Connection {
    package func meta<Value: ColumnValue>(_ name: MetaName) throws -> Value? {
        Value(column: try value("SELECT value FROM _rootstock_meta WHERE name = \(.text(name.text))"))
    }

    package func setMeta(_ name: MetaName, to value: SQLValue) throws {
        try execute("INSERT OR REPLACE INTO _rootstock_meta VALUES (\(.text(name.text)), \(value))")
    }

    /// Sets a number unless it is already higher.
    package func raiseMeta(_ name: MetaName, to number: Int64) throws {
        if try number > meta(name) ?? 0 { try setMeta(name, to: .integer(number)) }
    }

    @discardableResult
    func countQuietCommit() throws -> Int64 {
        let count: Int64 = try (meta(.quietCommits) ?? 0) + 1
        try setMeta(.quietCommits, to: .integer(count))
        return count
    }

    /// The highest key that a table has or ever had.
    package func lastKey(in table: String) throws -> Int64 {
        try max(integer("SELECT max(_id) FROM \(name: table)"), meta(.lastDeletedKey(in: table)) ?? 0)
    }

    /// The schema that the store records, or nil for a store that is not set up yet.
    package func storedSchema() throws -> StoredSchema? {
        guard try integer("PRAGMA application_id") != 0 else { return nil }
        do {
            return try JSONDecoder().decode(StoredSchema.self, from: meta(.schema) ?? Data())
        } catch is DecodingError {
            throw SwiftDataError.unknownDataStoreSchema.because(
                "The store's record of its schema, in _rootstock_meta, is damaged. Restore it from a backup.")
        }
    }

    package func setStoredSchema(_ schema: StoredSchema) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        try setMeta(.schema, to: .text(String(decoding: encoder.encode(schema), as: UTF8.self)))
        try setMeta(.schemaRevision, to: .integer((meta(.schemaRevision) ?? 0) + 1))
        try execute("PRAGMA user_version = \(raw: String(StoreFormat.version))")
    }
}
