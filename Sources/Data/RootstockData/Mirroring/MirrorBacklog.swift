import RootstockSQLite

/// What has happened to a store since its mirror last looked. It comes from the history, which every process writes
/// with its saves, whether it has a mirror or not.
package struct MirrorBacklog {
    package struct Edit {
        package let model: MirroredModel
        package let keys: [Int64]
        /// The names of the changed properties. Nil if the rows were inserted or deleted.
        package let properties: [String]?
        package let date: Date
        /// Whether a custom stage made it, which each device runs for itself.
        package let isFromMigration: Bool
    }

    /// Oldest first.
    package var edits: [Edit] = []
    /// False if any row may have changed besides, as after raw SQL, another tool's write, or when the history has been pruned.
    package var isComplete = true
    /// After a migration: each `Model` and `Model.property` that it has dropped or made from nothing, by the
    /// names that the store then had.
    package var additions: Set<String>?

    package var isEmpty: Bool { edits.isEmpty && isComplete }
}

extension MetaName {
    /// The newest transaction that the store's mirror has taken in.
    fileprivate static let mirroredTransaction = Self(text: "mirroredTransaction")
    fileprivate static let mirrorAdditions = Self(text: "mirrorAdditions")
    fileprivate static let mirrorCopy = Self(text: "mirrorCopy")
}

extension MirrorTransaction {
    /// Differs in a copy of the store, and in a backup even if that is put in the original's place.
    package func fileIdentity() throws -> String {
        var status = stat()
        guard let path = store.pool.path, stat(path, &status) == 0 else { return "" }
        return "\(status.st_ino) \(try connection.meta(.mirrorCopy) ?? "")"
    }

    package func backlog() throws -> MirrorBacklog {
        guard let last: Int64 = try connection.meta(.mirroredTransaction) else {
            return MirrorBacklog(isComplete: false)
        }
        var backlog = MirrorBacklog(additions: try connection.mirrorAdditions())
        let saves = try connection.rows(
            "SELECT timestamp, changes, author FROM _rootstock_history WHERE id > \(last) ORDER BY id"
        ) {
            (
                date: Date(column: $0.value(at: 0)) ?? .now,
                changes: Data(column: $0.value(at: 1)).flatMap {
                    try? JSONDecoder().decode([StoredChange].self, from: $0)
                },
                author: $0.text(at: 2)
            )
        }
        backlog.isComplete =
            try Int64(saves.count) == ChangeLog.latestTransaction(on: connection) - last
            && !saves.contains { $0.changes == nil } && backlog.additions == nil && !connection.hasOutsideWrites()
        backlog.edits = saves.flatMap { date, changes, author in
            (changes ?? []).compactMap { change in
                schema.model(storedAs: change.model).map { model in
                    let properties = (change.properties ?? []).compactMap { model.lastingNames[$0] }
                    return MirrorBacklog.Edit(
                        model: model,
                        keys: change.keys.flatMap { stride(from: $0.first ?? 1, through: $0.last ?? 0, by: 1) },
                        properties: change.kind == .update ? properties : nil, date: date,
                        isFromMigration: author == MirroredStore.migrationAuthor)
                }
            }
        }
        return backlog
    }

    /// The backlog, which is empty once this transaction commits.
    package func takeBacklog() throws -> MirrorBacklog {
        isCaughtUp = true
        var backlog = try backlog()
        let tables = Set(schema.models.map(\.stored.table) + schema.joins.map(\.table))
        if try !connection.watch(tables) { backlog.isComplete = false }
        try connection.forgetOutsideWrites()
        if backlog.additions != nil { try connection.setMeta(.mirrorAdditions, to: .null) }
        return backlog
    }

    func noteProgress(through transaction: Int64) throws {
        guard try connection.meta(.mirroredTransaction) != transaction else { return }
        try connection.setMeta(.mirroredTransaction, to: .integer(transaction))
    }
}

extension Connection {
    fileprivate func mirrorAdditions() throws -> Set<String>? {
        try (meta(.mirrorAdditions) as Data?).map { try JSONDecoder().decode(Set<String>.self, from: $0) }
    }

    func hasBeenMirrored() throws -> Bool { try (meta(.mirroredTransaction) as Int64?) != nil }

    /// Tells the store's mirror, if it has ever had one, that the absence of data in these places is no deletion.
    func noteForMirror(_ mapping: SchemaMapping) throws {
        guard try hasBeenMirrored() else { return }
        var additions = try mirrorAdditions() ?? []
        additions.formUnion(mapping.removedModels.flatMap(\.allNames))
        for model in mapping.new.models {
            if mapping.predecessor(of: model) == nil { additions.insert(model.name) }
            let attributes = mapping.new.attributes(of: model).filter { mapping.predecessor(of: $0, in: model) == nil }
            let relationships = mapping.new.lineage(of: model).flatMap(\.relationships).filter { relationship in
                // Links are kept if either of their sides is.
                let destination = mapping.new.model(named: relationship.destination) ?? model
                let inverse = mapping.new.inverse(of: relationship).map {
                    mapping.predecessors(of: $0, in: destination)
                }
                return mapping.predecessors(of: relationship, in: model).isEmpty && inverse?.isEmpty != false
            }
            additions.formUnion((attributes.map(\.name) + relationships.map(\.name)).map { "\(model.name).\($0)" })
        }
        try setMeta(.mirrorAdditions, to: .text(String(decoding: JSONEncoder().encode(additions), as: UTF8.self)))
    }

    func markAsCopyForMirror() throws {
        if try hasBeenMirrored() { try setMeta(.mirrorCopy, to: .text(UUID().uuidString)) }
    }

    /// Drops what the store notes for a mirror's sake.
    package func forgetMirror() throws {
        for name in [MetaName.mirroredTransaction, .mirrorAdditions] { try setMeta(name, to: .null) }
    }

    /// Empties the tables of the store's mirror, which then starts afresh.
    func eraseMirrorState() throws {
        let tables = try rows("SELECT name FROM sqlite_schema WHERE type = 'table'") { $0.text(at: 0) }
        for table in tables where table.hasPrefix(MirroredStore.tablePrefix) && table != MirroredStore.keptTable {
            try execute("DELETE FROM \(name: table)")
        }
    }
}
