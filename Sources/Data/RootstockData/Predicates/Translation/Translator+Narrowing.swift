extension Translator {
    /// Which way a condition may err where SQL cannot express it.
    enum Bound {
        /// It holds for every row that the predicate does, and maybe for more.
        case loose
        /// It holds for no row that the predicate does not.
        case strict

        fileprivate var opposite: Self { self == .loose ? .strict : .loose }
    }

    /// The closest that SQL comes to a condition.
    ///
    /// - Parameter isGuarded: Whether all that Swift tests before this node is in the query too. If not, the
    ///   app's code is left out, because it could meet rows that it was written never to see.
    func approximation(_ node: PredicateNode, _ bound: Bound, isGuarded: Bool = true) -> SQLExpression {
        let closest = combination(node, bound, isGuarded: isGuarded)
        return closest.isParsable ? closest : .truth(bound == .loose)
    }

    private func combination(_ node: PredicateNode, _ bound: Bound, isGuarded: Bool) -> SQLExpression {
        func exact(_ node: PredicateNode) -> SQLExpression? {
            condition(node).flatMap { isGuarded || !$0.mayFail ? $0 : nil }
        }
        func part(_ node: PredicateNode, after earlier: PredicateNode? = nil) -> SQLExpression {
            approximation(node, bound, isGuarded: isGuarded && (earlier.map { condition($0) != nil } ?? true))
        }
        func body(_ lambda: PredicateLambda, of value: Operand) -> SQLExpression {
            inside(node, lambda, value).approximation(lambda.body, bound, isGuarded: isGuarded)
        }
        let unknown = SQLExpression.truth(bound == .loose)
        if let exact = exact(node) { return exact }
        switch node.form {
        case .and(let left, let right):
            return .and(part(left), part(right, after: left))
        case .or(let left, let right):
            return .or(part(left), part(right, after: left))
        case .operation(.not, let operands, _):
            return operands.first.map { .not(approximation($0, bound.opposite, isGuarded: isGuarded)) } ?? unknown
        case .conditional(let test, let then, let otherwise):
            let (first, second) = (part(then, after: test), part(otherwise, after: test))
            if let test = exact(test) { return .when(test, then: first, otherwise: second) }
            let failed = SQLExpression.not(approximation(test, bound.opposite, isGuarded: isGuarded))
            return .or(.and(part(test), first), .and(failed, second))
        case .binding(let subject, let lambda, let otherwise):
            guard let (isPresent, value) = operand(subject)?.parts, !isPresent.mayFail else { return unknown }
            return .when(isPresent, then: body(lambda, of: value), otherwise: part(otherwise))
        case .application(let lambda, let argument):
            return operand(argument).map { body(lambda, of: $0) } ?? unknown
        case .iteration(.contains, let subject, let lambda, _):
            guard case .models(let rows) = operand(subject) else { return unknown }
            let matching = rows.filtered {
                self.binding(lambda, to: .model($0)).approximation(lambda.body, bound, isGuarded: isGuarded)
            }
            return matching.exist.flatMap { isGuarded || !$0.mayFail ? $0 : nil } ?? unknown
        default:
            return unknown
        }
    }
}
