import SwiftSyntax
import SwiftSyntaxBuilder

extension TermWriter {
    /// Methods of one argument, by name and label.
    private static let methods = [
        "contains:": "contains", "starts:with": "starts", "hasPrefix:": "starts",
        "localizedStandardContains:": "localizedStandardContains", "localizedCompare:": "localizedCompare",
        "caseInsensitiveCompare:": "caseInsensitiveCompare",
    ]
    /// Methods that take a closure, with the closure's label.
    private static let iterations = [
        "contains": "where: ", "count": "where: ", "allSatisfy": "", "filter": "", "flatMap": "", "map": "",
    ]

    /// The term for a method or a subscript, or nil if the expression is none that has a node.
    func call(_ expression: ExprSyntax) -> String? {
        if let access = expression.as(SubscriptCallExprSyntax.self) {
            guard access.arguments.count == 1, let index = access.arguments.first, index.label == nil,
                !isConstant(access.calledExpression), !needsContext(access.calledExpression),
                !needsContext(index.expression)
            else { return nil }
            return emit("binary(.element, \(term(access.calledExpression)), \(term(index.expression))) { $0[$1] }")
        }
        guard let call = expression.as(FunctionCallExprSyntax.self),
            let method = call.calledExpression.as(MemberAccessExprSyntax.self), let base = method.base,
            !needsContext(base), !base.mayBeType, call.additionalTrailingClosures.isEmpty,
            let argument = call.arguments.first?.expression ?? call.trailingClosure.map(ExprSyntax.init),
            call.arguments.count + (call.trailingClosure == nil ? 0 : 1) == 1
        else { return nil }
        let name = method.declName.baseName.text
        if let closure = argument.asClosure { return iteration(name, over: base, closure) }
        if needsContext(argument) { return nil }
        let label = call.arguments.first?.label?.text
        if name == "evaluate", label == nil {
            let evaluation = "try \(Self.runtime).mayThrow($0.evaluate($1))"
            return emit("evaluate(\(term(base)), \(term(argument))) { \(evaluation) }")
        }
        guard let kind = Self.methods["\(name):\(label ?? "")"] else { return nil }
        let source = "$0.\(name)(\(label.map { "\($0): " } ?? "")$1)"
        return emit("binary(.\(kind), \(term(base)), \(term(argument))) { \(source) }")
    }

    private func iteration(_ name: String, over base: ExprSyntax, _ closure: ClosureExprSyntax) -> String? {
        guard let label = Self.iterations[name], closure.parameterNames.count == 1,
            let parameter = closure.parameterNames.first,
            closure.signature?.capture == nil
        else { return nil }
        let isTransform = name == "map" || name == "flatMap"
        let transform = closure.statements.count == 1 ? closure.statements.first?.returnedExpression : nil
        if isTransform {
            guard let transform, closure.signature?.returnClause == nil, !transform.is(IfExprSyntax.self),
                !transform.is(SwitchExprSyntax.self), !transform.startsWithImplicitMember
            else { return nil }
        }
        let subject = namedTerm(base)
        let element = emit("element(of: \(subject))")
        let outer = variables
        defer { variables = outer }
        variables["$0"] = nil
        variables[parameter] = element
        let body =
            if isTransform, let transform {
                namedTerm(transform)
            } else {
                emit("condition {\n\(block { $0.result(of: Array(closure.statements)) })\n}")
            }
        let kind = isTransform ? "transform" : name
        return emit("iterate(.\(kind), \(subject), \(element), \(body)) { try $0.\(name)(\(label)$1) }")
    }
}
