import RootstockData

/// The table within a file, known by the line that names the most of a model's columns.
struct CSVTable {
    struct Row {
        let line: Int
        /// Those that are not empty.
        let cells: [CSVColumn: String]
        /// The first column that the row is too short to have a cell in.
        let firstAbsentColumn: CSVColumn?
    }

    private static let searchedLines = 50

    let separator: UInt8
    let headerLine: Int
    let headings: [String]
    /// Nil under a heading that names nothing.
    let columns: [CSVColumn?]
    private let body: CSVReader

    init(_ text: String, columns known: [CSVColumn]) throws {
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
            throw ExchangeProblem(
                "It has no header. One of its first lines must name some of these columns: "
                    + known.map(\.name).joined(separator: ", ") + ".")
        }
        let found = best.columns.compactMap { $0 }
        if let repeated = found.first(where: { column in found.count { $0 == column } > 1 }) {
            throw ExchangeProblem("two columns stand for \(repeated.name).", line: best.headerLine)
        }
        self = best
    }

    private init?(at start: CSVReader, separator: UInt8, known: [CSVColumn]) {
        var reader = start
        guard let headings = try? reader.next(), headings.count < 5_000 else { return nil }
        columns = headings.map { $0.utf8.count < 200 ? CSVColumn.named($0, among: known) : nil }
        guard columns.contains(where: { $0 != nil }) else { return nil }
        (self.separator, self.headings, headerLine, body) = (separator, headings, start.line, reader)
    }

    /// Goes through the rows that are not empty, and gives a line to the problem that `visit` throws.
    func forEachRow(_ visit: (Row) throws -> Void) throws {
        var reader = body
        while case let line = reader.line, let cells = try reader.next() {
            // Files that were joined together repeat their header.
            if cells.allSatisfy(\.isEmpty) || (cells == headings && cells.count > 1) { continue }
            try ExchangeProblem.at(line: line) {
                guard cells.dropFirst(columns.count).allSatisfy(\.isEmpty) else {
                    throw ExchangeProblem(
                        "it has \(cells.count) cells, and the header has \(columns.count). "
                            + "Put quotes around a cell that has the separator in it.")
                }
                var named: [CSVColumn: String] = [:]
                for case (let column?, let cell) in zip(columns, cells) where !cell.isEmpty { named[column] = cell }
                let absent = columns.dropFirst(cells.count).compactMap { $0 }
                try visit(Row(line: line, cells: named, firstAbsentColumn: absent.first))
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
