import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// `@Model`: adds the bookkeeping state and the static description of a class, and marks its stored properties.
struct ModelMacro: MemberMacro, MemberAttributeMacro, ExtensionMacro {
    static func expansion(
        of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
        conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        guard let model = ModelChecker(context: context).check(declaration, marker: node) else { return [] }
        // The compiler leaves a conformance out of `protocols` when a superclass already has it.
        let inherited = model.inheritanceClause?.inheritedTypes.map(\.type.trimmedDescription) ?? []
        let isRoot = !protocols.isEmpty || inherited.contains { $0.hasSuffix("PersistentModel") }
        return ModelExpansion(model: model, parent: isRoot ? nil : inherited.first, marker: node).members
    }

    static func expansion(
        of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
        providingAttributesFor member: some DeclSyntaxProtocol, in context: some MacroExpansionContext
    ) -> [AttributeSyntax] {
        guard declaration.is(ClassDeclSyntax.self), let property = PersistedProperty(member),
            let index = declaration.persistedProperties.firstIndex(where: { $0.name == property.name })
        else { return [] }
        return ["@RootstockData._PersistedProperty(\(raw: index))"]
    }

    static func expansion(
        of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
        providingExtensionsOf type: some TypeSyntaxProtocol, conformingTo protocols: [TypeSyntax],
        in context: some MacroExpansionContext
    ) throws -> [ExtensionDeclSyntax] {
        guard let model = declaration.as(ClassDeclSyntax.self), model.genericParameterClause == nil,
            !protocols.isEmpty
        else { return [] }
        return [try ExtensionDeclSyntax("nonisolated extension \(type.trimmed): RootstockData.PersistentModel {}")]
    }
}

/// The members that `@Model` adds to one class. None is named `_$name`, which is a property's slot.
private struct ModelExpansion {
    let model: ClassDeclSyntax
    /// The superclass, if it is a model too.
    let parent: String?
    let marker: AttributeSyntax

    private var name: String { model.name.text }
    private var access: String { model.modifiers.witnessAccess }

    var members: [DeclSyntax] { (parent == nil ? rootMembers : []) + sharedMembers + [keyPaths, description] }

    private var rootMembers: [DeclSyntax] {
        [
            "@exclusivity(unchecked) private final var __$state = RootstockData._ModelState()",
            """
            \(raw: access)final var _$$statePointer: RootstockData._StatePointer { RootstockData._address(of: &__$state) }
            """,
        ]
    }

    private var sharedMembers: [DeclSyntax] {
        let overridable = model.modifiers.contains(anyOf: .open) ? "open " : access
        let first = parent.map { "\($0)._$$type.propertyCount" } ?? "0"
        return [
            "private final var __$firstProperty: Swift.Int { \(raw: first) }",
            """
            \(raw: access)required init(_$blank: RootstockData._Blank) {
                \(raw: parent == nil ? "_$blank.report(&__$state)" : "super.init(_$blank: _$blank)")
            }
            """,
            """
            \(raw: parent == nil ? "" : "override ")\(raw: overridable)class var _$$type: RootstockData._ModelType {
                __$description
            }
            """,
        ]
    }

    /// Generic, because `\Child.name` and `\Parent.name` are unequal key paths to one property.
    private var keyPaths: DeclSyntax {
        let own = model.persistedProperties.map { "\\_Model.\($0.identifier)" }.joined(separator: ", ")
        let inherited = parent.map { "\($0)._$$keyPaths(of: type, declaredBy: \($0).self) + " } ?? ""
        return """
            \(raw: access)static func _$$keyPaths<_Model: \(raw: name)>(
                of type: _Model.Type, declaredBy _: \(raw: name).Type
            ) -> [Swift.AnyKeyPath] {
                \(raw: inherited)[\(raw: own)]
            }
            """
    }

    private var description: DeclSyntax {
        let properties = model.persistedProperties.map { property in
            """
            $0.add(\(StringLiteralExprSyntax(content: property.name)), &$1.\(property.slotName), \
            hasDefault: \(property.hasDefault), options: \(property.optionsExpression))
            """
        }
        let constraints = model.memberBlock.members.compactMap { member -> String? in
            guard let macro = member.decl.as(MacroExpansionDeclSyntax.self),
                ["Unique", "Index"].contains(macro.macroName.text)
            else { return nil }
            return
                "$0.add(RootstockData.Schema.\(macro.macroName.text)<\(name)>(\(macro.arguments.trimmedDescription)))"
        }
        let statements = properties.isEmpty ? ["_ = ($0, $1)"] + constraints : properties + constraints
        return """
            private static let __$description: RootstockData._ModelType = RootstockData._ModelType(
                \(raw: name).self, parent: \(raw: parent.map { "\($0)._$$type" } ?? "nil"),
                originalName: \(raw: marker.argumentList.first?.expression.trimmedDescription ?? "nil"),
                keyPaths: _$$keyPaths(of: \(raw: name).self, declaredBy: \(raw: name).self)
            ) {
                \(raw: statements.joined(separator: "\n    "))
            }
            """
    }
}
