/// Finds the other side of a relationship by Apple's rules, and explains when there is none.
struct InverseFinder {
    private let relationship: RelationshipProperty

    init(_ relationship: RelationshipProperty) { self.relationship = relationship }

    var inverse: RelationshipProperty? {
        if let declared = declaredInverses.first { return declared }
        let candidates = self.candidates
        guard relationship.inverseKeyPath == nil, relationship.owner !== relationship.destination,
            candidates.count == 1, let other = candidates.first, InverseFinder(other).candidates == [relationship],
            Self.canInfer(relationship, other)
        else { return nil }
        return other
    }

    /// What is wrong with the declared inverse, if anything.
    var error: String? {
        let declared = declaredInverses
        if relationship.inverseKeyPath != nil, !declared.contains(where: { $0 === namedInverse }) {
            return "The inverse of \(relationship.path) must be a relationship that \(relationship.destination.name) "
                + "declares and that leads back to \(relationship.owner.name). Correct or remove 'inverse:'."
        }
        guard declared.count > 1 else { return nil }
        return "\(relationship.path) is the inverse of \(Self.list(declared)), but can have only one. "
            + "Give each its own property."
    }

    /// Why a relationship that looks two-sided is one-sided, if it is.
    var warning: String? {
        guard inverse == nil, !candidates.isEmpty else { return nil }
        return "\(relationship.path) has no inverse, so it is independent of \(Self.list(candidates)). "
            + "If they belong together, mark one side with @Relationship(inverse:)."
    }

    /// The relationships of the destination that lead back here.
    private var opposites: [RelationshipProperty] {
        let (owner, destination) = (relationship.owner, relationship.destination)
        return destination.relationships.filter { $0.owner === destination && $0.destination === owner }
    }

    private var namedInverse: Property? { relationship.inverseKeyPath.flatMap(relationship.destination.property(for:)) }

    private var declaredInverses: [RelationshipProperty] {
        opposites.filter { $0 === namedInverse || InverseFinder($0).namedInverse === relationship }
    }

    private var candidates: [RelationshipProperty] {
        opposites.filter {
            $0 !== relationship && $0.inverseKeyPath == nil && InverseFinder($0).declaredInverses.isEmpty
        }
    }

    private static func canInfer(_ one: RelationshipProperty, _ other: RelationshipProperty) -> Bool {
        !one.isRequiredToOne && !other.isRequiredToOne && (one.isOptional || other.isOptional)
    }

    private static func list(_ relationships: [RelationshipProperty]) -> String {
        relationships.map(\.path).joined(separator: " and ")
    }
}
