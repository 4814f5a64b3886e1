import RootstockSQLite

extension Translator {
    /// An operation in SQL's own terms, or nil if SQL would not give Swift's answer.
    func operation(
        _ kind: _PredicateOperator, _ operands: [Operand], _ function: @escaping PredicateNode.Function, type: Any.Type
    ) -> Operand? {
        guard let left = operands.first, let right = operands.last else { return nil }
        switch kind {
        case .cast:
            guard let target = wrappedType(of: type) as? any PersistentModel.Type,
                case .model(let row) = left.parts.value
            else { return nil }
            return .choosing(left.parts.isPresent, then: row.cast(to: target), otherwise: Operand.none)
        case .rawValue:
            guard case .scalar(let stored) = left, stored.type is any RawRepresentable.Type,
                let rawType = type as? any ColumnValue.Type, rawType.encoding == stored.encoding
            else { return nil }
            var raw = Scalar(stored.expression, of: rawType)
            raw.source = stored.source
            return .scalar(raw)
        case .unwrap:
            return unwrapping(left, function)
        case .add, .subtract, .multiply, .divide, .remainder:
            return arithmetic(kind, left, right, type: type)
        default:
            return type == Bool.self ? test(kind, left, right, function).map(Operand.condition) : nil
        }
    }

    private func test(
        _ kind: _PredicateOperator, _ left: Operand, _ right: Operand, _ function: @escaping PredicateNode.Function
    ) -> SQLExpression? {
        switch kind {
        case .not: left.condition.map(SQLExpression.not)
        case .isNil: .not(left.parts.isPresent)
        case .identical: equality(left, right, isIdentity: true)
        case .equal: equality(left, right)
        case .notEqual: equality(left, right).map(SQLExpression.not)
        case .less: left.ordered("<", right)
        case .lessOrEqual: left.ordered("<=", right)
        case .greater: left.ordered(">", right)
        case .greaterOrEqual: left.ordered(">=", right)
        case .contains: textTest(.contains, left, right, function) ?? membership(of: right, in: left)
        case .starts: textTest(.starts, left, right, function)
        case .localizedStandardContains: textTest(.search, left, right, function)
        default: nil
        }
    }

    /// A nil that is unwrapped makes the query throw, as it does an evaluation.
    private func unwrapping(_ operand: Operand, _ function: @escaping PredicateNode.Function) -> Operand? {
        let (isPresent, value) = operand.parts
        if isPresent.knownTruth == true { return value }
        guard case .scalar(var scalar) = value else { return nil }
        let failure = SwiftFunction(.evaluate) { _ in
            _ = try function([Any?.none as Any])
            return .null
        }
        scalar.expression = .choice(isPresent, then: scalar.expression, otherwise: .call(failure, []))
        scalar.source = nil
        return .scalar(scalar)
    }

    /// Only for integers: SQLite has no NaN, computes `Float` in double precision and divides by zero to NULL.
    private func arithmetic(_ kind: _PredicateOperator, _ left: Operand, _ right: Operand, type: Any.Type) -> Operand? {
        guard let first = left.scalar, let second = right.scalar, first.type == type, second.type == type,
            first.domain == .integer, second.domain == .integer, type is any SignedInteger.Type,
            let integer = type as? any ColumnValue.Type
        else { return nil }
        let symbols: [_PredicateOperator: String] = [
            .add: "+", .subtract: "-", .multiply: "*", .divide: "/", .remainder: "%",
        ]
        if kind == .divide || kind == .remainder {
            guard case .value(.integer(let divisor)) = second.expression, divisor != 0 else { return nil }
        }
        return symbols[kind].map { .scalar(Scalar(.infix(first.expression, $0, second.expression), of: integer)) }
    }

    /// A search that works on SQLite's bytes, and makes strings only for text that needs them.
    private func textTest(
        _ name: SwiftFunction.Name, _ left: Operand, _ right: Operand, _ function: @escaping PredicateNode.Function
    ) -> SQLExpression? {
        guard let whole = left.scalar, whole.domain == .text else { return nil }
        let character: Character? = if case .constant(let value) = right { value as? Character } else { nil }
        guard let part = character.map({ Scalar(constant: String($0)) }) ?? right.scalar, part.domain == .text else {
            return nil
        }
        if name == .search, case .value(.text(let term)) = part.expression {
            return .call(.searching(for: term), [whole.expression, part.expression])
        }
        let test = SwiftFunction.text(name) { whole, part in
            if name == .search { return whole.localizedStandardContains(part) }
            let quick = name == .starts ? whole.quicklyStarts(with: part) : whole.quicklyContains(part)
            return try quick ?? converted(function([whole.string, character.map { $0 as Any } ?? part.string]))
        }
        let call = SQLExpression.call(test, [whole.expression, part.expression])
        guard name == .starts, whole.source?.isIndexed == true, case .value(.text(let prefix)) = part.expression,
            prefix.hasOneSpelling
        else { return call }
        // No UTF-8 has the byte FF, so this range of the index holds all that starts with the prefix.
        let end = SQLExpression.infix(part.expression, "||", .verbatim("x'ff'"))
        return .and(.and(.infix(whole.expression, ">=", part.expression), .infix(whole.expression, "<", end)), call)
    }
}

extension Operand {
    /// An order comparison. NaN is stored as text, which SQLite puts after every number.
    func ordered(_ symbol: String, _ other: Operand) -> SQLExpression? {
        guard let left = scalar, let right = other.scalar, let domain = left.domain, domain == right.domain else {
            return nil
        }
        let comparison = SQLExpression.infix(
            domain == .text ? .collated(left.expression, .lexical) : left.expression, symbol, right.expression)
        guard domain == .real else { return comparison }
        return .and(comparison, (symbol.hasPrefix("<") ? right : left).isNumber)
    }
}

extension Scalar {
    var isNumber: SQLExpression {
        if case .value(let value) = expression { return .truth(value != Double.nan.column) }
        return .infix(expression, "<>", .value(Double.nan.column))
    }
}
