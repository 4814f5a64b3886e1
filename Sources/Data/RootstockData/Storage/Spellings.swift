import RootstockRuntime
import RootstockSQLite

/// Lets an index, which compares bytes, find every string that Swift considers equal.
///
/// Text is stored as it was given. Whenever an indexed column gets text that is not in normal form C, the store
/// notes that spelling, and a search tries the normal form and each noted spelling.
package enum Spellings {
    /// The condition that an indexed text column equals `text` as Swift sees it. NULL for a NULL column.
    package static func condition(_ column: SQL, equals text: String) -> SQL {
        condition(column, isAmong: "SELECT \(normalForm(of: text))")
    }

    /// The same for any of the texts whose normal forms a query selects.
    static func condition(_ column: SQL, isAmong normalForms: SQL) -> SQL {
        "\(column) IN (\(normalForms) UNION ALL SELECT spelling FROM _rootstock_spelling WHERE normal IN (\(normalForms)))"
    }

    static func normalForm(of text: String) -> SQLValue { .text(text.differingNormalForm ?? text) }

    package static func note(_ value: SQLValue, in connection: Connection) throws {
        guard case .text(let text) = value, let normal = text.differingNormalForm else { return }
        try connection.execute("INSERT OR IGNORE INTO _rootstock_spelling VALUES (\(.text(normal)), \(value))")
    }
}
