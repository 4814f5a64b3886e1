import RootstockRuntime

extension Operand {
    private static let countSteps = (\[Int].count).steps
    private static let isEmptySteps = (\[Int].isEmpty).steps

    /// What a key path reads of this operand.
    func member(_ keyPath: AnyKeyPath) -> Operand? {
        if case .constant(let value) = self { return value[keyPath: keyPath].map(Operand.init(value:)) }
        if case .model(let row) = self, let property = row.entity.type.property(for: keyPath) {
            return row.member(property)
        }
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
}
