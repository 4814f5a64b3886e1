import RootstockSQLite

/// Checks `minimumModelCount` and `maximumModelCount` on the rows that a transaction has touched.
struct CountCheck {
    let store: Store
    let connection: Connection

    func check(_ changes: [Change]) throws {
        for change in changes where change.kind != .delete {
            for relationship in change.entity.type.relationships
            where relationship.minimumCount > 0 || relationship.maximumCount > 0 {
                guard change.kind == .insert || change.properties.contains(relationship) else { continue }
                try check(relationship, of: change.keys, in: change.entity)
            }
        }
    }

    private func check(_ relationship: RelationshipProperty, of keys: [Int64], in entity: EntityLayout) throws {
        let link = entity.link(of: relationship)
        let counts = try connection.integers(
            """
            SELECT DISTINCT (SELECT count(\(name: link.target)) FROM \(name: link.table) WHERE \(name: link.source) = owner._id) \
            FROM \(name: entity.table.name) AS owner WHERE owner._id IN \(keys: keys)
            """)
        for count in counts {
            // An optional relationship may always be empty.
            let isTooFew = count < relationship.minimumCount && (count > 0 || !relationship.isOptional)
            guard isTooFew || (relationship.maximumCount > 0 && count > relationship.maximumCount) else { continue }
            let bound =
                isTooFew
                ? "at least \(relationship.minimumCount). Add some"
                : "at most \(relationship.maximumCount). Remove some"
            throw SwiftDataError.modelValidationFailure.because(
                "\(relationship.path) would have \(count) \(relationship.destination.name), but needs \(bound), or roll back."
            )
        }
    }
}
