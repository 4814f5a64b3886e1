import RootstockSource
import SwiftSyntax

/// Leads imports, and names that say their module, to the modules that exist here.
final class ImportAdapter: NoteTaker {
    private var surroundings: Surroundings { notes.conditions.surroundings }

    override func visit(_ node: ImportDeclSyntax) -> SyntaxVisitorContinueKind {
        guard let written = node.path.first?.name.plainText else { return .skipChildren }
        let module = surroundings.aliases[written] ?? written
        notes.facts.mentionedModules.insert(written)
        guard surroundings.modules.contains(module) else {
            notes.replace(node, through: node.parent?.as(CodeBlockItemSyntax.self), with: "")
            notes.facts.missingImports.append(notes.mention(written, at: node.importKeyword))
            return .skipChildren
        }
        notes.facts.imports.append(notes.mention(module, at: node.importKeyword))
        let isSubmodule = node.importKindSpecifier == nil && node.path.count > 1
        // A name that is imported by itself from Foundation would be as strong as ours.
        let isOfFoundation = module == "Foundation" && surroundings.hasFrameworks
        if module != written || isSubmodule || (isOfFoundation && node.importKindSpecifier != nil) {
            notes.replace(node.importKeyword, through: node.path, with: "import \(module)")
        }
        return .skipChildren
    }

    override func visit(_ node: MemberAccessExprSyntax) -> SyntaxVisitorContinueKind {
        if let base = node.base?.as(DeclReferenceExprSyntax.self) { adapt(qualifier: base.baseName) }
        return .visitChildren
    }

    override func visit(_ node: MemberTypeSyntax) -> SyntaxVisitorContinueKind {
        if let base = node.baseType.as(IdentifierTypeSyntax.self) { adapt(qualifier: base.name) }
        return .visitChildren
    }

    private func adapt(qualifier: TokenSyntax) {
        guard surroundings.hasFrameworks, let module = Adaptation.qualifiers[qualifier.text] else { return }
        notes.replace(qualifier, with: module, .qualifier(qualifier.text))
    }
}
