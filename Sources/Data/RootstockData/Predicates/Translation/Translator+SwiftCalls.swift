import RootstockSQLite

extension Translator {
    /// SQLite's limit is 127.
    private static let argumentLimit = 100

    /// A node that SQL lacks, as a call that evaluates it in Swift on the columns that it reads.
    ///
    /// This needs no model, so limits, counts and sorting stay in SQL. A node that reads no column is evaluated now.
    func swiftCall(_ node: PredicateNode) -> Operand? {
        var inputs = CallInputs(constants: context.replacements)
        guard inputs.gather(below: node, translator: self, local: []), inputs.columns.count <= Self.argumentLimit else {
            return nil
        }
        if inputs.columns.isEmpty, let value = try? node.evaluate(given: inputs.constants) {
            return Operand(value: value)
        }
        guard node.type == Bool.self else { return nil }
        let function = SwiftFunction(.evaluate) { [inputs] arguments in
            let columns = try zip(inputs.columns, arguments).map { ($0.node, try $0.decode(SQLValue($1))) }
            return .integer(try converted(node.evaluate(given: inputs.constants + columns)) ? 1 : 0)
        }
        return .condition(.call(function, inputs.columns.map(\.expression)))
    }
}

/// The largest parts of a tree whose values SQL can supply.
private struct CallInputs {
    var constants: [PredicateNode.Known] = []
    var columns: [(node: PredicateNode, expression: SQLExpression, decode: (SQLValue) throws -> Any)] = []
    var translators: [ObjectIdentifier: Translator] = [:]

    /// Returns false if the tree needs a whole model. `local` holds the variables that Swift binds during the call.
    mutating func gather(below node: PredicateNode, translator: Translator, local: [PredicateNode]) -> Bool {
        switch node.form {
        case .variable:
            return local.contains { $0 === node }
        case .binding(let subject, let lambda, let otherwise):
            return gather(subject, passedTo: lambda, by: node, translator: translator, local: local)
                && gather(otherwise, translator: translator, local: local)
        case .application(let lambda, let argument):
            return gather(argument, passedTo: lambda, by: node, translator: translator, local: local)
        default:
            let local = local + (node.lambda.map { [$0.parameter] } ?? [])
            return node.children.allSatisfy { gather($0, translator: translator, local: local) }
        }
    }

    private mutating func gather(_ node: PredicateNode, translator: Translator, local: [PredicateNode]) -> Bool {
        if case .constant = node.form { return true }
        guard let operand = translator.operand(node) else {
            return gather(below: node, translator: translator, local: local)
        }
        switch operand.parts.value {
        case .none:
            constants.append((node, Any?.none as Any))
        case .constant(let value) where operand.parts.isPresent.knownTruth == true:
            constants.append((node, (try? coerced(value, to: node.type)) ?? value))
        default:
            guard let scalar = operand.nullableScalar, !scalar.expression.mayFail else {
                return gather(below: node, translator: translator, local: local)
            }
            let type = node.type
            // A value is NULL without being optional only behind a nil link, where the call does not read it.
            columns.append(
                (node, scalar.expression, { $0 == .null ? Any?.none as Any : try coerced(scalar.decode($0), to: type) })
            )
        }
        return claim(node, for: translator)
    }

    /// A model cannot be passed to the call, but the columns that the closure reads of it can.
    private mutating func gather(
        _ subject: PredicateNode, passedTo lambda: PredicateLambda, by node: PredicateNode, translator: Translator,
        local: [PredicateNode]
    ) -> Bool {
        guard let operand = translator.operand(subject), operand.parts.value.isModels else {
            return gather(subject, translator: translator, local: local)
                && gather(lambda.body, translator: translator, local: local + [lambda.parameter])
        }
        let (isPresent, value) = operand.parts
        guard !isPresent.mayFail else { return false }
        columns.append((subject, isPresent, { ($0 == .integer(1) ? Optional(()) : nil) as Any }))
        let passed = if case .binding = node.form { value } else { operand }
        let inner = translator.inside(node, lambda, passed)
        return claim(subject, for: translator) && gather(lambda.body, translator: inner, local: local)
    }

    /// An expression that is applied to two models has one node for two columns, which a call cannot tell apart.
    private mutating func claim(_ node: PredicateNode, for translator: Translator) -> Bool {
        (translators.updateValue(translator, forKey: ObjectIdentifier(node)) ?? translator) === translator
    }
}

extension Operand {
    fileprivate var isModels: Bool {
        switch self {
        case .model, .models: true
        default: false
        }
    }
}
