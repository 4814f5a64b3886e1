import RootstockSQLite

extension ModelContext {
    /// Marks every model that matches a predicate for deletion at the next save, by the delete rules.
    ///
    /// Until then ``rollback()`` and undo bring them back. It loads no model, unless the context has an undo manager or
    /// unsaved changes to relationships.
    public func delete<T: PersistentModel>(
        model: T.Type, where predicate: Predicate<T>? = nil, includeSubclasses: Bool = true
    ) throws {
        try use {
            pending.settle()
            let fetch = try Fetch(
                FetchDescriptor(predicate: predicate), in: self, includesSubclasses: includeSubclasses)
            let entity = fetch.entity
            pending.hasBatchDelete = true
            let items = try fetch.items()
            let keys = items.compactMap(\.key)
            // Undo needs the models' values, SQL does not know of unsaved links, and a custom store wants snapshots.
            let loadsAll = graph.recordsUndo || pending.involvesLinks || entity.store.mirror != nil
            let loaded = loadsAll ? try graph.records(for: keys, of: entity, skipsUnreadable: true) : []
            try withExtendedLifetime(loaded) { try graph.doom(KeySet(keys), of: entity) }
            for case .unsaved(let record) in items { graph.delete(record) }
        }
    }
}

extension ModelGraph {
    /// Deletes the rows that are loaded as models, and notes the others, with all that they cascade to, for the save.
    fileprivate func doom(_ keys: KeySet, of entity: EntityLayout) throws {
        guard let context else { return }
        var (rows, loaded) = (context.pending.doomedRows, [_Record]())
        var waiting = [(entity, keys)]
        try entity.store.read { connection in
            while let (entity, candidates) = waiting.popLast() {
                var keys = candidates.subtracting(rows.keys(of: entity) ?? KeySet())
                if hasLoadedRecords(of: entity.type) {
                    let records = keys.keys.compactMap { loadedRecord($0, of: entity.type) }
                    loaded += records
                    keys = keys.subtracting(KeySet(records.map(\.key)))
                }
                rows.add(keys, of: entity)
                for (owner, relationship) in keys.isEmpty ? [] : entity.store.relationships
                where relationship.deleteRule == .cascade && owner.type.root === entity.type.root {
                    let link = owner.link(of: relationship)
                    let targets = try connection.keys(in: link.target, of: link.table, where: link.source, isIn: keys)
                    waiting.append((owner.destination(of: relationship), targets))
                }
            }
        }
        context.pending.doomedRows = rows
        for record in loaded { delete(record) }
        guard !rows.isEmpty else { return }
        for listener in listeners { listener.object?.modelsDidChange(of: nil, property: nil) }
        if isGuarded { context.autosave.noteChange(isDeletion: true) }
    }

    /// Makes the rows that are to be deleted into models that are marked so.
    func loadDoomedRows() {
        for (entity, keys) in core.stores.flatMap({ context?.pending.doomedRows.keys(in: $0) ?? [] }) {
            _ = attemptReading { try records(for: keys.keys, of: entity, skipsUnreadable: true) }
        }
    }
}
