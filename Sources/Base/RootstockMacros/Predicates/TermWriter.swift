import SwiftSyntax

/// Turns the body of a predicate into statements that build its tree.
///
/// Each operation becomes a statement of its own, so that type-checking time grows linearly. An operation carries
/// its own source as a closure: Swift, not this macro, chooses the overload and so the meaning.
final class TermWriter {
    static let runtime = "RootstockPredicates._PredicateBuilder"

    /// The term that stands for each name that depends on the predicate's input.
    var variables: [String: String]
    var lines: [String] = []
    private var nameCount = 0

    init(variables: [String: String]) {
        self.variables = variables
    }

    func newName() -> String {
        nameCount += 1
        return "__term\(nameCount)"
    }

    /// Writes a call to the builder and returns the name of its result.
    func emit(_ call: String) -> String {
        let name = newName()
        lines.append("let \(name) = \(Self.runtime).\(call)")
        return name
    }

    /// The body of a closure that returns a term.
    func block(_ result: (TermWriter) -> String) -> String {
        let outer = (lines, variables)
        defer { (lines, variables) = outer }
        lines = []
        let term = result(self)
        return (lines + ["return \(term)"]).joined(separator: "\n")
    }

    /// Whether an expression can be evaluated once, when the predicate is made.
    func isConstant(_ expression: ExprSyntax) -> Bool {
        // A forced unwrap must throw when it is reached, not trap when the predicate is made.
        !expression.mentions(variables.keys) && (!expression.forcesUnwrap || expression.startsWithImplicitMember)
    }

    /// Swift code for the term of an expression. A constant stays inline, so that its use gives it a type.
    func term(_ expression: ExprSyntax) -> String {
        let expression = expression.withoutParentheses
        if isConstant(expression) { return "\(Self.runtime).constant(\(expression.trimmed))" }
        if let name = expression.as(DeclReferenceExprSyntax.self), let term = variables[name.baseName.text] {
            return term
        }
        return optionalChain(expression) ?? operation(expression) ?? call(expression) ?? emit(opaque(expression))
    }

    /// A term that can be mentioned twice.
    func namedTerm(_ expression: ExprSyntax) -> String {
        isConstant(expression) ? emit("constant(\(expression.trimmed))") : term(expression)
    }

    /// Whether an expression that depends on the input gets its type from its surroundings, as `x ? 1 : 2` does.
    func needsContext(_ expression: ExprSyntax) -> Bool {
        let expression = expression.withoutParentheses
        if isConstant(expression) { return false }
        if let choice = expression.as(TernaryExprSyntax.self) {
            return [choice.thenExpression, choice.elseExpression].allSatisfy { isConstant($0) || needsContext($0) }
        }
        return expression.startsWithImplicitMember || expression.is(ArrayExprSyntax.self)
            || expression.is(ClosureExprSyntax.self) || expression.is(TupleExprSyntax.self)
    }

    /// Rewrites `a?.b` as a binding of `a`'s value to a variable, on which the rest of the chain works.
    private func optionalChain(_ expression: ExprSyntax) -> String? {
        guard let link = expression.postfixChain.compactMap({ $0.as(OptionalChainingExprSyntax.self) }).last else {
            return nil
        }
        let subject = namedTerm(link.expression)
        let variable = emit("element(of: \(subject))")
        variables[variable] = variable
        let rest = term(expression.replacing(ExprSyntax(link), withName: variable))
        return emit("chain(\(subject), \(variable), \(rest))")
    }
}
