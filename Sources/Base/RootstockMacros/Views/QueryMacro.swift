import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// `@Query`: turns `var people: [Person]` into a getter over a stored `_people`.
struct QueryMacro: AccessorMacro, PeerMacro {
    static func expansion(
        of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) throws -> [AccessorDeclSyntax] {
        let (name, type) = try property(declaration)
        guard isInPreview(declaration) else { return ["get { _\(raw: name).wrappedValue }"] }
        return [
            "get { RootstockDataUI.Query<\(type)._Model, \(type)>(\(raw: node.arguments?.trimmedDescription ?? "")).wrappedValue }"
        ]
    }

    static func expansion(
        of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        // The accessor role reports a misuse; once is enough.
        guard let (name, type) = try? property(declaration), !isInPreview(declaration) else { return [] }
        let arguments = node.arguments?.trimmedDescription ?? ""
        // Were it private, so would be the view's memberwise initializer.
        return [
            "private(set) var _\(raw: name): RootstockDataUI.Query<\(type)._Model, \(type)> = .init(\(raw: arguments))"
        ]
    }

    /// A local variable can have no stored peer. It is only type-checked: `rootstock preview` makes it a property.
    private static func isInPreview(_ declaration: some DeclSyntaxProtocol) -> Bool {
        declaration.as(VariableDeclSyntax.self)?.attributes.contains { $0.trimmedDescription == "@Previewable" }
            ?? false
    }

    private static func property(_ declaration: some DeclSyntaxProtocol) throws -> (name: String, type: TypeSyntax) {
        guard let variable = declaration.as(VariableDeclSyntax.self), variable.bindingSpecifier.text == "var",
            let binding = variable.bindings.first, binding.accessorBlock == nil,
            let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier,
            let type = binding.typeAnnotation?.type
        else {
            throw MacroExpansionErrorMessage("@Query needs a variable with an array type, as in 'var people: [Person]'")
        }
        return (name.text.filter { $0 != "`" }, type.trimmed)
    }
}
