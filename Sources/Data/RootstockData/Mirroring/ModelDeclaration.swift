/// What one class declares itself, for checking a schema against a mirror's rules.
package struct ModelDeclaration {
    package struct Property {
        package let name: String
        package let isOptional: Bool
        package let hasDefault: Bool
        package let relationship: (hasInverse: Bool, deleteRule: Schema.Relationship.DeleteRule)?
    }

    package let name: String
    /// The stored ones.
    package let properties: [Property]
    package let uniqueKeys: [[String]]
}

extension Schema {
    /// In the order of their names.
    package var declarations: [ModelDeclaration] {
        types.sorted { $0.name < $1.name }.map { type in
            let properties = type.declaredProperties.filter { ($0 as? AttributeProperty)?.isEphemeral != true }.map {
                ModelDeclaration.Property(
                    name: $0.name, isOptional: $0.isOptional, hasDefault: $0.hasDefault,
                    relationship: ($0 as? RelationshipProperty).map { ($0.inverse != nil, $0.deleteRule) })
            }
            return ModelDeclaration(
                name: type.name, properties: properties, uniqueKeys: type.uniqueKeys.map { $0.map(\.name) })
        }
    }
}
