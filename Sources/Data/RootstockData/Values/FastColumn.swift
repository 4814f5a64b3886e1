import CSQLite
import RootstockSQLite

/// Moves the commonest types straight between a slot and SQLite.
///
/// A generic codec cannot be specialized for an app's types, and would cost more than SQLite itself does.
enum FastColumn {
    case string, int, double, bool, date, uuid

    init?(_ type: Any.Type) {
        switch ObjectIdentifier(type) {
        case ObjectIdentifier(String.self): self = .string
        case ObjectIdentifier(Int.self), ObjectIdentifier(Int64.self): self = .int
        case ObjectIdentifier(Double.self): self = .double
        case ObjectIdentifier(Bool.self): self = .bool
        case ObjectIdentifier(Date.self): self = .date
        case ObjectIdentifier(UUID.self): self = .uuid
        default: return nil
        }
    }

    /// Returns false for anything unusual, which the general codec then reads or rejects.
    @inline(__always)
    func load(_ slot: UnsafeMutableRawPointer, isOptional: Bool, from row: OpaquePointer, column: Int32) -> Bool {
        @inline(__always) func store<Value>(_ value: Value) -> Bool {
            if isOptional {
                slot.assumingMemoryBound(to: Value??.self).pointee = value
            } else {
                slot.assumingMemoryBound(to: Value?.self).pointee = value
            }
            return true
        }
        let value = sqlite3_column_value(row, column)
        switch (self, sqlite3_value_type(value)) {
        case (.string, SQLITE_TEXT):
            let start = sqlite3_value_text(value)
            let bytes = UnsafeBufferPointer(start: start, count: Int(sqlite3_value_bytes(value)))
            return store(String(decoding: bytes, as: UTF8.self))
        case (.int, SQLITE_INTEGER): return store(Int(sqlite3_value_int64(value)))
        case (.double, SQLITE_FLOAT): return store(sqlite3_value_double(value))
        case (.date, SQLITE_FLOAT): return store(Date(timeIntervalSinceReferenceDate: sqlite3_value_double(value)))
        case (.bool, SQLITE_INTEGER):
            let integer = sqlite3_value_int64(value)
            return (integer == 0 || integer == 1) && store(integer == 1)
        case (.uuid, SQLITE_BLOB):
            guard let bytes = sqlite3_value_blob(value), sqlite3_value_bytes(value) == 16 else { return false }
            return store(UUID(uuid: bytes.loadUnaligned(as: uuid_t.self)))
        default: return false
        }
    }

    /// Returns false for nil, NaN, a missing value or a failure, which the general codec then binds or reports.
    @inline(__always)
    func bind(
        _ slot: UnsafeMutableRawPointer, isOptional: Bool, to statement: OpaquePointer, at index: Int32,
        texts: inout TextArena
    ) -> Bool {
        @inline(__always) func bind<Value>(_ body: (Value) -> Int32) -> Bool {
            let value: Value? =
                isOptional
                ? slot.assumingMemoryBound(to: Value??.self).pointee ?? nil
                : slot.assumingMemoryBound(to: Value?.self).pointee
            return value.map(body) == SQLITE_OK
        }
        @inline(__always) func bindReal(_ real: Double) -> Int32 {
            real.isNaN ? SQLITE_MISMATCH : sqlite3_bind_double(statement, index, real)
        }
        switch self {
        case .string:
            return bind { (text: String) in
                let length = text.utf8.count
                return text.withCString { start in
                    let copy = texts.add(start, length: length)
                    return sqlite3_bind_text64(
                        statement, index, copy ?? start, UInt64(length), copy == nil ? Statement.copyBytes : nil,
                        UInt8(SQLITE_UTF8))
                }
            }
        case .int: return bind { (integer: Int) in sqlite3_bind_int64(statement, index, Int64(integer)) }
        case .bool: return bind { (flag: Bool) in sqlite3_bind_int64(statement, index, flag ? 1 : 0) }
        case .double: return bind(bindReal)
        case .date: return bind { (date: Date) in bindReal(date.timeIntervalSinceReferenceDate) }
        case .uuid:
            return bind { (id: UUID) in
                withUnsafeBytes(of: id.uuid) {
                    sqlite3_bind_blob(statement, index, $0.baseAddress, 16, Statement.copyBytes)
                }
            }
        }
    }
}
