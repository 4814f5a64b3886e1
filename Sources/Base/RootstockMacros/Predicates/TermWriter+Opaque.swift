import SwiftSyntax
import SwiftSyntaxBuilder

extension TermWriter {
    /// A builder call that carries any Swift code as a closure.
    ///
    /// The properties that the code reads become its operands, so that it can run on columns without a model.
    func opaque(_ code: some SyntaxProtocol) -> String {
        let extractor = OperandExtractor(writer: self, declared: code.declaredNames)
        let source = extractor.rewrite(code, detach: true).trimmedDescription
        let captures = extractor.captures.map { "\($0.name) = \($0.source)" }.joined(separator: ", ")
        let operands = extractor.operands.map { "\($0.term).operand" }.joined(separator: ", ")
        let reads = extractor.operands.enumerated().map { index, operand in
            "let \(operand.name) = try __values.read(\(index), as: \(operand.term))\n"
        }
        return """
            opaque([\(operands)]) { \(captures.isEmpty ? "" : "[\(captures)] ")__values in
            \(reads.joined())return try __values.run {
            \(source)
            }
            }
            """
    }
}

/// Replaces the paths that start at a variable by operands, and those that start at a captured value by copies.
private final class OperandExtractor: SyntaxRewriter {
    private(set) var operands: [(name: String, term: String)] = []
    private(set) var captures: [(name: String, source: String)] = []
    private let writer: TermWriter
    private let declared: Set<String>
    private var closureDepth = 0
    private var tryDepth = 0

    init(writer: TermWriter, declared: Set<String>) {
        self.writer = writer
        self.declared = declared
    }

    override func visit(_ node: ClosureExprSyntax) -> ExprSyntax {
        closureDepth += 1
        defer { closureDepth -= 1 }
        return super.visit(node)
    }

    override func visit(_ node: TryExprSyntax) -> ExprSyntax {
        tryDepth += 1
        defer { tryDepth -= 1 }
        return super.visit(node)
    }

    /// Predicates call `evaluate` without `try`, which ordinary code needs.
    override func visit(_ node: FunctionCallExprSyntax) -> ExprSyntax {
        let call = super.visit(node)
        guard tryDepth == 0, node.calledExpression.as(MemberAccessExprSyntax.self)?.declName.baseName.text == "evaluate"
        else { return call }
        return spaced("(try \(raw: TermWriter.runtime).mayThrow(\(call.trimmed)))", like: ExprSyntax(node))
    }

    /// `if let name` reads a name without an expression that could be replaced.
    override func visit(_ node: OptionalBindingConditionSyntax) -> OptionalBindingConditionSyntax {
        if node.initializer == nil { passWhole(node.pattern.trimmedDescription) }
        return super.visit(node)
    }

    override func visit(_ node: MemberAccessExprSyntax) -> ExprSyntax {
        extract(ExprSyntax(node)) ?? super.visit(node)
    }

    override func visit(_ node: DeclReferenceExprSyntax) -> ExprSyntax {
        (node.isMemberName ? nil : extract(ExprSyntax(node))) ?? ExprSyntax(node)
    }

    private func extract(_ path: ExprSyntax) -> ExprSyntax? {
        let chain = path.postfixChain
        guard let root = chain.last?.as(DeclReferenceExprSyntax.self)?.baseName.text,
            chain.dropLast().allSatisfy({ $0.is(MemberAccessExprSyntax.self) || $0.is(OptionalChainingExprSyntax.self) }
            )
        else { return nil }
        let isChained = chain.contains { $0.is(OptionalChainingExprSyntax.self) }
        if path.isCallee || (isChained && path.isPostfixBase) || (root.hasPrefix("$") && closureDepth > 0) {
            return nil
        }
        if declared.contains(root) {
            passWhole(root)
            return nil
        }
        let name = writer.newName()
        if writer.variables[root] != nil {
            operands.append((name, writer.term(path.trimmed)))
        } else if root.first?.isLowercase == true, path.trimmedDescription != "self" {
            captures.append((name, path.trimmedDescription))
        } else {
            return nil
        }
        return spaced("\(raw: name)", like: path)
    }

    /// The code declares a name that is also a variable, so only the compiler can tell which one a mention means.
    private func passWhole(_ name: String) {
        guard let term = writer.variables[name], !operands.contains(where: { $0.name == name }) else { return }
        operands.append((name, term))
    }

    private func spaced(_ replacement: ExprSyntax, like original: ExprSyntax) -> ExprSyntax {
        replacement.with(\.leadingTrivia, original.leadingTrivia).with(\.trailingTrivia, original.trailingTrivia)
    }
}
