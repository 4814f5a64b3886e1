import CSQLite
import Foundation

/// The yardstick: SQLite's C API with one prepared statement, one transaction and Rootstock's durability.
final class HandWrittenStore {
    struct Failure: Error { let message: String }

    private var database: OpaquePointer?

    init(in folder: URL) throws {
        try check(
            sqlite3_open_v2(
                folder.appending(path: "hand.sqlite").path, &database,
                SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nil))
        try execute(
            """
            PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS contact (
              id INTEGER PRIMARY KEY, name TEXT, email TEXT, age INTEGER, score REAL, joined REAL)
            """)
    }

    deinit { sqlite3_close(database) }

    func insert(_ contacts: [ContactValues]) throws {
        let copyBytes = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
        try execute("BEGIN IMMEDIATE")
        let statement = try prepare("INSERT INTO contact (name, email, age, score, joined) VALUES (?, ?, ?, ?, ?)")
        defer { sqlite3_finalize(statement) }
        for contact in contacts {
            sqlite3_bind_text(statement, 1, contact.name, Int32(contact.name.utf8.count), copyBytes)
            sqlite3_bind_text(statement, 2, contact.email, Int32(contact.email.utf8.count), copyBytes)
            sqlite3_bind_int64(statement, 3, Int64(contact.age))
            sqlite3_bind_double(statement, 4, contact.score)
            sqlite3_bind_double(statement, 5, contact.joined.timeIntervalSinceReferenceDate)
            sqlite3_step(statement)
            try check(sqlite3_reset(statement))
        }
        try execute("COMMIT")
    }

    func fetch() throws -> [ContactValues] {
        let statement = try prepare("SELECT name, email, age, score, joined FROM contact")
        defer { sqlite3_finalize(statement) }
        func text(_ column: Int32) -> String {
            let start = sqlite3_column_text(statement, column)
            return String(
                decoding: UnsafeBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, column))),
                as: UTF8.self)
        }
        var contacts: [ContactValues] = []
        while sqlite3_step(statement) == SQLITE_ROW {
            contacts.append(
                ContactValues(
                    name: text(0), email: text(1), age: Int(sqlite3_column_int64(statement, 2)),
                    score: sqlite3_column_double(statement, 3),
                    joined: Date(timeIntervalSinceReferenceDate: sqlite3_column_double(statement, 4))))
        }
        return contacts
    }

    private func prepare(_ sql: String) throws -> OpaquePointer? {
        var statement: OpaquePointer?
        try check(sqlite3_prepare_v2(database, sql, -1, &statement, nil))
        return statement
    }

    private func execute(_ sql: String) throws { try check(sqlite3_exec(database, sql, nil, nil, nil)) }

    private func check(_ code: Int32) throws {
        guard code == SQLITE_OK else { throw Failure(message: String(cString: sqlite3_errmsg(database))) }
    }
}
