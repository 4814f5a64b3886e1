import RootstockData
import RootstockSQLite

/// Stored values as a developer would write them.
enum ShownValue {
    /// - Parameter limit: The most characters of a text to show.
    static func text(_ value: SQLValue, as encoding: ColumnEncoding, limit: Int) -> String {
        if value == .null { return "nil" }
        if [.data, .transformed].contains(encoding), let bytes = value.bytes {
            return bytes.count == 1 ? "1 byte" : "\(bytes.count.formatted()) bytes"
        }
        guard let text = ValueText.text(of: value, as: encoding) else { return "Unreadable: \(value.kindName)" }
        let start = text.prefix(limit)
        return start + (start.endIndex < text.endIndex ? "…" : "")
    }

    static func line(_ value: SQLValue, as encoding: ColumnEncoding) -> String {
        text(value, as: encoding, limit: 80).split(whereSeparator: \.isNewline).joined(separator: " ")
    }
}
