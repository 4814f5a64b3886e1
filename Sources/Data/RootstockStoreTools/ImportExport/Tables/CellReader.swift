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
    private let options: TableImport.Options
    private let patterns = DateSpelling.Patterns()
    /// The orders under which every date so far is one, by whether the dates have full stops.
    private var orders: [Bool: Set<DateOrder>] = [:]
    private var currency = ""
    private var list = ListSpelling()
    /// The reader of a list's items, if they are of a built-in type. It is in an array because a struct cannot contain itself.
    private var itemReaders: [CellReader] = []

    init(_ attribute: StoredAttribute, options: TableImport.Options) {
        self.attribute = attribute
        self.options = options
        guard var item = attribute.shape?.element?.attribute else { return }
        item.name = "an item of \(attribute.name)"
        itemReaders = [CellReader(item, options: options)]
    }

    mutating func survey(_ cell: String) {
        let text = Self.trimmed(cell)
        if attribute.shape?.element != nil {
            list.survey(text)
        } else if [.integer, .real, .decimal].contains(attribute.encoding) {
            let readings = NumberSpelling(text).readings
            if readings.count == 1 { neededMarks.formUnion(readings.keys) }
        } else if attribute.encoding == .date, attribute.value(for: text) == nil {
            let spelling = DateSpelling(text, zone: options.timeZone, patterns: patterns)
            guard !spelling.readings.isEmpty else { return }
            orders[spelling.hasFullStops, default: [.dmy, .mdy]].formIntersection(spelling.readings.keys)
        }
    }

    /// - Parameter isNew: Whether the row is being added, so that a required attribute without a cell gets its default.
    mutating func value(of cell: String?, isNew: Bool = false) throws -> SQLValue {
        let text = attribute.encoding == .text ? FormulaGuard.unguarding(cell ?? "") : Self.trimmed(cell ?? "")
        let hasBlanks = ![.text, .json, .data, .transformed, .url].contains(attribute.encoding)
        if cell == nil || (hasBlanks && Self.blanks.contains(text.lowercased())) {
            if attribute.isOptional { return .null }
            if attribute.shape?.element != nil { return .text("[]") }
            if !["String", "Data"].contains(attribute.type) {
                guard isNew, let value = attribute.defaultValue else {
                    throw FileProblem("\(attribute.name) is required, but has no value.")
                }
                notes.insert("Empty cells of \(attribute.name) got its default value.")
                return value
            }
        }
        if let shape = attribute.shape { return try value(of: text, as: shape) }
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

    /// The value of one of the app's own types, which the app must be able to read.
    private mutating func value(of text: String, as shape: ValueShape) throws -> SQLValue {
        var json = shape.json(ofCaseNamed: text) ?? (attribute.encoding == .json ? JSONText.compact(text) : nil)
        if let element = shape.element,
            json.flatMap(ListSpelling.elements)?.allSatisfy({ element.expectation(failedBy: $0) == nil }) != true
        {
            json =
                "[" + (try list.items(in: text).map { try self.json(ofItem: $0, as: element) }.joined(separator: ","))
                + "]"
        }
        let value = json.flatMap { JSONValue(.text($0)) } ?? .scalar(JSONText.string(text))
        if let expected = shape.expectation(failedBy: value) { throw attribute.misfit(text, expecting: expected) }
        let plain = attribute.encoding == .json ? json : json.map { JSONText.string(in: $0) ?? $0 }
        guard let column = attribute.value(for: plain ?? text) else { throw attribute.misfit(text) }
        return column
    }

    private mutating func json(ofItem item: String, as shape: ValueShape) throws -> String {
        guard let encoding = shape.encoding, !itemReaders.isEmpty else {
            return shape.json(ofCaseNamed: item) ?? JSONText.compact(item) ?? JSONText.string(item)
        }
        itemReaders[0].mark = mark
        defer { notes.formUnion(itemReaders[0].notes) }
        return JSONText.value(try itemReaders[0].value(of: FormulaGuard.guarding(item)), encoding: encoding)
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
                throw FileProblem("\(attribute.name) has amounts in both \(currency) and \(spelling.currency).")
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
        throw FileProblem(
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
            throw FileProblem(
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
