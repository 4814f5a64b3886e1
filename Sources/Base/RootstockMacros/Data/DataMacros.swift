import SwiftSyntax
import SwiftSyntaxMacros

var dataMacros: [any Macro.Type] {
    [
        ModelMacro.self, FieldDefaultsMacro.self, PersistedPropertyMacro.self, PropertyMarkerMacro.self,
        ConstraintMarkerMacro.self,
        ModelActorMacro.self,
    ]
}

/// `@Attribute`, `@Relationship` and `@Transient`. They expand to nothing: `@Model` reads their arguments.
struct PropertyMarkerMacro: PeerMacro {
    static func expansion(
        of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        guard let variable = declaration.as(VariableDeclSyntax.self), variable.isStoredInstanceProperty else {
            // Apple's accepts these on computed and static properties. `@Transient` asks for what happens anyway.
            if node.simpleName != "Transient" {
                context.diagnose(
                    .warning("'@\(node.simpleName)' has no effect except on a stored property of a model"), at: node,
                    fix: .removing(node))
            }
            return []
        }
        if context.lexicalContext.first?.as(ClassDeclSyntax.self)?.attributes.first(named: "Model") == nil {
            context.diagnose(.warning("'@\(node.simpleName)' has no effect outside a '@Model' class"), at: node)
        }
        return []
    }
}

/// `#Unique` and `#Index`. They expand to nothing: `@Model` reads their arguments.
struct ConstraintMarkerMacro: DeclarationMacro {
    static func expansion(
        of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        if context.lexicalContext.first?.is(ClassDeclSyntax.self) != true {
            context.diagnose(.error("'#\(node.macroName.text)' belongs in the body of a '@Model' class"), at: node)
        }
        return []
    }
}
