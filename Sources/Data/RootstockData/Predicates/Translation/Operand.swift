/// What a node of a predicate stands for in a query.
indirect enum Operand {
    /// A value that is the same for every row. It is not an optional.
    case constant(Any)
    case none
    /// An optional: the condition that it is not nil, and its value in that case.
    case optional(SQLExpression, Operand)
    case scalar(Scalar)
    case model(QueryRow)
    case identifier(QueryRow)
    case models(RelatedRows)

    init(value: Any) {
        guard let inner = unwrapped(value) else {
            self = .none
            return
        }
        self =
            type(of: value) is any OptionalValue.Type
            ? .optional(.truth(true), Operand(value: inner)) : .constant(inner)
    }

    static func condition(_ expression: SQLExpression) -> Operand {
        expression.knownTruth.map { .constant($0) } ?? .scalar(Scalar(expression, of: Bool.self))
    }

    /// The operand seen as an optional, which one that is not always is present.
    var parts: (isPresent: SQLExpression, value: Operand) {
        switch self {
        case .none: (.truth(false), .none)
        case .optional(let isPresent, let value): (isPresent, value)
        default: (.truth(true), self)
        }
    }

    var ifParsable: Operand? {
        if case .scalar(let scalar) = parts.value, !scalar.expression.isParsable { return nil }
        return parts.isPresent.isParsable ? self : nil
    }

    var isOptional: Bool {
        switch self {
        case .none, .optional: true
        default: false
        }
    }

    var condition: SQLExpression? {
        switch self {
        case .constant(let value): (value as? Bool).map(SQLExpression.truth)
        case .scalar(let scalar): scalar.type == Bool.self ? scalar.expression : nil
        default: nil
        }
    }

    /// The operand as one SQL value, if it is one.
    var scalar: Scalar? {
        switch self {
        case .scalar(let scalar): scalar
        case .constant(let value): Scalar(constant: value)
        default: nil
        }
    }

    /// The operand as one SQL value that is NULL for nil.
    var nullableScalar: Scalar? {
        let (isPresent, value) = parts
        guard var scalar = value.scalar else { return nil }
        // An optional column is NULL by itself, and an index can serve it only as it is.
        if case .isNotNull(.column(let alias, let name)) = isPresent, case .column(alias, name) = scalar.expression {
            return scalar
        }
        scalar.expression =
            isPresent.knownTruth == true
            ? scalar.expression : .choice(isPresent, then: scalar.expression, otherwise: .null)
        return scalar
    }
}
