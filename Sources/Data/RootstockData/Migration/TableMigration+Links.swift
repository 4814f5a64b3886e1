import RootstockSQLite

/// Carrying links over, whatever their shape was and becomes: each is a pair of keys with a position.
extension TableMigration {
    private static let pairs = "temp._rootstock_pairs"

    func migrateLinks() throws {
        // To-ones first, because a one-to-many only adds positions to their columns.
        let all = new.models.flatMap { model in model.relationships.map { (model, $0) } }
        for (model, relationship) in all.filter({ !$1.isToMany }) + all.filter(\.1.isToMany) {
            if !untouched.contains(relationship.link.table) {
                try gatherPairs(of: relationship, in: model)
                try writePairs(of: relationship, in: model)
                try connection.execute("DROP TABLE \(raw: Self.pairs)")
            }
            let former = mapping.predecessors(of: relationship, in: model)
            let wasRequired =
                !former.isEmpty && former.allSatisfy { !$0.isToMany && !$0.isOptional } && mapping.removedModels.isEmpty
            if !relationship.isToMany, !relationship.isOptional, !wasRequired {
                try checkRequired(relationship, in: model)
            }
        }
    }

    /// Collects the relationship's old links and those of its inverse, reversed, between rows that still exist.
    private func gatherPairs(of relationship: StoredRelationship, in model: StoredModel) throws {
        try connection.execute(
            "CREATE TABLE \(raw: Self.pairs) (source, target, position, PRIMARY KEY (source, target))")
        guard let destination = new.model(named: relationship.destination) else { return }
        let inverses = new.inverse(of: relationship).map { mapping.predecessors(of: $0, in: destination) } ?? []
        for former in mapping.predecessors(of: relationship, in: model) {
            let tables = (old.ownerTable(of: former), old.destinationTable(of: former))
            try gather(former.link, between: tables, as: (model, destination))
        }
        for former in inverses {
            let link = LinkColumns(table: former.link.table, source: former.link.target, target: former.link.source)
            try gather(
                link, between: (old.destinationTable(of: former), old.ownerTable(of: former)), as: (model, destination))
        }
    }

    private func gather(_ link: LinkColumns, between tables: (String, String), as models: (StoredModel, StoredModel))
        throws
    {
        let owner: SQL = "\(name: link.source) + \(mapping.keyOffset(from: tables.0, to: models.0.table))"
        let target: SQL = "\(name: link.target) + \(mapping.keyOffset(from: tables.1, to: models.1.table))"
        try connection.execute(
            """
            INSERT OR IGNORE INTO \(raw: Self.pairs) \
            SELECT \(owner), \(target), \(raw: link.position.map(SQL.quote) ?? "NULL") FROM \(name: source(link.table)) \
            WHERE \(owner) IN \(keys(of: models.0)) AND \(target) IN \(keys(of: models.1))
            """)
    }

    private func writePairs(of relationship: StoredRelationship, in model: StoredModel) throws {
        let (link, pairs) = (relationship.link, Self.pairs)
        guard let position = link.position else {
            let crowded = try connection.integer(
                "SELECT count(*) FROM (SELECT 1 FROM \(raw: pairs) GROUP BY source HAVING count(*) > 1)")
            guard crowded == 0 else {
                throw MigrationProblem(
                    "\(model.name).\(relationship.name) can link to one \(relationship.destination), but \(crowded) rows have "
                        + "several. Choose one in the willMigrate of a custom migration stage, or make it an array.")
            }
            return try connection.execute(
                "UPDATE \(name: link.table) AS row SET \(name: link.target) = pair.target FROM \(raw: pairs) AS pair WHERE row._id = pair.source"
            )
        }
        try connection.execute(
            link.isJoinTable
                ? """
                INSERT INTO \(name: link.table) (\(name: link.source), \(name: link.target), \(name: position)) \
                SELECT source, target, position FROM \(raw: pairs) WHERE true \
                ON CONFLICT DO UPDATE SET \(name: position) = excluded.\(name: position)
                """
                : "UPDATE \(name: link.table) AS row SET \(name: position) = pair.position FROM \(raw: pairs) AS pair WHERE row._id = pair.target"
        )
    }

    private func checkRequired(_ relationship: StoredRelationship, in model: StoredModel) throws {
        let missing = try connection.integer(
            "SELECT count(*) FROM \(name: model.table) WHERE _id IN \(keys(of: model)) AND \(name: relationship.link.target) IS NULL"
        )
        guard missing > 0 else { return }
        throw MigrationProblem(
            "\(model.name).\(relationship.name) is required, but \(missing) existing rows link to no \(relationship.destination). "
                + "Make it optional, or set it in a custom migration stage while it is optional.")
    }

    private func keys(of model: StoredModel) -> SQL {
        "(SELECT _id FROM \(name: model.table) WHERE \(raw: new.rowCondition(for: new.family(of: model))))"
    }
}
