import CSQLite

/// One connection to a database, with a cache of prepared statements. One thread at a time may use it.
package final class Connection {
    package enum Access {
        case readWrite
        case readOnly
        /// For a file that nothing can change, in a folder where SQLite cannot make its side files.
        case immutable
    }

    /// How long to wait for another process's write, which may be a whole migration.
    package static let busyTimeoutMilliseconds: Int32 = 60_000
    private static let statementCacheLimit = 256
    /// The first that always has `json_each`.
    private static let oldestVersion: Int32 = 3_038_000

    package let handle: OpaquePointer
    private var statements: [String: Statement] = [:]
    var savepointDepth = 0
    /// Whether the open transaction only holds the write lock for the next call of ``transaction(_:)``.
    var isReserved = false
    var tracer: Tracer?
    var log: WriteAheadLog?

    /// Opens an existing file, or a private database in memory when `path` is nil.
    package init(path: String?, access: Access = .readWrite) throws {
        guard sqlite3_libversion_number() >= Self.oldestVersion, sqlite3_threadsafe() != 0 else {
            let found = String(cString: sqlite3_libversion())
            throw SQLiteError(code: SQLITE_ERROR, message: "a thread-safe SQLite 3.38 or later is needed, not \(found)")
        }
        guard FileLocks.isInstalled else {
            throw SQLiteError(code: SQLITE_ERROR, message: "this SQLite does not let its system calls be replaced")
        }
        // Without a mutex, the `sqlite3_value_…` functions may also be used on a row's values.
        var flags = SQLITE_OPEN_NOMUTEX | (access == .readWrite ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY)
        var name = path ?? ":memory:"
        if access == .immutable {
            flags |= SQLITE_OPEN_URI
            name = "file:" + name.utf8.map { ($0 < 16 ? "%0" : "%") + String($0, radix: 16) }.joined() + "?immutable=1"
        }
        var opened: OpaquePointer?
        guard sqlite3_open_v2(name, &opened, flags, nil) == SQLITE_OK, let opened else {
            defer { sqlite3_close_v2(opened) }
            throw SQLiteError(lastOf: opened)
        }
        handle = opened
        sqlite3_busy_timeout(handle, Self.busyTimeoutMilliseconds)
        rootstock_refuse_quoted_text(handle)
    }

    deinit {
        statements = [:]
        sqlite3_trace_v2(handle, 0, nil, nil)
        sqlite3_wal_hook(handle, nil, nil)
        sqlite3_close_v2(handle)
    }

    /// Reserves a cached statement until ``checkIn(_:)``. A nested use of the same SQL gets its own.
    package func checkOut(_ sql: String) throws -> Statement {
        if let cached = statements[sql], !cached.isInUse {
            cached.isInUse = true
            return cached
        }
        let statement = try Statement(sql, database: handle)
        statement.isInUse = true
        if statements.count >= Self.statementCacheLimit { statements.removeAll() }
        statements[sql] = statement
        return statement
    }

    package func checkIn(_ statement: Statement) {
        statement.reset()
        sqlite3_clear_bindings(statement.handle)
        statement.failingArguments = []
        statement.isInUse = false
    }

    package func withStatement<Result>(_ sql: SQL, _ body: (Statement) throws -> Result) throws -> Result {
        let statement = try checkOut(sql.text)
        defer { checkIn(statement) }
        try statement.bind(sql.arguments)
        return try body(statement)
    }

    /// Like `withStatement` for the app's own SQL, which may not take control of the transaction or the connection.
    package func withAppStatement<Result>(_ sql: SQL, _ body: (Statement) throws -> Result) throws -> Result {
        sqlite3_set_authorizer(
            handle,
            { _, action, name, _, _, _ in
                // FTS5 asks for this as it connects to its table.
                if action == SQLITE_PRAGMA, sqlite3_stricmp(name, "data_version") == 0 { return SQLITE_OK }
                return [SQLITE_TRANSACTION, SQLITE_SAVEPOINT, SQLITE_ATTACH, SQLITE_PRAGMA].contains(action)
                    ? SQLITE_DENY : SQLITE_OK
            }, nil)
        let prepared = Swift.Result { try Statement(sql.text, database: handle) }
        sqlite3_set_authorizer(handle, nil, nil)
        if case .failure(let error as SQLiteError) = prepared, error.code == SQLITE_AUTH {
            throw SQLiteError(
                code: error.code, message: "transactions, PRAGMA and ATTACH are not available here", sql: sql.text)
        }
        let statement = try prepared.get()
        guard statement.parameterCount == sql.arguments.count else {
            let message = "it has \(statement.parameterCount) parameters but \(sql.arguments.count) arguments"
            throw SQLiteError(code: SQLITE_RANGE, message: message, sql: sql.text)
        }
        try statement.bind(sql.arguments)
        return try body(statement)
    }

    package func execute(_ sql: SQL) throws {
        try withStatement(sql) { try $0.run() }
    }

    package func rows<Row>(_ sql: SQL, _ read: (Statement) throws -> Row) throws -> [Row] {
        try withStatement(sql) { statement in
            var rows: [Row] = []
            while try statement.step() { rows.append(try read(statement)) }
            return rows
        }
    }

    /// The first column of every row.
    package func integers(_ sql: SQL) throws -> [Int64] {
        try rows(sql) { $0.integer(at: 0) }
    }

    /// The first column of the first row, or NULL when there is no row.
    package func value(_ sql: SQL) throws -> SQLValue {
        try withStatement(sql) { try $0.step() ? $0.value(at: 0) : .null }
    }

    /// The first column of the first row, or 0 when there is no row.
    package func integer(_ sql: SQL) throws -> Int64 {
        try withStatement(sql) { try $0.step() ? $0.integer(at: 0) : 0 }
    }

    /// Copies the whole database, as of one moment, over another.
    package func backUp(to destination: Connection) throws {
        guard let backup = sqlite3_backup_init(destination.handle, "main", handle, "main") else {
            throw SQLiteError(lastOf: destination.handle)
        }
        let code = sqlite3_backup_step(backup, -1)
        sqlite3_backup_finish(backup)
        guard code == SQLITE_DONE else { throw SQLiteError(code: code, message: String(cString: sqlite3_errstr(code))) }
    }
}
