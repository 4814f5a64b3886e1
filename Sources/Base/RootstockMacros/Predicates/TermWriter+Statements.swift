import SwiftSyntax
import SwiftSyntaxBuilder

extension TermWriter {
    /// The term for an expression whose type the enclosing closure dictates.
    func result(of expression: ExprSyntax) -> String {
        let expression = expression.withoutParentheses
        if isConstant(expression) { return term(expression) }
        if let choice = expression.as(TernaryExprSyntax.self) {
            return branch(
                on: [.expression(choice.condition)], then: { $0.result(of: choice.thenExpression) },
                otherwise: { $0.result(of: choice.elseExpression) })
        }
        if needsContext(expression) { return "\(Self.runtime).\(opaque(expression))" }
        return "\(Self.runtime).result(\(term(expression)))"
    }

    /// The term for what some statements return.
    func result(of statements: [CodeBlockItemSyntax]) -> String {
        translated(statements) ?? "\(Self.runtime).\(opaque(CodeBlockItemListSyntax(statements)))"
    }

    private func translated(_ statements: [CodeBlockItemSyntax]) -> String? {
        guard let first = statements.first else { return nil }
        let rest = Array(statements.dropFirst())
        if let choice = first.returnedExpression?.as(IfExprSyntax.self) { return result(of: choice, followedBy: rest) }
        if let check = first.item.as(GuardStmtSyntax.self) {
            guard let conditions = supported(check.conditions) else { return nil }
            return branch(
                on: conditions, then: { $0.result(of: rest) },
                otherwise: { $0.result(of: Array(check.body.statements)) })
        }
        if let declaration = first.item.as(VariableDeclSyntax.self) {
            return declare(declaration) ? result(of: rest) : nil
        }
        guard rest.isEmpty, let expression = first.returnedExpression, !expression.is(SwitchExprSyntax.self) else {
            return nil
        }
        return result(of: expression)
    }

    private func declare(_ declaration: VariableDeclSyntax) -> Bool {
        guard declaration.bindingSpecifier.text == "let", declaration.bindings.count == 1,
            let binding = declaration.bindings.first, let value = binding.initializer?.value,
            let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.text
        else { return false }
        if isConstant(value) {
            lines.append(declaration.trimmedDescription)
            variables[name] = nil
            return true
        }
        guard binding.typeAnnotation == nil, !value.is(IfExprSyntax.self), !value.is(SwitchExprSyntax.self) else {
            return false
        }
        variables[name] = term(value)
        return true
    }

    private func result(of choice: IfExprSyntax, followedBy rest: [CodeBlockItemSyntax]) -> String? {
        guard let conditions = supported(choice.conditions) else { return nil }
        let body = Array(choice.body.statements)
        let otherwise: [CodeBlockItemSyntax] =
            switch choice.elseBody {
            case .codeBlock(let block): Array(block.statements)
            case .ifExpr(let next): [CodeBlockItemSyntax(item: .expr(ExprSyntax(next)))]
            default: []
            }
        func continued(_ statements: [CodeBlockItemSyntax]) -> [CodeBlockItemSyntax] {
            statements.last?.item.is(ReturnStmtSyntax.self) == true ? statements : statements + rest
        }
        // Statements that are moved into a branch must not see the names that it declares.
        let mayFallThrough = continued(body).count > body.count || continued(otherwise).count > otherwise.count
        if mayFallThrough, continued(body).count > body.count || !otherwise.isEmpty,
            CodeBlockItemListSyntax(rest).mentions(choice.declaredNames)
        {
            return nil
        }
        return branch(
            on: conditions, then: { $0.result(of: continued(body)) }, otherwise: { $0.result(of: continued(otherwise)) }
        )
    }

    private enum Condition {
        case expression(ExprSyntax)
        case binding(String, ExprSyntax)
    }

    private func supported(_ list: ConditionElementListSyntax) -> [Condition]? {
        let conditions = list.compactMap { element -> Condition? in
            if case .expression(let test) = element.condition { return .expression(test) }
            guard case .optionalBinding(let binding) = element.condition, binding.typeAnnotation == nil,
                let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.text
            else { return nil }
            return .binding(name, binding.initializer?.value ?? "\(raw: name)")
        }
        return conditions.count == list.count ? conditions : nil
    }

    private func branch(
        on conditions: [Condition], then: (TermWriter) -> String, otherwise: (TermWriter) -> String
    ) -> String {
        guard let first = conditions.first else { return then(self) }
        let outer = variables
        func remainder() -> String {
            block { writer in
                writer.branch(on: Array(conditions.dropFirst()), then: then) {
                    $0.variables = outer
                    return otherwise($0)
                }
            }
        }
        let alternative = "otherwise: {\n\(block(otherwise))\n}"
        switch first {
        case .expression(let test):
            return "\(Self.runtime).branch(\(term(test))) {\n\(remainder())\n} \(alternative)"
        case .binding(let name, let value):
            let subject = namedTerm(value)
            let variable = emit("element(of: \(subject))")
            variables[name] = variable
            return "\(Self.runtime).bind(\(subject), \(variable)) {\n\(remainder())\n} \(alternative)"
        }
    }
}
