import RootstockData
import RootstockSQLite

/// Stored values as a developer would write them.
enum ValueText {
    /// The dates from the year 1 to 9999, as seconds since 2001.
    private static let calendarRange = -63_114_076_800.0...252_423_993_599.0

    /// A value that does not fit its encoding shows as what it is.
    /// - Parameter limit: The most characters of a text to show.
    static func text(_ value: SQLValue, as encoding: ColumnEncoding, limit: Int) -> String {
        switch (value, encoding) {
        case (.null, _): return "nil"
        case (.integer(0), .bool): return "false"
        case (.integer(1), .bool): return "true"
        case (.real(let seconds), .date) where calendarRange.contains(seconds):
            return Date(timeIntervalSinceReferenceDate: seconds).formatted(.iso8601.dateTimeSeparator(.space))
        case (.blob(let bytes), .uuid) where bytes.count == 16:
            return bytes.withUnsafeBytes { UUID(uuid: $0.loadUnaligned(as: uuid_t.self)).uuidString }
        case (.blob(let bytes), .integer) where bytes.count == 8:
            return String(bytes.reduce(UInt64(0)) { $0 << 8 | UInt64($1) })
        case (.integer(let integer), _): return String(integer)
        case (.real(let real), _): return String(real)
        case (.blob(let bytes), _): return bytes.count == 1 ? "1 byte" : "\(bytes.count.formatted()) bytes"
        case (.text(let text), _):
            let start = text.prefix(limit)
            return start + (start.endIndex < text.endIndex ? "…" : "")
        }
    }

    static func line(_ value: SQLValue, as encoding: ColumnEncoding) -> String {
        text(value, as: encoding, limit: 80).split(whereSeparator: \.isNewline).joined(separator: " ")
    }
}
