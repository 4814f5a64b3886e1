import RootstockSQLite

/// An SQL expression. The static functions fold what is known, so that the result reads as if written by hand.
///
/// A condition is 0 or 1 and never NULL wherever its guards hold, so that `NOT` means what `!` does.
indirect enum SQLExpression {
    case truth(Bool)
    case null
    case value(SQLValue)
    case column(alias: String, name: String)
    case infix(SQLExpression, String, SQLExpression)
    case isNotNull(SQLExpression)
    case negation(SQLExpression)
    case conjunction([SQLExpression])
    case disjunction([SQLExpression])
    case choice(SQLExpression, then: SQLExpression, otherwise: SQLExpression)
    case collated(SQLExpression, TextOrder)
    case function(String, [SQLExpression])
    case call(SwiftFunction, [SQLExpression])
    /// The right side of `IN`.
    case list([SQLValue])
    case subquery(SQLSelect)
    case exists(SQLSelect)
    /// A condition or a term that the storage layer wrote.
    case verbatim(SQL)

    /// Whether this runs an app's code, which may throw or trap on rows that Swift would not have reached.
    var mayFail: Bool {
        switch self {
        case .call(let function, let arguments): function.mayFail || arguments.contains(where: \.mayFail)
        case .infix(let left, _, let right): left.mayFail || right.mayFail
        case .isNotNull(let inner), .negation(let inner), .collated(let inner, _): inner.mayFail
        case .conjunction(let terms), .disjunction(let terms), .function(_, let terms): terms.contains(where: \.mayFail)
        case .choice(let test, let then, let otherwise): test.mayFail || then.mayFail || otherwise.mayFail
        case .subquery(let select), .exists(let select): select.filter.mayFail
        case .truth, .null, .value, .column, .list, .verbatim: false
        }
    }

    /// Whether SQLite can parse this inside a query. Its parser's stack has 100 entries, and a tree 1,000 levels.
    var isParsable: Bool { parserDepth <= 75 }

    /// An upper bound on the stack entries needed.
    private var parserDepth: Int {
        func deepest(_ terms: [SQLExpression]) -> Int { terms.lazy.map(\.parserDepth).max() ?? 0 }
        return switch self {
        case .conjunction(let terms), .disjunction(let terms): 3 + deepest(terms) + terms.count / 10
        case .infix(let left, _, let right): 3 + deepest([left, right])
        case .isNotNull(let inner), .negation(let inner), .collated(let inner, _): 2 + inner.parserDepth
        case .function(_, let arguments), .call(_, let arguments): 5 + deepest(arguments)
        case .choice(let test, let then, let otherwise): 5 + deepest([test, then, otherwise])
        case .subquery(let select), .exists(let select): 8 + deepest([select.result, select.filter])
        case .list, .verbatim: 25
        case .truth, .null, .value, .column: 3
        }
    }

    var knownTruth: Bool? {
        if case .truth(let value) = self { value } else { nil }
    }

    private var conjuncts: [SQLExpression] {
        if case .conjunction(let terms) = self { terms } else { [self] }
    }

    private var disjuncts: [SQLExpression] {
        if case .disjunction(let terms) = self { terms } else { [self] }
    }

    static func not(_ condition: Self) -> Self {
        switch condition {
        case .truth(let value): .truth(!value)
        case .negation(let inner): inner
        default: .negation(condition)
        }
    }

    static func and(_ left: Self, _ right: Self) -> Self {
        if let known = left.knownTruth { return known ? right : left }
        if let known = right.knownTruth { return known ? left : right }
        guard right.mayFail else { return .conjunction(left.conjuncts + right.conjuncts) }
        // SQLite reorders the terms of AND, but not CASE. The safe terms are repeated outside, for indexes.
        let safe = (left.conjuncts + right.conjuncts).filter { !$0.mayFail }
        return .conjunction(safe + [.choice(left, then: right, otherwise: .truth(false))])
    }

    static func or(_ left: Self, _ right: Self) -> Self {
        if let known = left.knownTruth { return known ? left : right }
        if let known = right.knownTruth { return known ? right : left }
        return right.mayFail
            ? .choice(left, then: .truth(true), otherwise: right) : .disjunction(left.disjuncts + right.disjuncts)
    }

    static func when(_ test: Self, then: Self, otherwise: Self) -> Self {
        if let known = test.knownTruth { return known ? then : otherwise }
        if let known = otherwise.knownTruth { return known ? or(not(test), then) : and(test, then) }
        if let known = then.knownTruth { return known ? or(test, otherwise) : and(not(test), otherwise) }
        return .choice(test, then: then, otherwise: otherwise)
    }
}

/// A `SELECT` of one value from one table.
struct SQLSelect {
    var result = SQLExpression.truth(true)
    let table: String
    let alias: String
    var filter: SQLExpression
}
