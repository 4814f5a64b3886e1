import RootstockData
import RootstockSQLite

/// Turns one attribute's cells into values. It first surveys them all, since one cell can show how to read the others.
struct CellReader {
    private static let blanks: Set = ["", "null", "nil", "n/a", "na", "#n/a", "none", "-", "–", "—", "\\n"]
    private static let truths: Set = ["true", "yes", "y", "t", "1", "x", "on", "wahr", "ja", "vrai", "oui", "sí", "✓"]
    private static let untruths: Set = ["false", "no", "n", "f", "0", "off", "falsch", "nein", "faux", "non"]

    /// The decimal marks that some number needs.
    private(set) var neededMarks: Set<DecimalMark> = []
    /// The mark for a number that has two readings.
    var mark: DecimalMark?
    private(set) var notes: Set<String> = []
    private let attribute: StoredAttribute
    private let options: CSVImport.Options
    private let patterns = DateSpelling.Patterns()
    /// The orders under which every date so far is one, by whether the dates have full stops.
    private var orders: [Bool: Set<DateOrder>] = [:]
    private var currency = ""

    init(_ attribute: StoredAttribute, options: CSVImport.Options) {
        self.attribute = attribute
        self.options = options
    }

    mutating func survey(_ cell: String) {
        let text = Self.trimmed(cell)
        if [.integer, .real, .decimal].contains(attribute.encoding) {
            let readings = NumberSpelling(text).readings
            if readings.count == 1 { neededMarks.formUnion(readings.keys) }
        } else if attribute.encoding == .date, attribute.value(for: text) == nil {
            let spelling = DateSpelling(text, zone: options.timeZone, patterns: patterns)
            guard !spelling.readings.isEmpty else { return }
            orders[spelling.hasFullStops, default: [.dmy, .mdy]].formIntersection(spelling.readings.keys)
        }
    }

    mutating func value(of cell: String?) throws -> SQLValue {
        let text = attribute.encoding == .text ? FormulaGuard.unguarding(cell ?? "") : Self.trimmed(cell ?? "")
        let hasBlanks = ![.text, .json, .data, .transformed, .url].contains(attribute.encoding)
        if cell == nil || (hasBlanks && Self.blanks.contains(text.lowercased())) {
            if attribute.isOptional { return .null }
            guard ["String", "Data"].contains(attribute.type) else {
                throw ExchangeProblem("\(attribute.name) is required, but has no value.")
            }
        }
        let value: SQLValue? =
            switch attribute.encoding {
            case .bool: truth(text.lowercased())
            case .integer, .real, .decimal: try number(text)
            case .date: try attribute.value(for: text) ?? date(text)
            case .uuid: attribute.value(for: text.trimmingCharacters(in: ["{", "}"]))
            case .url: attribute.value(for: URL(string: text)?.absoluteString ?? text)
            default: attribute.value(for: text)
            }
        guard let value else { throw attribute.misfit(text) }
        return value
    }

    private static func trimmed(_ cell: String) -> String {
        FormulaGuard.unguarding(cell).trimmingCharacters(in: .whitespacesAndNewlines)
    }

    private func truth(_ word: String) -> SQLValue? {
        Self.truths.contains(word) ? .integer(1) : Self.untruths.contains(word) ? .integer(0) : nil
    }

    private mutating func number(_ text: String) throws -> SQLValue? {
        let spelling = NumberSpelling(text)
        guard !spelling.readings.isEmpty else { return attribute.value(for: text) }
        if !spelling.currency.isEmpty {
            guard currency.isEmpty || currency == spelling.currency else {
                throw ExchangeProblem("\(attribute.name) has amounts in both \(currency) and \(spelling.currency).")
            }
            currency = spelling.currency
            notes.insert("The \(currency) in \(attribute.name) was left out.")
        }
        if let given = options.decimalMark { return spelling.readings[given].flatMap(attribute.value) }
        let values = spelling.readings.compactMapValues(attribute.value)
        if Set(spelling.readings.values).count == 1 { return values.values.first }
        if let mark {
            if neededMarks.isEmpty {
                notes.insert("The numbers in \(attribute.name) were read with a decimal \(mark).")
            }
            return values[mark]
        }
        if Set(values.values).count < 2 { return values.values.first }
        throw ExchangeProblem(
            "\(attribute.name) is \(text.excerpt), which may be \(spelling.readings.values.sorted().joined(separator: " or ")). "
                + "Say which with --decimal point or --decimal comma.")
    }

    private func allowedOrders(for spelling: DateSpelling) -> Set<DateOrder> {
        if let given = options.dateOrder { return [given] }
        guard let fitting = orders[spelling.hasFullStops], !fitting.isEmpty else { return [.dmy, .mdy] }
        // No country writes the month first with full stops, though some people do.
        return spelling.hasFullStops && fitting.contains(.dmy) ? [.dmy] : fitting
    }

    private mutating func date(_ text: String) throws -> SQLValue? {
        let spelling = DateSpelling(text, zone: options.timeZone, patterns: patterns)
        let readings = Set(allowedOrders(for: spelling).compactMap { spelling.readings[$0] })
        guard readings.count < 2 else {
            throw ExchangeProblem(
                "\(attribute.name) is \(text.excerpt), where the day or the month may come first. "
                    + "Say which with --dates dmy or --dates mdy.")
        }
        if spelling.lacksCentury { notes.insert("Two-digit years in \(attribute.name) were read as 1950 to 2049.") }
        if spelling.lacksZone {
            notes.insert("Times without a zone in \(attribute.name) were read as in \(options.timeZone.identifier).")
        }
        return readings.first.map(SQLValue.real)
    }
}
