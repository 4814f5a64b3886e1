import RootstockData

/// The table within a file, known by the line that names the most of a model's columns.
struct CSVTable: Table {
    private static let searchedLines = 50

    private let separator: UInt8
    private let headerLine: Int
    let headings: [String]
    let columns: [TableColumn?]
    private let body: CSVReader

    /// Where commas separate, nobody writes them for decimals.
    var usualMark: DecimalMark? { separator == UInt8(ascii: ",") && headings.count > 1 ? .point : nil }
    var notes: [String] {
        headerLine > 1 ? ["The header is on line \(headerLine). What is above it was left out."] : []
    }

    init(_ text: String, headings known: Headings) throws {
        let bytes = Array(text.utf8)
        var best: Self?
        for separator in ",;\t|".utf8 {
            var reader = CSVReader(bytes[...], separator: separator)
            repeat {
                guard let table = Self(at: reader, separator: separator, known: known) else { continue }
                if table.isLikelier(than: best) { best = table }
            } while reader.line < Self.searchedLines && reader.skipLine()
        }
        guard let best else {
            throw FileProblem(
                "It has no header. One of its first lines must name some of these columns: "
                    + known.plainColumns.map(\.name).joined(separator: ", ")
                    + ". Or say which is which with --map 'HEADING=property'.")
        }
        try best.checkColumnsAreDistinct(line: best.headerLine)
        self = best
    }

    private init?(at start: CSVReader, separator: UInt8, known: Headings) {
        var reader = start
        guard let headings = try? reader.next(), headings.count < 5_000 else { return nil }
        columns = headings.map(known.column)
        guard columns.contains(where: { $0 != nil }) else { return nil }
        (self.separator, self.headings, headerLine, body) = (separator, headings, start.line, reader)
    }

    func forEachRow(_ visit: (TableRow) throws -> Void) throws {
        var reader = body
        var followsGap = false
        while case let line = reader.line, let cells = try reader.next()?.map(FormulaGuard.unwrapping) {
            let isGap = cells.allSatisfy(\.isEmpty)
            defer { followsGap = isGap }
            // Files that were joined together repeat their header, and one that was pasted from Markdown has a fence.
            if isGap || (cells == headings && cells.count > 1) || cells == ["```"] { continue }
            try FileProblem.at(line: line) {
                guard cells.dropFirst(columns.count).allSatisfy(\.isEmpty) else {
                    throw FileProblem(
                        "it has \(cells.count) cells, and the header has \(columns.count). "
                            + "Put quotes around a cell that has the separator in it.")
                }
                var named: [TableColumn: String] = [:]
                for case (let column?, let cell) in zip(columns, cells) where !cell.isEmpty { named[column] = cell }
                let absent = columns.dropFirst(cells.count).compactMap { $0 }
                try visit(
                    TableRow(
                        line: line, cells: named, absentColumns: absent, spreadsheetCells: cells, followsGap: followsGap
                    ))
            }
        }
    }

    private func isLikelier(than other: Self?) -> Bool {
        guard let other else { return true }
        func score(_ table: Self) -> (Int, Int, Int) {
            (Set(table.columns.compactMap { $0 }).count, -table.headerLine, table.headings.count)
        }
        return score(self) > score(other)
    }
}
