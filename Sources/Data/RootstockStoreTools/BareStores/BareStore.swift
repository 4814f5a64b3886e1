import RootstockData
import RootstockSQLite

/// A store that is open without the app's models, by the schema that it records. One thread at a time may use it.
package final class BareStore {
    package let path: String
    package let connection: Connection
    package internal(set) var schema: StoredSchema
    let files: ExternalFiles
    /// The external files that the transaction under way has written, and has given up.
    var writtenFiles: [SQLValue] = []
    var replacedFiles: [SQLValue] = []

    init(path: String, connection: Connection, schema: StoredSchema) throws {
        self.path = path
        self.connection = connection
        self.schema = schema
        files = try ExternalFiles(storePath: path, connection: connection)
    }

    /// Opens a store in a way that cannot change it.
    /// - Parameter toleratesTruncation: Whether to read a file that is shorter than its header says.
    package convenience init(reading path: String, toleratesTruncation: Bool = false) throws {
        try self.init(path, isWritable: false, toleratesTruncation: toleratesTruncation)
    }

    /// Opens a store that exists, for ``write(author:_:)``.
    package convenience init(writing path: String) throws {
        try self.init(path, isWritable: true, toleratesTruncation: false)
    }

    private convenience init(_ path: String, isWritable: Bool, toleratesTruncation: Bool) throws {
        let url = URL(filePath: path).standardizedFileURL.resolvingSymlinksInPath()
        guard access(url.path, F_OK) == 0 else { throw StoreFile.failure(path, "it cannot be found") }
        let mode = try StoreFile.prepare(url, isWritable: isWritable)
        guard !AppleStore.exists(at: url) else {
            let copy = ImportedCopy.place(beside: url).path
            throw StoreFile.failure(
                path,
                "it is in Apple's format. "
                    + (FileManager.default.fileExists(atPath: copy)
                        ? "The app works on its import, which is \(copy)"
                        : "Convert it with `rootstock import \(path) --into NEW.store`"))
        }
        do {
            let connection = try Connection(path: url.path, access: mode)
            if toleratesTruncation { try connection.execute("PRAGMA writable_schema = ON") }
            try StoreFile.checkFormat(connection, path: path)
            guard let schema = try connection.storedSchema() else { throw StoreFile.failure(path, "it is empty") }
            try schema.validate()
            try self.init(path: url.path, connection: connection, schema: schema)
        } catch let error as SQLiteError where error.isNotADatabase {
            throw StoreFile.failure(path, "it is not a database. If it was one, restore it from a backup")
        } catch let error as SQLiteError {
            throw StoreFile.failure(
                path,
                "its header or its record of the schema cannot be read (\(error.message)). Restore it from a backup")
        } catch let error as CodingProblem {
            throw StoreFile.failure(path, "its record of the schema is damaged: \(error). Restore it from a backup")
        }
    }

    /// The highest key that a table has or ever had.
    package func lastKey(in table: String) throws -> Int64 { try connection.lastKey(in: table) }

    /// Runs `body` on the store as of one moment.
    package func snapshot<Result>(_ body: () throws -> Result) throws -> Result {
        guard !connection.isInTransaction else { return try body() }
        return try explainingErrors(while: "read") {
            try connection.execute("BEGIN")
            defer { try? connection.execute("COMMIT") }
            try checkSchema()
            return try body()
        }
    }

    /// The value that an attribute's column stands for, read from its external file if it is in one.
    package func value(_ column: SQLValue, of attribute: StoredAttribute) throws -> SQLValue {
        let value = attribute.isExternal ? try files.load(column) : column
        guard case .blob = value, attribute.encoding.declaredType == "TEXT" else { return value }
        return String(column: value)?.column ?? value
    }

    /// Whether a save since the snapshot under way has stopped naming an external file, and so may have removed it.
    package func hasGivenUp(file name: SQLValue) -> Bool {
        guard let newest = try? BareStore(reading: path),
            let names = try? files.referenced(by: newest.schema, in: newest.connection)
        else { return false }
        return !names.contains(name)
    }

    /// The condition that picks the rows of a model and its subclasses out of their table.
    package func scope(of model: StoredModel) -> SQL { SQL(text: schema.rowCondition(for: schema.family(of: model))) }

    /// How many rows a model has, with or without those of its subclasses.
    package func count(of model: StoredModel, includesSubclasses: Bool) throws -> Int {
        let rows = includesSubclasses ? scope(of: model) : SQL(text: schema.rowCondition(for: [model]))
        return Int(try connection.integer("SELECT count(*) FROM \(name: model.table) WHERE \(rows)"))
    }

    /// The class of a row, if the table has such a row.
    package func model(of key: Int64, in table: String) throws -> StoredModel? {
        let name: SQL = schema.isShared(table: table) ? "_model" : "NULL"
        return try connection.withStatement("SELECT \(name) FROM \(name: table) WHERE _id = \(key)") { row in
            guard try row.step() else { return nil }
            return schema.model(named: String(column: row.value(at: 0))) ?? schema.models.first { $0.table == table }
        }
    }

    /// The keys of the rows that a relationship leads to, in the order that the app sees.
    package func targets(of relationship: StoredRelationship, from key: Int64) throws -> [Int64] {
        let link = relationship.link
        let targets = schema.destinationTable(of: relationship)
        return try connection.integers(
            """
            SELECT target._id FROM \(name: link.table) AS link \
            JOIN \(name: targets) AS target ON target._id = link.\(name: link.target) \
            WHERE link.\(name: link.source) = \(key) ORDER BY link.\(name: link.position ?? link.target), target._id
            """)
    }

    func checkSchema() throws {
        // Another program's start may note a new default value, which moves nothing.
        func layout(_ schema: StoredSchema?) -> [StoredModel]? {
            schema?.models.map { model in
                var model = model
                for index in model.attributes.indices { model.attributes[index].fallback = nil }
                return model
            }
        }
        guard try layout(connection.storedSchema()) != layout(schema) else { return }
        throw SwiftDataError.storageFailure.because("The store \(path) has just been migrated. Try again.")
    }

    func explainingErrors<Result>(while action: String, _ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch let error as SQLiteError {
            throw SwiftDataError.storageFailure.because("Cannot \(action) the store \(path): \(error.explanation)")
        }
    }
}
