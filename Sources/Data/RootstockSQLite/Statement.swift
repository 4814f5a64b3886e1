import CSQLite

/// An object bound for a custom function, which keeps the error that SQLite can carry only as text.
package protocol FailingArgument: AnyObject {
    var failure: (any Error)? { get set }
}

/// A prepared statement. Parameters count from 1 and columns from 0, as in SQLite.
package final class Statement {
    /// The pointer type under which ``SQL/Argument/object(_:)`` is bound.
    package static var objectPointerType: UnsafePointer<CChar> {
        UnsafeRawPointer(("RootstockObject" as StaticString).utf8Start).assumingMemoryBound(to: CChar.self)
    }

    /// `SQLITE_TRANSIENT`, a macro that Swift cannot import: SQLite copies the bytes.
    package static var copyBytes: sqlite3_destructor_type { unsafeBitCast(-1, to: sqlite3_destructor_type.self) }

    package let handle: OpaquePointer
    package let sql: String
    var isInUse = false
    var failingArguments: [any FailingArgument] = []

    init(_ sql: String, database: OpaquePointer) throws {
        guard !sql.utf8.contains(0) else {
            throw SQLiteError(code: SQLITE_MISUSE, message: "SQL cannot contain the character NUL; bind such text")
        }
        var prepared: OpaquePointer?
        var hasSecondStatement = false
        let code = sql.withCString { text in
            var tail: UnsafePointer<CChar>?
            let code = sqlite3_prepare_v2(database, text, -1, &prepared, &tail)
            guard code == SQLITE_OK, let tail, tail.pointee != 0 else { return code }
            var second: OpaquePointer?
            hasSecondStatement = sqlite3_prepare_v2(database, tail, -1, &second, nil) != SQLITE_OK || second != nil
            sqlite3_finalize(second)
            return code
        }
        guard code == SQLITE_OK else { throw SQLiteError(lastOf: database, sql: sql) }
        guard let prepared, !hasSecondStatement else {
            sqlite3_finalize(prepared)
            throw SQLiteError(code: SQLITE_MISUSE, message: "expected exactly one statement", sql: sql)
        }
        self.handle = prepared
        self.sql = sql
    }

    deinit { sqlite3_finalize(handle) }

    package var isReadOnly: Bool { sqlite3_stmt_readonly(handle) != 0 }
    package var parameterCount: Int { Int(sqlite3_bind_parameter_count(handle)) }

    package var columnCount: Int32 { sqlite3_column_count(handle) }

    package var columnNames: [String] {
        (0..<sqlite3_column_count(handle)).map { sqlite3_column_name(handle, $0).map(String.init(cString:)) ?? "" }
    }

    /// Advances to the next row, or returns false when there is none.
    package func step() throws -> Bool {
        switch sqlite3_step(handle) {
        case SQLITE_ROW: return true
        case SQLITE_DONE: return false
        default: throw failingArguments.compactMap { $0.failure.take() }.first ?? lastError
        }
    }

    /// Runs to the end, and leaves the statement ready for new arguments.
    package func run() throws {
        defer { sqlite3_reset(handle) }
        while try step() {}
    }

    package func reset() { sqlite3_reset(handle) }

    package func bind(_ arguments: [SQL.Argument]) throws {
        for (offset, argument) in arguments.enumerated() {
            let index = Int32(offset + 1)
            switch argument {
            case .value(let value): try bind(value, at: index)
            case .object(let object):
                if let failing = object as? any FailingArgument { failingArguments.append(failing) }
                try check(
                    sqlite3_bind_pointer(
                        handle, index, Unmanaged.passRetained(object).toOpaque(), Self.objectPointerType
                    ) { $0.map { Unmanaged<AnyObject>.fromOpaque($0).release() } })
            }
        }
    }

    package func bind(_ value: SQLValue, at index: Int32) throws {
        switch value {
        case .null: try check(sqlite3_bind_null(handle, index))
        case .integer(let integer): try bind(integer, at: index)
        case .real(let real): try check(sqlite3_bind_double(handle, index, real))
        case .text(let text): try bind(text, at: index)
        case .blob(let bytes) where bytes.isEmpty: try check(sqlite3_bind_zeroblob(handle, index, 0))
        case .blob(let bytes):
            try check(sqlite3_bind_blob64(handle, index, bytes, UInt64(bytes.count), Self.copyBytes))
        }
    }

    package func bind(_ integer: Int64, at index: Int32) throws {
        try check(sqlite3_bind_int64(handle, index, integer))
    }

    package func bind(_ text: String, at index: Int32) throws {
        // The length is explicit because Swift strings may contain NUL.
        let length = UInt64(text.utf8.count)
        try check(
            text.withCString { sqlite3_bind_text64(handle, index, $0, length, Self.copyBytes, UInt8(SQLITE_UTF8)) })
    }

    package func value(at column: Int32) -> SQLValue { SQLValue(sqlite3_column_value(handle, column)) }
    package func integer(at column: Int32) -> Int64 { sqlite3_column_int64(handle, column) }

    package func text(at column: Int32) -> String {
        let start = sqlite3_column_text(handle, column)
        let bytes = UnsafeBufferPointer(start: start, count: Int(sqlite3_column_bytes(handle, column)))
        return String(decoding: bytes, as: UTF8.self)
    }

    private var lastError: SQLiteError { SQLiteError(lastOf: sqlite3_db_handle(handle), sql: sql) }

    private func check(_ code: Int32) throws {
        guard code == SQLITE_OK else { throw lastError }
    }
}
