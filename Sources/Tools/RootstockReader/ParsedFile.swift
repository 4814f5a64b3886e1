import Foundation
import RootstockSource
import SwiftParser
import SwiftSyntax

/// The syntax tree of a file.
struct ParsedFile {
    let tree: SourceFileSyntax
    private let converter: SourceLocationConverter

    init(_ text: Data) {
        tree = Array(text).withUnsafeBufferPointer { Parser.parse(source: $0) }
        converter = SourceLocationConverter(fileName: "", tree: tree)
    }

    func line(of node: some SyntaxProtocol) -> Int {
        converter.location(for: node.positionAfterSkippingLeadingTrivia).line
    }

    func lines(of node: some SyntaxProtocol) -> ClosedRange<Int> {
        let first = line(of: node)
        return first...max(first, converter.location(for: node.endPositionBeforeTrailingTrivia).line)
    }

    /// The labels of the arguments that are written after a name. The compiler's index tells only what is called.
    func labels(of call: CallsInFile.Call) -> Set<String> {
        let name = tree.token(at: converter.position(ofLine: call.line, column: call.column))
        var callee = name?.parent
        while let parent = callee?.parent, Self.isName(parent),
            parent.as(MemberAccessExprSyntax.self)?.base?.id != callee?.id
        {
            callee = parent
        }
        guard let parent = callee?.parent else { return [] }
        if let attribute = parent.as(AttributeSyntax.self) {
            return Self.labels(of: attribute.arguments?.as(LabeledExprListSyntax.self) ?? [])
        }
        guard let written = parent.as(FunctionCallExprSyntax.self) else { return [] }
        let later = Set(written.additionalTrailingClosures.map(\.label.text))
        // The first trailing closure has no label. Where several parameters could take it, it is nearly always the last.
        let first = written.trailingClosure == nil ? [] : call.closureLabels.prefix { !later.contains($0) }.suffix(1)
        return Self.labels(of: written.arguments).union(later).union(first)
    }

    private static func isName(_ node: Syntax) -> Bool {
        node.is(MemberAccessExprSyntax.self) || node.is(GenericSpecializationExprSyntax.self)
    }

    private static func labels(of arguments: LabeledExprListSyntax) -> Set<String> {
        Set(arguments.map { $0.label?.text ?? "_" })
    }
}

extension TokenSyntax {
    /// The text without backticks.
    var plainText: String { identifier?.name ?? text }
}

extension TypeSyntaxProtocol {
    /// The name without a module, generic arguments or attributes.
    var simpleName: String? {
        self.as(AttributedTypeSyntax.self)?.baseType.simpleName ?? self.as(IdentifierTypeSyntax.self)?.name.plainText
            ?? self.as(MemberTypeSyntax.self)?.name.plainText
    }
}

extension AttributeListSyntax {
    func first(named name: String) -> AttributeSyntax? {
        lazy.compactMap { $0.as(AttributeSyntax.self) }.first { $0.attributeName.simpleName == name }
    }
}

extension DeclModifierListSyntax {
    func first(among names: String...) -> DeclModifierSyntax? {
        first { names.contains($0.name.text) && $0.detail == nil }
    }
}

extension SyntaxProtocol {
    /// The name of the type or the extension that this is, or is in, with those around it.
    var typePath: String {
        let names = sequence(first: Syntax(self), next: \.parent).compactMap { node in
            node.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
                ?? (node.isProtocol(DeclGroupSyntax.self) ? node.asProtocol(NamedDeclSyntax.self)?.name.plainText : nil)
        }
        return names.reversed().joined(separator: ".")
    }
}
