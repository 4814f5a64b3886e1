import SwiftSyntax
import SwiftSyntaxBuilder

extension SyntaxProtocol {
    /// Whether the code may read one of the names. `$0` in a nested closure is that closure's own.
    func mentions(_ names: some Collection<String>) -> Bool {
        if let reference = self.as(DeclReferenceExprSyntax.self) {
            return !reference.isMemberName && names.contains(reference.baseName.text)
        }
        if let binding = self.as(OptionalBindingConditionSyntax.self), binding.initializer == nil {
            return names.contains(binding.pattern.trimmedDescription)
        }
        let visible = self.is(ClosureExprSyntax.self) ? names.filter { !$0.hasPrefix("$") } : Array(names)
        return children(viewMode: .sourceAccurate).contains { $0.mentions(visible) }
    }

    /// Every name that the code declares, at any depth.
    var declaredNames: Set<String> {
        let own: TokenSyntax? =
            switch Syntax(self).as(SyntaxEnum.self) {
            case .identifierPattern(let pattern): pattern.identifier
            case .closureShorthandParameter(let parameter): parameter.name
            case .closureParameter(let parameter): parameter.secondName ?? parameter.firstName
            case .functionParameter(let parameter): parameter.secondName ?? parameter.firstName
            case .functionDecl(let function): function.name
            case .closureCapture(let capture): capture.name
            case .catchClause: .identifier("error")
            default: nil
            }
        return children(viewMode: .sourceAccurate).reduce(Set(own.map { [$0.text] } ?? [])) {
            $0.union($1.declaredNames)
        }
    }

    fileprivate var containsForcedUnwrap: Bool {
        self.is(ForceUnwrapExprSyntax.self) || children(viewMode: .sourceAccurate).contains { $0.containsForcedUnwrap }
    }
}

extension ExprSyntax {
    var forcesUnwrap: Bool { containsForcedUnwrap }

    var isNil: Bool { withoutParentheses.is(NilLiteralExprSyntax.self) }

    var withoutParentheses: ExprSyntax {
        guard let tuple = self.as(TupleExprSyntax.self), tuple.elements.count == 1, let only = tuple.elements.first
        else { return self }
        return only.expression.withoutParentheses
    }

    /// The expression and what it is built on, outermost first: `a?.b()`, `a?.b`, `a?`, `a`.
    var postfixChain: [ExprSyntax] { Array(sequence(first: self, next: \.postfixBase)) }

    private var postfixBase: ExprSyntax? {
        switch self.as(ExprSyntaxEnum.self) {
        case .memberAccessExpr(let member): member.base
        case .functionCallExpr(let call): call.calledExpression
        case .subscriptCallExpr(let access): access.calledExpression
        case .optionalChainingExpr(let link): link.expression
        case .forceUnwrapExpr(let unwrap): unwrap.expression
        default: nil
        }
    }

    var isPostfixBase: Bool { parent?.as(ExprSyntax.self)?.postfixBase?.id == id }

    var isCallee: Bool { isPostfixBase && parent?.is(FunctionCallExprSyntax.self) == true }

    var startsWithImplicitMember: Bool { postfixChain.last?.is(MemberAccessExprSyntax.self) == true }

    /// Whether the expression ends in a capitalized name, and so cannot be taken for a value.
    var mayBeType: Bool {
        let name = self.as(DeclReferenceExprSyntax.self) ?? self.as(MemberAccessExprSyntax.self)?.declName
        return name?.baseName.text.first?.isUppercase == true
    }

    /// A closure, or a key path written as the closure that it stands for.
    var asClosure: ClosureExprSyntax? {
        guard let keyPath = self.as(KeyPathExprSyntax.self) else { return self.as(ClosureExprSyntax.self) }
        return ExprSyntax("{ $0\(keyPath.components.trimmed) }").as(ClosureExprSyntax.self)
    }

    func replacing(_ part: ExprSyntax, withName name: String) -> ExprSyntax {
        let replacement = Replacement(of: part.id, by: "\(raw: name)")
        return replacement.rewrite(self, detach: true).as(ExprSyntax.self) ?? self
    }
}

extension DeclReferenceExprSyntax {
    /// Whether this is the `b` of `a.b` or `\.b`.
    var isMemberName: Bool {
        keyPathInParent == \MemberAccessExprSyntax.declName || parent?.is(KeyPathPropertyComponentSyntax.self) == true
    }
}

extension ClosureExprSyntax {
    var parameterNames: [String] {
        switch signature?.parameterClause {
        case .simpleInput(let list): list.map(\.name.text)
        case .parameterClause(let clause): clause.parameters.map { ($0.secondName ?? $0.firstName).text }
        default: (0...((1...9).last { statements.mentions(["$\($0)"]) } ?? 0)).map { "$\($0)" }
        }
    }
}

extension CodeBlockItemSyntax {
    /// The expression that this statement consists of or returns.
    var returnedExpression: ExprSyntax? {
        item.as(ExprSyntax.self) ?? item.as(ExpressionStmtSyntax.self)?.expression
            ?? item.as(ReturnStmtSyntax.self)?.expression
    }
}

private final class Replacement: SyntaxRewriter {
    private let target: SyntaxIdentifier
    private let replacement: ExprSyntax

    init(of target: SyntaxIdentifier, by replacement: ExprSyntax) {
        self.target = target
        self.replacement = replacement
    }

    override func visitAny(_ node: Syntax) -> Syntax? {
        node.id == target ? Syntax(replacement) : nil
    }
}
