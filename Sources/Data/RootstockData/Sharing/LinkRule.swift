/// One relationship of a store, known to the program or hidden from it, as deleting must treat it.
struct LinkRule {
    let owner: StoredModel
    let stored: StoredRelationship
    let destinationTable: String
    /// Nil if it is hidden.
    let property: RelationshipProperty?
    let deleteRule: Schema.Relationship.DeleteRule
    /// Whether a to-one column may keep the key of a deleted row, which then reads as nil.
    let mayDangle: Bool

    var link: LinkColumns { stored.link }
    var path: String { "\(owner.name).\(stored.name)" }
    var inversePath: String? { stored.inverse.map { "\(stored.destination).\($0)" } }
    var isOptional: Bool { stored.isOptional && property?.isOptional != false }

    /// What an error adds about a relationship that the program cannot see.
    var advice: String {
        property == nil ? " " + Self.advice(forHidden: path) : ""
    }

    static func advice(forHidden path: String) -> String {
        "\(path) is in the store but not in this program's models. Declare it, or if no program needs it any more, "
            + "drop it with a migration stage or `rootstock store prune`."
    }

    static func all(in match: SchemaMatch) -> [LinkRule] {
        let schema = match.schema
        return schema.models.flatMap { owner in
            owner.relationships.map { stored in
                let property = schema.family(of: owner).lazy
                    .compactMap { match.property(storedAs: stored.name, in: $0) as? RelationshipProperty }.first
                // A rule that the program does not declare must not take away, or hold on to, models that it shows.
                let showsTargets = schema.model(named: stored.destination).flatMap(match.type) != nil
                let inverseRule = property?.inverse?.deleteRule ?? schema.inverse(of: stored)?.deleteRule
                return LinkRule(
                    owner: owner, stored: stored, destinationTable: schema.destinationTable(of: stored),
                    property: property,
                    deleteRule: property?.deleteRule ?? (showsTargets ? .nullify : stored.deleteRule),
                    mayDangle: !stored.isToMany && inverseRule == .noAction
                        && (property == nil || property?.mayDangle == true))
            }
        }
    }
}
