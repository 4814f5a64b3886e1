import RootstockData
import RootstockSQLite

/// Catches misspelt cases of an enumeration. The store does not list its cases, so those that its rows have must do.
struct RawValues {
    /// A type with more values is no enumeration.
    private static let limit = 100

    private(set) var notes: [String] = []
    private let attribute: StoredAttribute
    private let stored: [SQLValue]
    private var added: [SQLValue] = []

    init(of attribute: StoredAttribute, in table: String, on connection: Connection) throws {
        self.attribute = attribute
        stored = try connection.rows(
            "SELECT DISTINCT \(name: attribute.column) FROM \(name: table) LIMIT \(Int64(Self.limit))"
        ) { $0.value(at: 0) }
    }

    /// - Parameter isExported: Whether an app has written the file's values, which may then differ only in case.
    mutating func admit(_ value: SQLValue, isExported: Bool) throws {
        guard stored.count + added.count < Self.limit, !stored.contains(value), !added.contains(value) else { return }
        func text(_ value: SQLValue) -> String { ValueText.text(of: value, as: attribute.encoding) ?? "" }
        let others = isExported ? stored : stored + added
        if let alike = others.first(where: { $0 != .null && text($0).lowercased() == text(value).lowercased() }) {
            throw ExchangeProblem(
                "\(attribute.name) is \(text(value).excerpt), which other rows spell \(text(alike).excerpt).")
        }
        added.append(value)
        notes.append(
            "No row had \(text(value).excerpt) as its \(attribute.name). The app's \(attribute.type) must have it.")
    }
}
