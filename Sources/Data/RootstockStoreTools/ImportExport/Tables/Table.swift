import RootstockData

/// Rows of one model in another program's file, whatever its format.
protocol Table {
    var headings: [String] { get }
    /// Nil under a heading that names nothing.
    var columns: [TableColumn?] { get }
    /// The decimal mark that the file's format suggests, if any.
    var usualMark: DecimalMark? { get }
    /// What the reader should know of how the file was read.
    var notes: [String] { get }

    /// Goes through the rows that are not empty, and gives a line to the problem that `visit` throws.
    func forEachRow(_ visit: (TableRow) throws -> Void) throws
}

struct TableRow {
    let line: Int
    /// Those that are not empty, spelled as a CSV export spells them.
    let cells: [TableColumn: String]
    /// The columns that the row has no cell in, not even an empty one.
    let absentColumns: [TableColumn]
    /// Every cell, also those of the columns that are left out, if the file may have rows that only sum others up.
    var spreadsheetCells: [String] = []
    /// Whether the line above is empty.
    var followsGap = false
}

extension Table {
    func checkColumnsAreDistinct(line: Int) throws {
        let found = columns.compactMap { $0?.property ?? $0?.name }
        guard let repeated = found.first(where: { name in found.count { $0 == name } > 1 }) else { return }
        throw FileProblem("two columns stand for \(repeated). Leave one out with --map 'HEADING='.", line: line)
    }
}
