import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// `@Entry`: turns `var theme = Theme.plain` into accessors over a key that holds the default.
struct EntryMacro: AccessorMacro, PeerMacro {
    static func expansion(
        of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) throws -> [AccessorDeclSyntax] {
        let key = try property(declaration).key
        return ["get { self[\(key).self] }", "set { self[\(key).self] = newValue }"]
    }

    static func expansion(
        of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        // The accessor role reports a misuse; once is enough.
        guard let (key, binding) = try? property(declaration) else { return [] }
        let value = binding.initializer?.value.trimmed ?? "nil"
        // A default without a written type has to be stored for its type to be inferred.
        let member: DeclSyntax =
            binding.typeAnnotation.map { "static var defaultValue: \($0.type.trimmed) { \(value) }" }
            ?? "nonisolated(unsafe) static var defaultValue = \(value)"
        return ["private enum \(key): RootstockUI.EnvironmentKey { \(member) }"]
    }

    private static func property(_ declaration: some DeclSyntaxProtocol) throws -> (
        key: TokenSyntax, binding: PatternBindingSyntax
    ) {
        guard let variable = declaration.as(VariableDeclSyntax.self), variable.bindingSpecifier.text == "var",
            let binding = variable.bindings.first, binding.accessorBlock == nil,
            let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.text
        else { throw MacroExpansionErrorMessage("@Entry needs a variable with a default, as in 'var size = 1'") }
        return (.identifier("__Key_" + name.filter { $0 != "`" }), binding)
    }
}

/// `@Previewable`, which only marks a variable of a preview.
struct PreviewableMacro: PeerMacro {
    static func expansion(
        of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [DeclSyntax] { [] }
}
