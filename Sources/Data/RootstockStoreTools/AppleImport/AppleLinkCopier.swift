import RootstockData
import RootstockSQLite

/// Copies the links of an Apple store to a store that already has its rows, under the same keys.
struct AppleLinkCopier {
    private(set) var tables: AppleTables
    private let store: BareStore

    init(tables: AppleTables, store: BareStore) {
        self.tables = tables
        self.store = store
    }

    mutating func copyAll(noting notes: inout [StoreFinding]) throws {
        for entity in tables.model.entities {
            let declared = store.schema.model(named: entity.name)?.relationships ?? []
            for (relationship, stored) in zip(entity.relationships, declared) {
                let place = "\(entity.name).\(relationship.name)"
                if let links = tables.links(of: relationship, in: entity) {
                    for key in try copy(links, from: entity, to: stored) {
                        notes.note(place, "had links to rows that do not exist, which were left out", row: key)
                    }
                } else if try tables.hasRows(in: tables.table(of: entity), where: tables.scope(of: entity)) {
                    notes.note(place, "has no table or column for its links, and was left empty")
                }
            }
        }
        for relationship in store.schema.models.flatMap(\.relationships) { try completeOneToOne(relationship) }
    }

    /// Returns the keys of the rows whose links lead nowhere.
    private func copy(_ links: SQL, from entity: AppleModel.Entity, to relationship: StoredRelationship) throws
        -> [Int64]
    {
        guard let destination = tables.model.entity(named: relationship.destination) else { return [] }
        func isRow(_ key: SQL, of entity: AppleModel.Entity) -> SQL {
            "EXISTS (SELECT 1 FROM \(name: tables.table(of: entity)) WHERE Z_PK = \(key) AND \(tables.scope(of: entity)))"
        }
        // Where Apple's store has no order, the order of insertion stands in.
        let query: SQL = """
            SELECT source, target, \(isRow("target", of: destination)) FROM (\(links)) \
            WHERE \(isRow("source", of: entity)) ORDER BY source, place, target
            """
        var broken: [Int64] = []
        var previous: (source: Int64, position: Int64) = (0, 0)
        try tables.connection.withStatement(query) { row in
            while try row.step() {
                let source = row.integer(at: 0)
                guard row.integer(at: 2) == 1 else {
                    if broken.last != source { broken.append(source) }
                    continue
                }
                previous = (source, source == previous.source ? previous.position + 1 : 0)
                try store.link(source, to: row.integer(at: 1), at: previous.position, in: relationship.link)
            }
        }
        return broken
    }

    /// Gives each partner the link back that it lacks.
    private func completeOneToOne(_ relationship: StoredRelationship) throws {
        guard !relationship.isToMany, let inverse = store.schema.inverse(of: relationship), !inverse.isToMany else {
            return
        }
        try store.connection.execute(
            """
            UPDATE \(name: inverse.link.table) AS partner SET \(name: inverse.link.target) = owner._id \
            FROM \(name: relationship.link.table) AS owner \
            WHERE owner.\(name: relationship.link.target) = partner._id AND partner.\(name: inverse.link.target) IS NULL
            """)
    }
}
