import RootstockSQLite

/// Translates the nodes of a predicate exactly, or not at all. One translator serves one binding of the variables.
final class Translator {
    let context: QueryContext
    private let variables: [ObjectIdentifier: Operand]
    /// A node is tried as SQL and again as part of a Swift call, which would otherwise take exponential time.
    private var translations: [ObjectIdentifier: Operand?] = [:]

    init(context: QueryContext, variables: [ObjectIdentifier: Operand] = [:]) {
        self.context = context
        self.variables = variables
    }

    /// The translator for the body of a closure.
    func binding(_ lambda: PredicateLambda, to value: Operand) -> Translator {
        var variables = variables
        variables[ObjectIdentifier(lambda.parameter)] = value
        return Translator(context: context, variables: variables)
    }

    func condition(_ node: PredicateNode) -> SQLExpression? { operand(node)?.condition }

    func operand(_ node: PredicateNode) -> Operand? {
        if let known = translations[ObjectIdentifier(node)] { return known }
        let result = (native(node) ?? swiftCall(node)).map { promoted($0, to: node.type) }
        translations[ObjectIdentifier(node)] = .some(result)
        return result
    }

    /// Swift wraps a value wherever an optional is expected.
    private func promoted(_ operand: Operand, to type: Any.Type) -> Operand {
        type is any OptionalValue.Type && !operand.isOptional ? .optional(.truth(true), operand) : operand
    }

    private func native(_ node: PredicateNode) -> Operand? {
        // Two kinds of nil would both be NULL.
        if let wrapped = wrappedType(of: node.type), wrapped is any OptionalValue.Type { return nil }
        switch node.form {
        case .variable:
            return variables[ObjectIdentifier(node)]
        case .constant(let value):
            return Operand(value: context.replacements.first { $0.node === node }?.value ?? value)
        case .member(let base, let keyPath):
            return operand(base)?.member(keyPath)
        case .operation(let kind, let nodes, let function):
            let operands = nodes.compactMap(operand)
            return operands.count == nodes.count ? operation(kind, operands, function, type: node.type) : nil
        case .and(let left, let right):
            return condition(left).flatMap { left in condition(right).map { .condition(.and(left, $0)) } }
        case .or(let left, let right):
            return condition(left).flatMap { left in condition(right).map { .condition(.or(left, $0)) } }
        case .conditional(let test, let then, let otherwise):
            return condition(test).flatMap { Operand.choosing($0, then: operand(then), otherwise: operand(otherwise)) }
        case .binding(let subject, let lambda, let otherwise):
            guard let (isPresent, value) = operand(subject)?.parts else { return nil }
            return .choosing(
                isPresent, then: binding(lambda, to: value).operand(lambda.body), otherwise: operand(otherwise))
        case .application(let lambda, let argument):
            return operand(argument).flatMap { binding(lambda, to: $0).operand(lambda.body) }
        case .iteration(let kind, let subject, let lambda, _):
            guard case .models(let rows) = operand(subject) else { return nil }
            return iteration(kind, over: rows) { self.binding(lambda, to: .model($0)).condition(lambda.body) }
        }
    }

    private func iteration(
        _ kind: _PredicateIteration, over rows: RelatedRows, test: @escaping (QueryRow) -> SQLExpression?
    ) -> Operand? {
        switch kind {
        case .filter: .models(rows.filtered(by: test))
        case .contains: rows.filtered(by: test).exist.map(Operand.condition)
        case .allSatisfy: rows.filtered { test($0).map(SQLExpression.not) }.exist.map { .condition(.not($0)) }
        case .count: rows.filtered(by: test).count.map { .scalar(Scalar($0, of: Int.self)) }
        case .transform: nil
        }
    }
}

extension Operand {
    private static let countSteps = (\[Int].count).steps
    private static let isEmptySteps = (\[Int].isEmpty).steps

    /// What a key path reads of this operand.
    func member(_ keyPath: AnyKeyPath) -> Operand? {
        if case .constant(let value) = self { return value[keyPath: keyPath].map(Operand.init(value:)) }
        return keyPath.steps.flatMap { member($0[...]) }
    }

    func member(_ steps: ArraySlice<KeyPathStep>) -> Operand? {
        guard let step = steps.first, !step.isBooleanRank else { return self }
        switch self {
        case .optional(let isPresent, let value) where step == .optional:
            return .choosing(isPresent, then: value.member(steps.dropFirst()), otherwise: Operand.none)
        case _ where step == .optional:
            return member(steps.dropFirst())
        case .model(let row):
            return row.member(step)?.member(steps.dropFirst())
        case .models(let rows) where [step] == Self.countSteps:
            return rows.count.flatMap { Operand.scalar(Scalar($0, of: Int.self)).member(steps.dropFirst()) }
        case .models(let rows) where [step] == Self.isEmptySteps:
            return rows.exist.flatMap { Operand.condition(.not($0)).member(steps.dropFirst()) }
        case .scalar(let text) where text.domain == .text && [step] == (\String.isEmpty).steps:
            return Operand.condition(.infix(text.expression, "=", .value(.text("")))).member(steps.dropFirst())
        default:
            return nil
        }
    }

    /// `test ? then : otherwise`. A branch that cannot be taken is not translated.
    static func choosing(
        _ test: SQLExpression, then: @autoclosure () -> Operand?, otherwise: @autoclosure () -> Operand?
    ) -> Operand? {
        if let known = test.knownTruth { return known ? then() : otherwise() }
        guard let then = then(), let otherwise = otherwise() else { return nil }
        guard then.isOptional || otherwise.isOptional else { return merging(test, then, otherwise) }
        let (first, second) = (then.parts, otherwise.parts)
        let isPresent = SQLExpression.when(test, then: first.isPresent, otherwise: second.isPresent)
        if case .none = second.value { return .optional(isPresent, first.value) }
        if case .none = first.value { return .optional(isPresent, second.value) }
        return merging(test, first.value, second.value).map { .optional(isPresent, $0) }
    }

    private static func merging(_ test: SQLExpression, _ then: Operand, _ otherwise: Operand) -> Operand? {
        if let first = then.condition, let second = otherwise.condition {
            return .condition(.when(test, then: first, otherwise: second))
        }
        if case .models(let rows) = then, case .constant(let models as [Any]) = otherwise, models.isEmpty {
            return .models(
                RelatedRows(owner: rows.owner, relationship: rows.relationship, filters: [{ _ in test }] + rows.filters)
            )
        }
        guard var first = then.scalar, let second = otherwise.scalar, first.type == second.type, first.domain != nil,
            second.domain != nil
        else { return nil }
        first.expression = .choice(test, then: first.expression, otherwise: second.expression)
        first.source = nil
        return .scalar(first)
    }
}
