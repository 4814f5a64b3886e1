import SwiftSyntax
import SwiftSyntaxMacros

/// Repeats the initial values of a struct's stored properties in a function that gives them by name.
struct FieldDefaultsMacro: MemberMacro {
    static func expansion(
        of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
        conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
    ) throws -> [DeclSyntax] {
        let variables = declaration.memberBlock.members.compactMap { $0.decl.as(VariableDeclSyntax.self) }
        // A property wrapper's initial value is not of the type that is coded.
        let fields = variables.filter { variable in
            variable.attributes.isEmpty && !variable.modifiers.contains { ["static", "lazy"].contains($0.name.text) }
        }
        let cases = fields.flatMap(\.bindings).compactMap { binding -> String? in
            guard let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.identifier?.name,
                let value = binding.initializer?.value.trimmed
            else { return nil }
            let annotation = binding.typeAnnotation?.trimmedDescription ?? ""
            return "case \(name.debugDescription):\nlet _value\(annotation) = \(value)\nreturn _value as Any\n"
        }
        return [
            """
            public static func _$defaultValue(of _field: Swift.String) -> Any? {
            switch _field {
            \(raw: cases.joined())default: return nil
            }
            }
            """
        ]
    }
}
