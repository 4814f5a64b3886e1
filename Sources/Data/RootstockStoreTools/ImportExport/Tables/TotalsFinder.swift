import RootstockData

/// Finds the rows of a spreadsheet that sum up those above them, and the remarks below its table.
struct TotalsFinder {
    private static let words: Set = [
        "total", "totals", "subtotal", "subtotals", "sum", "summe", "gesamt", "gesamtsumme", "zwischensumme", "somme",
        "totale",
        "totales", "totaal", "totalt", "suma", "soma", "summa", "razem", "итого", "всего", "合計", "合计", "总计", "합계",
    ]

    /// A column's sums under each decimal mark, since the file's is not known yet.
    private typealias Sums = [DecimalMark: Double]

    /// By line, what each row that was found is called.
    private var found: [Int: String] = [:]
    private var overall: [Int: Sums] = [:]
    private var sinceLastTotal: [Int: Sums] = [:]
    private var rowCount = 0
    /// The columns in which every row so far has a cell.
    private var alwaysFilled: Set<Int>?
    /// A row that is taken for totals only if no other follows it.
    private var ending: (line: Int, label: String)?

    /// Whether every row so far has several cells, so that a line with one stands out.
    private var isDense = true

    /// By line, the lone cells that end the file after an empty line.
    private(set) var remarks: [Int: String] = [:]

    /// The label of each, by line.
    var totals: [Int: String] { found.merging(ending.map { [$0.line: $0.label] } ?? [:]) { first, _ in first } }

    mutating func survey(_ row: TableRow, mayBeTotals: Bool) {
        let (cells, line) = (row.spreadsheetCells, row.line)
        let isLone = cells.count { !$0.isEmpty } == 1
        if isLone, isDense, mayBeTotals, rowCount > 0, row.followsGap || !remarks.isEmpty {
            remarks[line] = cells.joined()
            return
        }
        isDense = isDense && !isLone && remarks.isEmpty
        remarks = [:]
        let numbers = cells.map { NumberSpelling($0).readings.compactMapValues(Double.init) }
        let filled = Set(cells.indices.filter { !cells[$0].isEmpty })
        let label = cells.indices.first { filled.contains($0) && numbers[$0].isEmpty }.map { cells[$0] }
        let words = (label ?? "").lowercased().split { !$0.isLetter }.map(String.init)
        let hasWord = words.contains(where: Self.words.contains)
        let isOnlyWord =
            hasWord && words.allSatisfy { Self.words.contains($0) || ["grand", "sub", "sous"].contains($0) }
        let isSparse = alwaysFilled?.isSubset(of: filled) == false
        let sumCount = cells.indices.count { cells[$0].uppercased().hasPrefix("=SUM(") || isSum(numbers[$0], in: $0) }
        let addsUp = sumCount > 0
        ending = nil
        if mayBeTotals, rowCount > 0, addsUp, isOnlyWord || (hasWord && isSparse) {
            found[line] = label
            sinceLastTotal = [:]
            return
        }
        // One column may add up by chance, in a row such as that of "Total Recall".
        let isLikely = (isOnlyWord && isSparse) || (hasWord && sumCount > 1) || (addsUp && isSparse && label == nil)
        if mayBeTotals, rowCount > 1, isLikely {
            ending = (line, label ?? "")
        }
        rowCount += 1
        alwaysFilled = alwaysFilled?.intersection(filled) ?? filled
        for (column, readings) in numbers.enumerated() where !readings.isEmpty {
            overall[column, default: [:]].merge(readings, uniquingKeysWith: +)
            sinceLastTotal[column, default: [:]].merge(readings, uniquingKeysWith: +)
        }
    }

    /// A spreadsheet adds the exact numbers and shows rounded ones.
    private func isSum(_ readings: Sums, in column: Int) -> Bool {
        readings.contains { mark, number in
            [overall, sinceLastTotal].contains { sums in
                guard number != 0, let sum = sums[column]?[mark] else { return false }
                let isWhole = sum == sum.rounded() && number == number.rounded()
                return abs(sum - number) <= (isWhole ? 0 : 0.005 * Double(rowCount + 1))
            }
        }
    }
}
