import RootstockData

/// Finds the rows of a spreadsheet that sum up those above them.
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

    /// The label of each, by line.
    var totals: [Int: String] { found.merging(ending.map { [$0.line: $0.label] } ?? [:]) { first, _ in first } }

    mutating func survey(_ cells: [String], line: Int, mayBeTotals: Bool) {
        let numbers = cells.map { NumberSpelling($0).readings.compactMapValues(Double.init) }
        let filled = Set(cells.indices.filter { !cells[$0].isEmpty })
        let label = cells.indices.first { filled.contains($0) && numbers[$0].isEmpty }.map { cells[$0] }
        let words = (label ?? "").lowercased().split { !$0.isLetter }.map(String.init)
        let hasWord = words.contains(where: Self.words.contains)
        let isOnlyWord =
            hasWord && words.allSatisfy { Self.words.contains($0) || ["grand", "sub", "sous"].contains($0) }
        let isSparse = alwaysFilled?.isSubset(of: filled) == false
        let addsUp = cells.indices.contains { cells[$0].uppercased().hasPrefix("=SUM(") || isSum(numbers[$0], in: $0) }
        ending = nil
        if mayBeTotals, rowCount > 0, addsUp, isOnlyWord || (hasWord && isSparse) {
            found[line] = label
            sinceLastTotal = [:]
            return
        }
        if mayBeTotals, rowCount > 1, (isOnlyWord && isSparse) || (addsUp && (hasWord || (isSparse && label == nil))) {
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
