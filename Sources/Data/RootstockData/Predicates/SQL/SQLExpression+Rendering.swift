import RootstockSQLite

extension SQLExpression {
    /// Longer lists are bound as one object, because SQLite limits the number of parameters.
    private static let inlineListLimit = 64

    var sql: SQL {
        switch self {
        case .truth(let value): value ? "1" : "0"
        case .null: "NULL"
        case .value(let value): "\(value)"
        case .column(let alias, let name): "\(raw: alias).\(name: name)"
        case .infix(let left, let symbol, let right): "\(left.operand) \(raw: symbol) \(right.operand)"
        case .isNotNull(let inner): "\(inner.operand) IS NOT NULL"
        case .negation(.isNotNull(let inner)): "\(inner.operand) IS NULL"
        case .negation(let inner): "NOT \(inner.operand)"
        case .conjunction(let terms): terms.map(\.term).joined(separator: " AND ")
        case .disjunction(let terms): terms.map(\.term).joined(separator: " OR ")
        case .choice(let test, let then, let otherwise):
            "CASE WHEN \(test.sql) THEN \(then.sql) ELSE \(otherwise.sql) END"
        case .collated(let inner, let order): "\(inner.operand) COLLATE \(raw: order.collationName)"
        case .function(let name, let arguments): "\(raw: name)(\(arguments.map(\.sql).joined(separator: ", ")))"
        case .call(let function, let arguments):
            "\(raw: function.name.rawValue)(\(([SQL(object: function)] + arguments.map(\.sql)).joined(separator: ", ")))"
        case .list(let values) where values.count <= Self.inlineListLimit:
            "(\(values.map { "\($0)" as SQL }.joined(separator: ", ")))"
        case .list(let values): "(\(Self.select(values)))"
        case .subquery(let select): "(\(select.sql))"
        case .exists(let select): "EXISTS (\(select.sql))"
        case .verbatim(let sql): sql
        }
    }

    /// A `SELECT` of any number of values of any kind. The JSON array only supplies their positions.
    static func select(_ values: [SQLValue]) -> SQL {
        let positions = "[" + repeatElement("0", count: values.count).joined(separator: ",") + "]"
        let element = call(.elements(of: values), [.column(alias: "json_each", name: "key")])
        return "SELECT \(element.sql) FROM json_each(\(.text(positions)))"
    }

    /// As a term of AND or OR.
    private var term: SQL {
        switch self {
        case .conjunction, .disjunction: "(\(sql))"
        default: sql
        }
    }

    /// As the operand of any other operator.
    private var operand: SQL {
        switch self {
        case .infix, .isNotNull, .negation, .conjunction, .disjunction, .verbatim: "(\(sql))"
        default: sql
        }
    }
}

extension SQLSelect {
    fileprivate var sql: SQL { "SELECT \(result.sql) FROM \(name: table) AS \(raw: alias) WHERE \(filter.sql)" }
}

extension SQL {
    fileprivate init(object: AnyObject) {
        self.init(text: "?", arguments: [.object(object)])
    }
}
