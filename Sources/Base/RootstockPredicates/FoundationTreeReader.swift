/// Converts the tree that Foundation's own macro builds.
struct FoundationTreeReader {
    private var variables: [(key: PredicateExpressions.VariableID, node: PredicateNode, bind: Binder)] = []
    private typealias Binder = (Any, inout PredicateBindings) throws -> Void

    /// The tree of an expression, or nil if it has several inputs.
    static func lambda<each Input>(
        of expression: any PredicateExpression, over inputs: repeat PredicateExpressions.Variable<each Input>
    ) -> PredicateLambda? {
        var reader = Self()
        for input in repeat each inputs { reader = reader.declaring(input) }
        guard reader.variables.count == 1 else { return nil }
        let (input, body) = (reader.variables[0].node, reader.node(expression))
        if case .application(let carried, let argument) = body.form, argument === input { return carried }
        return PredicateLambda(input, body)
    }

    func node(_ expression: any PredicateExpression) -> PredicateNode {
        (expression as? any ReadableExpression)?.node(in: self) ?? opaque(expression)
    }

    func term<Source: PredicateExpression>(_ expression: Source) -> _PredicateTerm<Source.Output> {
        _PredicateTerm(node: node(expression))
    }

    func variable(_ key: PredicateExpressions.VariableID) -> PredicateNode? {
        variables.last { $0.key == key }?.node
    }

    /// The terms of a closure's parameter and body.
    func closure<Input, Body: PredicateExpression>(
        _ parameter: PredicateExpressions.Variable<Input>, _ body: Body
    ) -> (parameter: _PredicateTerm<Input>, body: _PredicateTerm<Body.Output>) {
        let inner = declaring(parameter)
        return (inner.term(parameter), inner.term(body))
    }

    private func declaring<Value>(_ variable: PredicateExpressions.Variable<Value>) -> Self {
        var copy = self
        let node = PredicateNode(.variable, type: Value.self)
        copy.variables.append((variable.key, node, { $1 = $1.binding(variable, to: try converted($0)) }))
        return copy
    }

    /// Leaves a kind of node that is unknown here to Foundation, which may read any variable.
    private func opaque<Source: PredicateExpression>(_ expression: Source) -> PredicateNode {
        let form = PredicateNode.Form.operation(.opaque, variables.map(\.node)) { values in
            var bindings = PredicateBindings()
            for (variable, value) in zip(variables, values) { try variable.bind(value, &bindings) }
            return try expression.evaluate(bindings)
        }
        return PredicateNode(form, type: Source.Output.self)
    }
}

/// One of Foundation's nodes that has a counterpart among ours.
protocol ReadableExpression {
    func node(in reader: FoundationTreeReader) -> PredicateNode?
}
