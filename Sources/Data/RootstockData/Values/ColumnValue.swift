import RootstockSQLite

/// How an attribute's values are written to its column. The raw values are part of the file format.
package enum ColumnEncoding: String, Codable, Sendable {
    case bool, integer, real, text, date, data, uuid, url, decimal, json, transformed

    /// Whether a value may go to an external file. Numbers, dates and identifiers are never large.
    package var canBeExternal: Bool { [.data, .text, .json, .transformed].contains(self) }

    package var declaredType: String {
        switch self {
        case .bool, .integer: "INTEGER"
        case .real, .date: "REAL"
        case .text, .url, .decimal, .json: "TEXT"
        case .data, .uuid, .transformed: "BLOB"
        }
    }
}

/// A type that SQLite holds without `Codable`.
package protocol ColumnValue {
    static var encoding: ColumnEncoding { get }
    /// What a property reads when it has no value at all.
    static var placeholder: Self { get }
    /// Returns nil when the column holds something that is not a value of this type.
    init?(column: SQLValue)
    var column: SQLValue { get }
}

extension ColumnValue where Self: FixedWidthInteger {
    package static var encoding: ColumnEncoding { .integer }
    package static var placeholder: Self { 0 }

    package init?(column: SQLValue) {
        switch column {
        case .integer(let integer): self.init(exactly: integer)
        // Another build may declare the attribute as a real number.
        case .real(let real): self.init(exactly: real)
        case .blob(let bytes) where bytes.count == 8:
            self.init(exactly: bytes.reduce(UInt64(0)) { $0 << 8 | UInt64($1) })
        default: return nil
        }
    }

    /// An unsigned value beyond `Int64.max` is a big-endian blob, which SQLite sorts after every integer.
    package var column: SQLValue {
        Int64(exactly: self).map(SQLValue.integer) ?? .blob(withUnsafeBytes(of: bigEndian, Array.init))
    }
}

extension Int: ColumnValue {}
extension Int8: ColumnValue {}
extension Int16: ColumnValue {}
extension Int32: ColumnValue {}
extension Int64: ColumnValue {}
extension UInt: ColumnValue {}
extension UInt8: ColumnValue {}
extension UInt16: ColumnValue {}
extension UInt32: ColumnValue {}
extension UInt64: ColumnValue {}

extension ColumnValue where Self: BinaryFloatingPoint {
    package static var encoding: ColumnEncoding { .real }
    package static var placeholder: Self { 0 }

    package init?(column: SQLValue) {
        switch column {
        case .real(let real): self.init(real)
        case .integer(let integer): self.init(integer)
        case .text("NaN"): self = .nan
        default: return nil
        }
    }

    /// SQLite would turn NaN into NULL, which means nil.
    package var column: SQLValue { isNaN ? .text("NaN") : .real(Double(self)) }
}

extension Double: ColumnValue {}
extension Float: ColumnValue {}
extension CGFloat: ColumnValue {}

extension Bool: ColumnValue {
    package static var encoding: ColumnEncoding { .bool }
    package static var placeholder: Self { false }

    package init?(column: SQLValue) {
        guard column == .integer(0) || column == .integer(1) else { return nil }
        self = column == .integer(1)
    }

    package var column: SQLValue { .integer(self ? 1 : 0) }
}

extension String: ColumnValue {
    package static var encoding: ColumnEncoding { .text }
    package static var placeholder: Self { "" }

    package init?(column: SQLValue) {
        switch column {
        case .text(let text): self = text
        case .blob(let bytes): self.init(validating: bytes, as: UTF8.self)
        default: return nil
        }
    }

    package var column: SQLValue { .text(self) }
}

/// Seconds since 2001, as `Date` holds them: any other epoch would round.
extension Date: ColumnValue {
    package static var encoding: ColumnEncoding { .date }
    package static var placeholder: Self { Date(timeIntervalSinceReferenceDate: 0) }

    package init?(column: SQLValue) {
        guard let seconds = Double(column: column) else { return nil }
        self.init(timeIntervalSinceReferenceDate: seconds)
    }

    package var column: SQLValue { timeIntervalSinceReferenceDate.column }
}

extension Data: ColumnValue {
    package static var encoding: ColumnEncoding { .data }
    package static var placeholder: Self { Data() }

    package init?(column: SQLValue) {
        guard let bytes = column.bytes else { return nil }
        self.init(bytes)
    }

    package var column: SQLValue { .blob([UInt8](self)) }
}

extension UUID: ColumnValue {
    package static var encoding: ColumnEncoding { .uuid }
    package static var placeholder: Self { UUID(uuid: (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)) }

    package init?(column: SQLValue) {
        guard case .blob(let bytes) = column, bytes.count == 16 else { return nil }
        self.init(uuid: bytes.withUnsafeBytes { $0.loadUnaligned(as: uuid_t.self) })
    }

    package var column: SQLValue { .blob(withUnsafeBytes(of: uuid, Array.init)) }
}

extension URL: ColumnValue {
    package static var encoding: ColumnEncoding { .url }
    package static var placeholder: Self { URL(filePath: "/dev/null") }

    package init?(column: SQLValue) {
        guard let text = String(column: column) else { return nil }
        self.init(string: text)
    }

    package var column: SQLValue { .text(absoluteString) }
}

/// Text, because a real number would lose digits.
extension Decimal: ColumnValue {
    package static var encoding: ColumnEncoding { .decimal }
    package static var placeholder: Self { 0 }

    package init?(column: SQLValue) {
        guard let text = String(column: column) else { return nil }
        if text == "NaN" { self = .nan } else { self.init(string: text) }
    }

    package var column: SQLValue { .text(description) }
}
