import RootstockData

/// Keeps spreadsheets from running a cell, by an apostrophe in front that an import takes off again.
enum FormulaGuard {
    private static let starts = Set("=+-@\t\r\n＝＋－＠".unicodeScalars)

    /// An empty text gets one too, which tells it from nil.
    static func guarding(_ text: String) -> String { isNeeded(text.unicodeScalars[...]) ? "'" + text : text }

    static func unguarding(_ cell: String) -> String {
        let rest = cell.unicodeScalars.dropFirst()
        return cell.unicodeScalars.first == "'" && isNeeded(rest) ? String(rest) : cell
    }

    /// Other programs write `="0123"`, so that a spreadsheet keeps the zero.
    static func unwrapping(_ cell: String) -> String {
        guard cell.utf8.starts(with: #"=""#.utf8), let inner = cell.wholeMatch(of: /="((?:[^"]|"")*)"/)?.1 else {
            return cell
        }
        return inner.isEmpty ? "" : guarding(inner.replacing(#""""#, with: #"""#).description)
    }

    private static func isNeeded(_ text: Substring.UnicodeScalarView) -> Bool {
        let first = text.first { starts.contains($0) || !($0 == "'" || $0.value < 0x20 || $0.properties.isWhitespace) }
        return first.map(starts.contains) ?? true
    }
}
