extension Operand {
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
