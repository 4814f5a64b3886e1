import RootstockSQLite

/// Deletes rows by the delete rules. Every way of deleting ends here, inside the write transaction, so the rules
/// hold for rows that no context has loaded and for links that another process made a moment ago.
final class Deletion {
    private let store: Store
    private let graph: ModelGraph
    /// By table name.
    private var doomed: [String: Set<Int64>] = [:]
    /// Rows whose cascades are still to be followed.
    private var frontier: [(table: TableLayout, keys: [Int64])] = []
    private var files: [SQLValue] = []
    private var updates: [Change] = []
    private var deletes: [Change] = []

    init(store: Store, graph: ModelGraph) {
        self.store = store
        self.graph = graph
    }

    var changes: [Change] { updates + deletes }

    func add(_ records: [_Record], on connection: Connection, isReported: Bool = true) throws {
        for (root, records) in Dictionary(grouping: records, by: \.type.root.name).sorted(by: { $0.key < $1.key }) {
            guard let entity = store.entity(named: root) else { continue }
            try add(records.map(\.key), of: entity, on: connection, isReported: isReported)
        }
    }

    /// Dooms rows, and keeps what will be needed of them once they are gone.
    func add(_ keys: [Int64], of entity: EntityLayout, on connection: Connection, isReported: Bool = true) throws {
        let table = entity.table
        let keys = keys.filter { doomed[table.name, default: []].insert($0).inserted }
        guard !keys.isEmpty else { return }
        frontier.append((table, keys))
        guard isReported else { return }
        let existing = try identify(keys, in: entity, on: connection)
        for (key, entity) in existing {
            deletes.add(.delete, key, of: entity)
            if !entity.preservedAttributes.isEmpty {
                deletes[deletes.count - 1].tombstones.append(try entity.tombstone(of: key, on: connection))
            }
            // A model that someone holds keeps its last values, also those that it had not loaded yet.
            if let record = graph.loadedRecord(key, of: entity.type) {
                try? graph.loadMissing(entity.attributes, of: record, mapsFiles: true)
            }
            for attribute in entity.externalAttributes {
                files += try store.files.name(in: attribute, of: entity, key: key, on: connection)
            }
        }
    }

    func run(on connection: Connection) throws {
        guard !doomed.isEmpty else { return }
        let relationships = store.relationships
        let cascades = relationships.filter { $1.deleteRule == .cascade }
        while let (table, keys) = frontier.popLast() {
            for (owner, relationship) in cascades where owner.table === table {
                let targets = try targets(of: relationship, from: keys, in: owner, on: connection)
                try add(targets, of: owner.destination(of: relationship), on: connection)
            }
        }
        for (owner, relationship) in relationships where relationship.deleteRule == .deny {
            try checkDenial(by: relationship, of: owner, on: connection)
        }
        for (owner, relationship) in relationships { try cutLinks(of: relationship, from: owner, on: connection) }
        for (table, keys) in doomed {
            try connection.execute("DELETE FROM \(name: table) WHERE _id IN \(keys: keys.sorted())")
            try connection.raiseMeta(.lastDeletedKey(in: table), to: keys.max() ?? 0)
        }
    }

    /// After the commit: tells the deleting context, and removes external files.
    func finish() {
        guard !doomed.isEmpty else { return }
        store.files.remove(files)
        graph.apply(ChangeSet(store: store, changes: deletes + updates))
    }

    private func checkDenial(by relationship: RelationshipProperty, of owner: EntityLayout, on connection: Connection)
        throws
    {
        guard let keys = doomed[owner.table.name] else { return }
        let destination = owner.destination(of: relationship)
        let targets = try targets(of: relationship, from: Array(keys), in: owner, on: connection)
        let remaining = try identify(survivors(targets, in: destination), in: destination, on: connection).count
        guard remaining > 0 else { return }
        throw SwiftDataError.modelValidationFailure.because(
            "A \(owner.type.name) cannot be deleted: \(relationship.path) has the rule .deny and still links to "
                + "\(remaining) \(destination.type.name). Delete or unlink those first, or roll back.")
    }

    /// Removes the relationship's links to doomed rows, and notes the owners that lose one.
    private func cutLinks(of relationship: RelationshipProperty, from owner: EntityLayout, on connection: Connection)
        throws
    {
        let link = owner.link(of: relationship)
        if link.isJoinTable, relationship.inverse == nil, let owners = doomed[owner.table.name] {
            try connection.execute("DELETE FROM \(name: link.table) WHERE \(name: link.source) IN \(keys: owners)")
        }
        guard let targets = doomed[owner.destination(of: relationship).table.name] else { return }
        let toDoomed: SQL = "\(name: link.target) IN \(keys: targets)"
        let sources = try connection.integers(
            "SELECT DISTINCT \(name: link.source) FROM \(name: link.table) WHERE \(toDoomed) AND \(name: link.source) NOT NULL"
        )
        let bereft = try identify(survivors(sources, in: owner), in: owner, on: connection)
        for (key, entity) in bereft { updates.add(.update, key, of: entity, properties: [relationship]) }
        if link.isJoinTable {
            try connection.execute("DELETE FROM \(name: link.table) WHERE \(toDoomed)")
        } else if !relationship.isToMany, !relationship.mayDangle, !bereft.isEmpty {
            guard relationship.isOptional else {
                throw SwiftDataError.modelValidationFailure.because(
                    "A \(relationship.destination.name) cannot be deleted: \(bereft.count) \(owner.type.name) still "
                        + "need it as \(relationship.path). Delete those too, as an inverse with the rule .cascade does, "
                        + "or make the property optional.")
            }
            try connection.execute(
                "UPDATE \(name: link.table) SET \(name: link.target) = NULL WHERE _id IN \(keys: bereft.map(\.key))")
        }
    }

    private func targets(
        of relationship: RelationshipProperty, from keys: [Int64], in owner: EntityLayout, on connection: Connection
    ) throws -> [Int64] {
        let link = owner.link(of: relationship)
        return try connection.integers(
            "SELECT \(name: link.target) FROM \(name: link.table) WHERE \(name: link.source) IN \(keys: keys) AND \(name: link.target) NOT NULL"
        )
    }

    private func survivors(_ keys: [Int64], in entity: EntityLayout) -> [Int64] {
        keys.filter { doomed[entity.table.name]?.contains($0) != true }
    }

    /// Those of the keys that have a row, each with its class.
    private func identify(_ keys: [Int64], in entity: EntityLayout, on connection: Connection) throws -> [(
        key: Int64, entity: EntityLayout
    )] {
        guard !keys.isEmpty else { return [] }
        return try connection.rows(
            "SELECT \(entity.table.identitySQL) FROM \(name: entity.table.name) AS t0 WHERE t0._id IN \(keys: keys)"
        ) {
            ($0.integer(at: 0), try store.entity(ofRow: $0, in: entity))
        }
    }

}

extension EntityLayout {
    /// The values that the history keeps of a row that is about to be deleted.
    func tombstone(of key: Int64, on connection: Connection) throws -> [String: SQLValue] {
        var values: [String: SQLValue] = [:]
        for attribute in preservedAttributes {
            guard let column = column(of: attribute) else { continue }
            let value = try connection.value("SELECT \(name: column) FROM \(name: table.name) WHERE _id = \(key)")
            values[attribute.name] = attribute.isExternal ? try? store.files.load(value) : value
        }
        return values
    }
}
