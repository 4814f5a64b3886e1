import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// `@ModelActor`: gives an actor a context of its own, and the executor that the context lives on.
struct ModelActorMacro: MemberMacro, ExtensionMacro {
    static func expansion(
        of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
        conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        guard declaration.is(ActorDeclSyntax.self) else {
            context.diagnose(.error("'@ModelActor' applies only to an actor"), at: node, fix: .removing(node))
            return []
        }
        let access = declaration.modifiers.witnessAccess
        return [
            "\(raw: access)nonisolated let modelExecutor: any RootstockData.ModelExecutor",
            "\(raw: access)nonisolated let modelContainer: RootstockData.ModelContainer",
            """
            \(raw: access)init(modelContainer: RootstockData.ModelContainer) {
                let modelContext = RootstockData.ModelContext(modelContainer)
                self.modelExecutor = RootstockData.DefaultSerialModelExecutor(modelContext: modelContext)
                self.modelContainer = modelContainer
            }
            """,
        ]
    }

    static func expansion(
        of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
        providingExtensionsOf type: some TypeSyntaxProtocol, conformingTo protocols: [TypeSyntax],
        in context: some MacroExpansionContext
    ) throws -> [ExtensionDeclSyntax] {
        guard declaration.is(ActorDeclSyntax.self), !protocols.isEmpty else { return [] }
        return [try ExtensionDeclSyntax("extension \(type.trimmed): RootstockData.ModelActor {}")]
    }
}
