import RootstockData
import RootstockSQLite

/// Reading a store a page and a value at a time.
extension BareStore {
    /// Must come before a search.
    package func enableSearch() throws { try installQueryFunctions(on: connection) }

    /// The keys of a model's rows, those of subclasses included, in the order of their creation.
    /// - Parameter term: What one of a row's texts must contain, in any case and with any accents, or what one of its
    ///   numbers or identifiers must be. An empty term matches every row.
    package func keys(of model: StoredModel, matching term: String, after key: Int64, limit: Int) throws -> [Int64] {
        try connection.integers(
            """
            SELECT _id FROM \(name: model.table) \
            WHERE _id > \(key) AND \(scope(of: model)) AND (\(term.isEmpty ? "1" : matches(of: term, in: model))) \
            ORDER BY _id LIMIT \(Int64(limit))
            """)
    }

    /// One attribute of one row.
    package func value(of attribute: StoredAttribute, at key: Int64, in table: String) throws -> SQLValue {
        let column = try connection.value("SELECT \(name: attribute.column) FROM \(name: table) WHERE _id = \(key)")
        return try value(column, of: attribute)
    }

    private func matches(of term: String, in model: StoredModel) -> SQL {
        let subclasses = schema.family(of: model).filter { $0.name != model.name }
        let attributes = schema.attributes(of: model) + subclasses.flatMap(\.attributes)
        let search = SQL(text: "?", arguments: [.object(SwiftFunction.searching(for: term))])
        let number = Int64(term).map(SQLValue.integer) ?? Double(term).map(SQLValue.real)
        let tests = attributes.filter { !$0.isExternal }.compactMap { attribute -> SQL? in
            let column: SQL = "\(name: attribute.column)"
            switch attribute.encoding {
            case .text, .url, .decimal, .json:
                return "\(raw: SwiftFunction.Name.search.rawValue)(\(search), \(column), \(.text(term)))"
            case .integer, .real: return number.map { "\(column) = \($0)" }
            case .uuid: return UUID(uuidString: term).map { "\(column) = \($0.column)" }
            case .bool, .date, .data, .transformed: return nil
            }
        }
        return tests.isEmpty ? "0" : tests.joined(separator: " OR ")
    }
}
