private typealias Build = _PredicateBuilder

extension PredicateExpressions.Variable: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        reader.variable(key)
    }
}

extension PredicateExpressions.Value: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        .constant(value)
    }
}

extension PredicateExpressions.NilLiteral: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        .constant(Wrapped?.none)
    }
}

extension PredicateExpressions.KeyPath: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.member(reader.term(root), keyPath).node
    }
}

extension PredicateExpressions.Conjunction: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.and(reader.term(lhs)) { reader.term(rhs) }.node
    }
}

extension PredicateExpressions.Disjunction: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.or(reader.term(lhs)) { reader.term(rhs) }.node
    }
}

extension PredicateExpressions.Negation: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.unary(.not, reader.term(wrapped)) { !$0 }.node
    }
}

extension PredicateExpressions.Conditional: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.choose(reader.term(test), reader.term(trueBranch), reader.term(falseBranch)).node
    }
}

extension PredicateExpressions.Equal: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.binary(.equal, reader.term(lhs), reader.term(rhs)) { $0 == $1 }.node
    }
}

extension PredicateExpressions.NotEqual: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.binary(.notEqual, reader.term(lhs), reader.term(rhs)) { $0 != $1 }.node
    }
}

extension PredicateExpressions.Comparison: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        switch op {
        case .lessThan: Build.binary(.less, reader.term(lhs), reader.term(rhs)) { $0 < $1 }.node
        case .lessThanOrEqual: Build.binary(.lessOrEqual, reader.term(lhs), reader.term(rhs)) { $0 <= $1 }.node
        case .greaterThan: Build.binary(.greater, reader.term(lhs), reader.term(rhs)) { $0 > $1 }.node
        case .greaterThanOrEqual: Build.binary(.greaterOrEqual, reader.term(lhs), reader.term(rhs)) { $0 >= $1 }.node
        @unknown default: nil
        }
    }
}

extension PredicateExpressions.Arithmetic: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        switch op {
        case .add: Build.binary(.add, reader.term(lhs), reader.term(rhs)) { $0 + $1 }.node
        case .subtract: Build.binary(.subtract, reader.term(lhs), reader.term(rhs)) { $0 - $1 }.node
        case .multiply: Build.binary(.multiply, reader.term(lhs), reader.term(rhs)) { $0 * $1 }.node
        @unknown default: nil
        }
    }
}

extension PredicateExpressions.IntDivision: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.binary(.divide, reader.term(lhs), reader.term(rhs)) { $0 / $1 }.node
    }
}

extension PredicateExpressions.FloatDivision: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.binary(.divide, reader.term(lhs), reader.term(rhs)) { $0 / $1 }.node
    }
}

extension PredicateExpressions.IntRemainder: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.binary(.remainder, reader.term(lhs), reader.term(rhs)) { $0 % $1 }.node
    }
}

extension PredicateExpressions.UnaryMinus: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.unary(.negate, reader.term(wrapped)) { -$0 }.node
    }
}

extension PredicateExpressions.Range: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.binary(.range, reader.term(lower), reader.term(upper)) { $0..<$1 }.node
    }
}

extension PredicateExpressions.ClosedRange: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.binary(.closedRange, reader.term(lower), reader.term(upper)) { $0...$1 }.node
    }
}

extension PredicateExpressions.RangeExpressionContains: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.binary(.contains, reader.term(range), reader.term(element)) { $0.contains($1) }.node
    }
}

extension PredicateExpressions.NilCoalesce: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        .coalescing(reader.node(lhs), reader.node(rhs), type: Output.self)
    }
}

extension PredicateExpressions.ForcedUnwrap: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.unwrap(reader.term(inner)).node
    }
}

extension PredicateExpressions.OptionalFlatMap: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        let (value, body) = reader.closure(variable, transform)
        return .chaining(reader.node(wrapped), PredicateLambda(value.node, body.node), type: Output.self)
    }
}

extension PredicateExpressions.ConditionalCast: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.cast(reader.term(input), to: Desired.self).node
    }
}

extension PredicateExpressions.ForceCast: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.unwrap(Build.cast(reader.term(input), to: Desired.self), orThrow: .forceCastFailure).node
    }
}

extension PredicateExpressions.TypeCheck: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.unary(.not, Build.isNil(Build.cast(reader.term(input), to: Desired.self))) { !$0 }.node
    }
}

extension PredicateExpressions.SequenceContains: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.binary(.contains, reader.term(sequence), reader.term(element)) { $0.contains($1) }.node
    }
}

extension PredicateExpressions.CollectionContainsCollection: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.binary(.contains, reader.term(base), reader.term(other)) { $0.contains($1) }.node
    }
}

extension PredicateExpressions.SequenceStartsWith: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.binary(.starts, reader.term(base), reader.term(prefix)) { $0.starts(with: $1) }.node
    }
}

extension PredicateExpressions.StringContainsRegex: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.binary(.opaque, reader.term(subject), reader.term(regex)) { $0.contains($1) }.node
    }
}

extension PredicateExpressions.SequenceContainsWhere: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        let (element, body) = reader.closure(variable, test)
        return Build.iterate(.contains, reader.term(sequence), element, body) { try $0.contains(where: $1) }.node
    }
}

extension PredicateExpressions.SequenceAllSatisfy: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        let (element, body) = reader.closure(variable, test)
        return Build.iterate(.allSatisfy, reader.term(sequence), element, body) { try $0.allSatisfy($1) }.node
    }
}

extension PredicateExpressions.Filter: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        let (element, body) = reader.closure(variable, filter)
        return Build.iterate(.filter, reader.term(sequence), element, body) { try $0.filter($1) }.node
    }
}

extension PredicateExpressions.SequenceMinimum: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.unary(.minimum, reader.term(elements)) { $0.min() }.node
    }
}

extension PredicateExpressions.SequenceMaximum: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.unary(.maximum, reader.term(elements)) { $0.max() }.node
    }
}

extension PredicateExpressions.DictionaryKeySubscript: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        Build.binary(.element, reader.term(wrapped), reader.term(key)) { $0[$1] }.node
    }
}

extension PredicateExpressions.DictionaryKeyDefaultValueSubscript: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        let value = Build.binary(.element, reader.term(wrapped), reader.term(key)) { $0[$1] }
        return .coalescing(value.node, reader.node(`default`), type: Output.self)
    }
}

extension PredicateExpressions.CollectionIndexSubscript: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        guard Wrapped.Output.self is any RandomAccessCollection.Type else { return nil }
        return Build.binary(.element, reader.term(wrapped), reader.term(index)) { $0[$1] }.node
    }
}

extension PredicateExpressions.ExpressionEvaluate: ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode? {
        var arguments: [PredicateNode] = []
        for argument in repeat each input { arguments.append(reader.node(argument)) }
        let function = reader.node(expression)
        if case .member(let base, _) = function.form, case .constant(let carrier as any AnyCarriedCode) = base.form {
            return carrier.applied(to: arguments)
        }
        guard let lambda = ((try? function.evaluate(given: [])) as? any PredicateSource)?.lambda else { return nil }
        return PredicateNode(.application(lambda, arguments[0]), type: Output.self)
    }
}
