import CSQLite
import Foundation

/// SQLite's C API, with Rootstock's durability and as little around it as will do.
final class HandWrittenStore {
    struct Failure: Error { let message: String }

    private var database: OpaquePointer?
    private var statements: [OpaquePointer?] = []

    init(in folder: URL) throws {
        try check(
            sqlite3_open_v2(
                folder.appending(path: "hand.sqlite").path, &database,
                SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nil))
        try execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
    }

    deinit {
        for statement in statements { sqlite3_finalize(statement) }
        sqlite3_close(database)
    }

    var lastKey: Int64 { sqlite3_last_insert_rowid(database) }

    func prepare(_ sql: String) throws -> OpaquePointer? {
        var statement: OpaquePointer?
        try check(sqlite3_prepare_v2(database, sql, -1, &statement, nil))
        statements.append(statement)
        return statement
    }

    func run(_ statement: OpaquePointer?) throws {
        sqlite3_step(statement)
        try check(sqlite3_reset(statement))
    }

    func execute(_ sql: String) throws { try check(sqlite3_exec(database, sql, nil, nil, nil)) }

    func transaction(_ body: () throws -> Void) throws {
        try execute("BEGIN IMMEDIATE")
        try body()
        try execute("COMMIT")
    }

    /// The one number that a query selects.
    func number(_ sql: String) throws -> Int {
        let statement = try prepare(sql)
        defer { sqlite3_reset(statement) }
        return sqlite3_step(statement) == SQLITE_ROW ? Int(sqlite3_column_int64(statement, 0)) : 0
    }

    private func check(_ code: Int32) throws {
        guard code == SQLITE_OK else { throw Failure(message: String(cString: sqlite3_errmsg(database))) }
    }
}

extension String {
    init(column: Int32, of statement: OpaquePointer?) {
        let start = sqlite3_column_text(statement, column)
        let bytes = UnsafeBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, column)))
        self.init(decoding: bytes, as: UTF8.self)
    }

    func bind(to statement: OpaquePointer?, at index: Int32) {
        let copyBytes = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
        sqlite3_bind_text(statement, index, self, Int32(utf8.count), copyBytes)
    }
}

extension ContactValues {
    /// Reads the first five columns.
    init(row statement: OpaquePointer?) {
        self.init(
            name: String(column: 0, of: statement), email: String(column: 1, of: statement),
            age: Int(sqlite3_column_int64(statement, 2)), score: sqlite3_column_double(statement, 3),
            joined: Date(timeIntervalSinceReferenceDate: sqlite3_column_double(statement, 4)))
    }

    /// Binds the first five parameters.
    func bind(to statement: OpaquePointer?) {
        name.bind(to: statement, at: 1)
        email.bind(to: statement, at: 2)
        sqlite3_bind_int64(statement, 3, Int64(age))
        sqlite3_bind_double(statement, 4, score)
        sqlite3_bind_double(statement, 5, joined.timeIntervalSinceReferenceDate)
    }
}
