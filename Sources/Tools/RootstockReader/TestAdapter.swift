import RootstockSource
import SwiftSyntax

/// Lets XCTest's classes do what only Objective-C lets them do on Apple's systems.
final class TestAdapter: NoteTaker {
    private static let hooks: Set = ["setUp", "setUpWithError", "tearDown", "tearDownWithError"]

    /// The list of a private class's tests is at the end of its file, where the class must have a name.
    override func visit(_ node: ClassDeclSyntax) -> SyntaxVisitorContinueKind {
        if let modifier = node.modifiers.first(among: "private") {
            notes.replace(modifier, with: "fileprivate", .testCase(node.typePath))
        }
        return .visitChildren
    }

    /// Linux's property of this name ignores what it is set to.
    override func visit(_ node: DeclReferenceExprSyntax) -> SyntaxVisitorContinueKind {
        if node.baseName.text == "continueAfterFailure" { notes.insert("_", before: node, .testCase(node.typePath)) }
        return .skipChildren
    }

    /// An override of a Swift method cannot be on the main actor, but XCTest calls these on the main thread.
    override func visit(_ node: FunctionDeclSyntax) -> SyntaxVisitorContinueKind {
        let effects = node.signature.effectSpecifiers
        guard Self.hooks.contains(node.name.text), node.modifiers.first(among: "override") != nil,
            effects?.asyncSpecifier == nil, let body = node.body
        else { return .visitChildren }
        let occasion = Adaptation.Occasion.lenientTestCase(node.typePath)
        if let attribute = node.attributes.first(named: "MainActor") { notes.replace(attribute, with: "", occasion) }
        let opening =
            effects?.throwsClause == nil
            ? "MainActor.assumeIsolated { () -> Void in " : "try MainActor.assumeIsolated { () throws -> Void in "
        notes.insert(opening, after: body.leftBrace, occasion)
        notes.insert("}", after: body, occasion)
        return .visitChildren
    }
}
