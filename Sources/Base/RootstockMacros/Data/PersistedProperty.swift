import SwiftSyntax

/// A stored property of a model, as far as syntax shows it.
struct PersistedProperty {
    let declaration: VariableDeclSyntax
    let binding: PatternBindingSyntax
    let identifier: TokenSyntax

    /// Returns nil for a declaration that is not persisted, or that ``ModelChecker`` rejects.
    init?(_ member: some DeclSyntaxProtocol) {
        guard let declaration = member.as(VariableDeclSyntax.self), declaration.isStoredInstanceProperty,
            declaration.attributes.first(named: "Transient") == nil,
            !declaration.modifiers.contains(anyOf: .lazy, .override),
            declaration.bindings.count == 1, let binding = declaration.bindings.first,
            let identifier = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier
        else { return nil }
        self.declaration = declaration
        self.binding = binding
        self.identifier = identifier.trimmed
    }

    var name: String { identifier.withoutBackticks }
    var slotName: String { "_$" + name }
    var attribute: AttributeSyntax? { declaration.attributes.first(named: "Attribute") }
    var relationship: AttributeSyntax? { declaration.attributes.first(named: "Relationship") }
    var hasDefault: Bool { binding.initializer != nil }
    var mustBeInitialized: Bool { !hasDefault && binding.typeAnnotation?.type.isSpelledOptional != true }

    /// The expression that makes the property's empty slot. Overload resolution picks the kind of slot.
    var slotExpression: String {
        let skipsCodable = attribute?.argumentList.contains { argument in
            argument.label == nil
                && argument.tokens(viewMode: .sourceAccurate).contains {
                    ["transformable", "ephemeral"].contains($0.text)
                }
        }
        return "RootstockData.\(skipsCodable == true ? "_uncodedSlot" : "_slot")(\(typeExpression))"
    }

    private var typeExpression: String {
        guard let type = binding.typeAnnotation?.type.trimmed else {
            return "RootstockData._type(of: \(binding.initializer?.value.trimmedDescription ?? ""))"
        }
        return type.as(ImplicitlyUnwrappedOptionalTypeSyntax.self).map { "(\($0.wrappedType)?).self" }
            ?? "(\(type)).self"
    }

    /// The `Schema.Attribute` or `Schema.Relationship` that repeats the marker's arguments.
    var optionsExpression: String {
        guard let marker = attribute ?? relationship else { return "nil" }
        return "RootstockData.Schema.\(marker.simpleName)(\(marker.argumentList.trimmedDescription))"
    }
}

extension DeclGroupSyntax {
    var persistedProperties: [PersistedProperty] { memberBlock.members.compactMap { PersistedProperty($0.decl) } }
}
