import SwiftSyntax

extension AttributeSyntax {
    /// The attribute's name without a module in front.
    var simpleName: String {
        attributeName.as(MemberTypeSyntax.self)?.name.text ?? attributeName.as(IdentifierTypeSyntax.self)?.name.text
            ?? ""
    }

    var argumentList: LabeledExprListSyntax { arguments?.as(LabeledExprListSyntax.self) ?? [] }
}

extension AttributeListSyntax {
    func first(named name: String) -> AttributeSyntax? {
        lazy.compactMap { $0.as(AttributeSyntax.self) }.first { $0.simpleName == name }
    }
}

extension DeclModifierListSyntax {
    func contains(anyOf keywords: Keyword...) -> Bool {
        contains { modifier in keywords.contains { modifier.name.tokenKind == .keyword($0) } }
    }

    /// The access level that a protocol's witness needs in a type with these modifiers, ready to paste.
    var witnessAccess: String {
        contains(anyOf: .public, .open) ? "public " : contains(anyOf: .package) ? "package " : ""
    }
}

extension VariableDeclSyntax {
    var isStoredInstanceProperty: Bool {
        guard !modifiers.contains(anyOf: .static, .class) else { return false }
        guard let block = bindings.first?.accessorBlock else { return true }
        return block.accessors.as(AccessorDeclListSyntax.self)?.allSatisfy(\.isObserver) == true
    }
}

extension AccessorDeclSyntax {
    var isObserver: Bool { [.keyword(.willSet), .keyword(.didSet)].contains(accessorSpecifier.tokenKind) }
}

extension TypeSyntax {
    /// Whether the type is spelled as an optional, which makes Swift start a variable at nil.
    var isSpelledOptional: Bool {
        self.is(OptionalTypeSyntax.self) || self.is(ImplicitlyUnwrappedOptionalTypeSyntax.self)
            || self.as(IdentifierTypeSyntax.self)?.name.text == "Optional"
    }
}

extension TokenSyntax {
    var withoutBackticks: String { text.filter { $0 != "`" } }
}
