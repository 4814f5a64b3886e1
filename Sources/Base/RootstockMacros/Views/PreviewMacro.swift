import SwiftSyntax
import SwiftSyntaxMacros

/// `#Preview`. The compiler type-checks the body as the macro's argument, so there is nothing to add.
struct PreviewMacro: DeclarationMacro {
    static func expansion(
        of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        []
    }
}
