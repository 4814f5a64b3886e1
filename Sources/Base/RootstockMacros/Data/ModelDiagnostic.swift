import SwiftDiagnostics
import SwiftSyntax
import SwiftSyntaxMacros

/// A message from one of the data macros, also used as the title of a fix-it.
struct ModelDiagnostic: DiagnosticMessage, FixItMessage {
    let message: String
    let severity: DiagnosticSeverity

    var diagnosticID: MessageID { MessageID(domain: "Rootstock", id: "model") }
    var fixItID: MessageID { diagnosticID }

    static func error(_ message: String) -> Self { Self(message: message, severity: .error) }
    static func warning(_ message: String) -> Self { Self(message: message, severity: .warning) }
}

extension FixIt {
    static func replacing(_ old: some SyntaxProtocol, with new: some SyntaxProtocol, titled title: String) -> FixIt {
        .replace(message: ModelDiagnostic(message: title, severity: .note), oldNode: old, newNode: new)
    }

    static func removing(_ attribute: AttributeSyntax) -> FixIt {
        replacing(
            attribute, with: TokenSyntax.identifier("", leadingTrivia: attribute.leadingTrivia),
            titled: "Remove '@\(attribute.simpleName)'")
    }
}

extension MacroExpansionContext {
    func diagnose(_ message: ModelDiagnostic, at node: some SyntaxProtocol, fix: FixIt? = nil) {
        diagnose(Diagnostic(node: node, message: message, fixIts: fix.map { [$0] } ?? []))
    }
}
