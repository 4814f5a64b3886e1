import CSQLite

/// A failure that SQLite reported. It carries the SQL but never the bound values, which may be private.
package struct SQLiteError: Error, CustomStringConvertible {
    /// The extended result code.
    package let code: Int32
    package let message: String
    package let sql: String?

    package init(code: Int32, message: String, sql: String? = nil) {
        self.code = code
        self.message = message
        self.sql = sql
    }

    init(lastOf database: OpaquePointer?, sql: String? = nil) {
        self.init(
            code: sqlite3_extended_errcode(database), message: String(cString: sqlite3_errmsg(database)), sql: sql)
    }

    package var isBusy: Bool { code & 0xFF == SQLITE_BUSY }
    package var isDamage: Bool { code & 0xFF == SQLITE_CORRUPT }
    /// `SQLITE_IOERR_FSYNC`, a macro that Swift cannot import.
    package var isFailedSync: Bool { code == SQLITE_IOERR | 4 << 8 }
    package var isNotADatabase: Bool { code & 0xFF == SQLITE_NOTADB }
    package var isConstraintViolation: Bool { code & 0xFF == SQLITE_CONSTRAINT }

    package var description: String {
        "SQLite error \(code): \(message)" + (sql.map { ", in: \($0)" } ?? "")
    }
}
