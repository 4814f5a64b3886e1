import RootstockSource
import SwiftSyntax

/// Turns each `#Preview` into a view of its own, or into nothing.
final class PreviewAdapter: NoteTaker {
    private var count = 0

    override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind { adapt(node) }
    override func visit(_ node: MacroExpansionDeclSyntax) -> SyntaxVisitorContinueKind { adapt(node) }

    override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
        if node.attributeName.simpleName == "main" { notes.replace(node, with: "", .withPreviews) }
        return .skipChildren
    }

    override func visit(_ node: StructDeclSyntax) -> SyntaxVisitorContinueKind {
        if node.inheritanceClause?.inheritedTypes.contains(where: { $0.type.simpleName == "PreviewProvider" }) == true {
            notes.facts.previews.append("_PreviewEntry(\"\(node.name.plainText)\") { \(node.typePath).previews }")
        }
        return .visitChildren
    }

    private func adapt(_ macro: some FreestandingMacroExpansionSyntax) -> SyntaxVisitorContinueKind {
        guard macro.macroName.text == "Preview", let closure = macro.trailingClosure else { return .visitChildren }
        count += 1
        let name = "_Preview\(count)"
        // Attributes before the macro need a declaration to belong to.
        notes.replace(macro.pound, through: macro, with: "private enum \(name) {}", .withoutPreviews)
        // One that has more closures shows a widget's timeline.
        guard macro.additionalTrailingClosures.isEmpty else {
            notes.replace(macro.pound, through: macro, with: "private enum \(name) {}", .withPreviews)
            return .skipChildren
        }
        let owner = macro.typePath
        notes.facts.previews.append("\(owner.isEmpty ? name : "\(owner).\(name)").entry")
        let head = "fileprivate struct \(name): SwiftUI.View { static var entry: _PreviewEntry { _PreviewEntry"
        notes.replace(macro.pound, through: macro.macroName, with: head, .withPreviews)
        notes.replace(closure.leftBrace, through: closure.signature, with: "{ Self() } };", .withPreviews)

        // What is marked `@Previewable` comes first, and becomes the view's properties.
        var last: any SyntaxProtocol = closure.signature ?? closure.leftBrace as any SyntaxProtocol
        var separator = ""
        for statement in closure.statements {
            guard let marker = statement.item.as(VariableDeclSyntax.self)?.attributes.first(named: "Previewable") else {
                break
            }
            notes.replace(marker, with: "", .withPreviews)
            last = statement
            separator = statement.semicolon == nil ? ";" : ""
        }
        notes.insert("\(separator) var body: some SwiftUI.View {", after: last, .withPreviews)
        notes.insert("}", after: closure, .withPreviews)
        return .skipChildren
    }
}
