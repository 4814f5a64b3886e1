import RootstockSQLite

/// Deletes rows by the delete rules. Every way of deleting ends here, inside the write transaction, so the rules
/// hold for rows that no context has loaded and for links that another process made a moment ago.
final class Deletion {
    private let store: Store
    private let graph: ModelGraph
    /// By table name.
    private var doomed: [String: KeySet] = [:]
    /// Rows whose cascades are still to be followed.
    private var frontier: [(table: TableLayout, keys: KeySet)] = []
    /// For each one-to-many, the targets that its cascade has reached. Their owners are doomed too.
    private var cascaded: [Property: KeySet] = [:]
    private var files: [SQLValue] = []
    private var updates: [Change] = []
    private var deletes: [Change] = []

    init(store: Store, graph: ModelGraph) {
        self.store = store
        self.graph = graph
    }

    var changes: [Change] { updates + deletes }

    func add(_ records: [_Record], on connection: Connection, isReported: Bool = true) throws {
        var keys: [String: [Int64]] = [:]
        records.forEachRun(.ofOneClass) { run in
            keys[run[run.startIndex].type.root.name, default: []] += run.map { $0.key }
        }
        for (root, keys) in keys.sorted(by: { $0.key < $1.key }) {
            guard let entity = store.entity(named: root) else { continue }
            try add(KeySet(keys), of: entity, on: connection, isReported: isReported)
        }
    }

    /// Dooms rows, and keeps what will be needed of them once they are gone.
    ///
    /// - Parameter mustExist: Whether the keys were just read from the rows themselves, and so need no check.
    func add(
        _ keys: KeySet, of entity: EntityLayout, on connection: Connection, isReported: Bool = true,
        mustExist: Bool = false
    ) throws {
        let table = entity.table
        let keys = survivors(keys, in: entity)
        guard !keys.isEmpty else { return }
        doomed[table.name, default: KeySet()].formUnion(keys)
        frontier.append((table, keys))
        guard isReported else { return }
        let existing =
            try mustExist && !table.isShared ? [(entity, keys.keys)] : identify(keys, in: entity, on: connection)
        for (entity, keys) in existing {
            deletes.add(.delete, keys, of: entity)
            if !entity.preservedAttributes.isEmpty {
                deletes[deletes.count - 1].tombstones += try keys.map { try entity.tombstone(of: $0, on: connection) }
            }
            // A model that someone holds keeps its last values, also those that it had not loaded yet.
            for key in graph.hasPartialModels || !entity.externalAttributes.isEmpty ? keys : [] {
                guard let record = graph.loadedRecord(key, of: entity.type) else { continue }
                try? graph.loadMissing(entity.attributes, of: record, mapsFiles: true)
            }
            for attribute in entity.externalAttributes {
                for key in keys { files += try store.files.name(in: attribute, of: entity, key: key, on: connection) }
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
                let isOneToMany = owner.link(of: relationship).target == StoreFormat.keyColumn
                if isOneToMany { cascaded[relationship, default: KeySet()].formUnion(targets) }
                try add(targets, of: owner.destination(of: relationship), on: connection, mustExist: isOneToMany)
            }
        }
        for (owner, relationship) in relationships where relationship.deleteRule == .deny {
            try checkDenial(by: relationship, of: owner, on: connection)
        }
        for (owner, relationship) in relationships { try cutLinks(of: relationship, from: owner, on: connection) }
        for (table, keys) in doomed {
            try connection.execute("DELETE FROM \(name: table)", where: StoreFormat.keyColumn, isIn: keys)
            try connection.raiseMeta(.lastDeletedKey(in: table), to: keys.keys.last ?? 0)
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
        let targets = try targets(of: relationship, from: keys, in: owner, on: connection)
        let remaining = try identify(survivors(targets, in: destination), in: destination, on: connection).flatMap(
            \.keys
        ).count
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
            try connection.execute("DELETE FROM \(name: link.table)", where: link.source, isIn: owners)
        }
        guard let targets = doomed[owner.destination(of: relationship).table.name] else { return }
        // A one-to-many that cascades leaves no member of a doomed owner, so those links need no looking at.
        if let inverse = relationship.inverse, cascaded[inverse] != nil { return }
        let unexplained = targets.subtracting(cascaded[relationship] ?? KeySet())
        let sources = try connection.keys(in: link.source, of: link.table, where: link.target, isIn: unexplained)
        let bereft = try identify(survivors(sources, in: owner), in: owner, on: connection)
        for (entity, keys) in bereft { updates.add(.update, keys, of: entity, properties: [relationship]) }
        if link.isJoinTable {
            try connection.execute("DELETE FROM \(name: link.table)", where: link.target, isIn: targets)
        } else if !relationship.isToMany, !relationship.mayDangle, !bereft.isEmpty {
            let keys = bereft.flatMap(\.keys)
            guard relationship.isOptional else {
                throw SwiftDataError.modelValidationFailure.because(
                    "A \(relationship.destination.name) cannot be deleted: \(keys.count) \(owner.type.name) still "
                        + "need it as \(relationship.path). Delete those too, as an inverse with the rule .cascade does, "
                        + "or make the property optional.")
            }
            try connection.execute(
                "UPDATE \(name: link.table) SET \(name: link.target) = NULL", where: StoreFormat.keyColumn,
                isIn: KeySet(keys))
        }
    }

    private func targets(
        of relationship: RelationshipProperty, from keys: KeySet, in owner: EntityLayout, on connection: Connection
    ) throws -> KeySet {
        let link = owner.link(of: relationship)
        return try connection.keys(in: link.target, of: link.table, where: link.source, isIn: keys)
    }

    private func survivors(_ keys: KeySet, in entity: EntityLayout) -> KeySet {
        keys.subtracting(doomed[entity.table.name] ?? KeySet())
    }

    /// Those of the keys that have a row, in stretches of one class.
    private func identify(_ keys: KeySet, in entity: EntityLayout, on connection: Connection) throws -> [(
        entity: EntityLayout, keys: [Int64]
    )] {
        let (table, key) = (entity.table, StoreFormat.keyColumn)
        guard table.isShared else {
            let existing = try connection.keys(in: key, of: table.name, where: key, isIn: keys)
            return existing.isEmpty ? [] : [(entity, existing.keys)]
        }
        var stretches: [(entity: EntityLayout, keys: [Int64])] = []
        try connection.execute("SELECT \(table.identitySQL) FROM \(name: table.name) AS t0", where: key, isIn: keys) {
            let exact = try store.entity(ofRow: $0, in: entity)
            if stretches.last?.entity !== exact { stretches.append((exact, [])) }
            stretches[stretches.count - 1].keys.append($0.integer(at: 0))
        }
        return stretches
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
