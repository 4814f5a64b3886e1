import RootstockSQLite

/// One context's pending changes on their way into one store.
///
/// `write` runs inside the transaction and changes nothing in memory that `abandon` cannot take back, apart from
/// merging duplicates, which leaves equivalent changes pending. `finish` runs after the commit.
final class Save {
    private let context: ModelContext
    private let store: Store
    private let deletion: Deletion
    private var inserted: [_Record] = []
    private var changed: [_Record] = []
    private var deleted: [_Record] = []
    /// The records that this save gave their keys.
    private var newlyKeyed: [_Record] = []
    private var rows: RowWriter?
    private var hiddenInverses: HiddenInverseWriter?
    /// What has come back with models whose deletion was undone.
    private var restored: ChangeSet
    private var restoredFiles: [SQLValue] = []

    init(context: ModelContext, store: Store) {
        self.context = context
        self.store = store
        restored = ChangeSet(store: store)
        deletion = Deletion(store: store, graph: context.graph)
    }

    var allChanges: ChangeSet {
        ChangeSet(store: store, changes: rows?.changes ?? []) + sideEffects + deletion.changes
    }

    /// Changes to rows that the context did not edit.
    private var sideEffects: ChangeSet {
        ChangeSet(store: store, changes: rows?.sideEffects ?? []) + (hiddenInverses?.changes ?? ChangeSet(store: store))
            + restored
    }

    func write(on connection: Connection) throws {
        let pending = context.pending
        try DuplicateMerger(context: context, store: store, connection: connection).mergeAll()
        pending.settle()
        (inserted, changed, deleted) = (own(pending.inserted), own(pending.changed), own(pending.deleted))
        let rows = RowWriter(store: store, connection: connection)
        self.rows = rows

        try assignKeys(on: connection)
        try deletion.add(deleted.filter { $0.has(.stored) }, on: connection)
        for (entity, keys) in pending.doomedRows.keys(in: store) {
            try deletion.add(keys, in: entity.table.name, on: connection)
        }
        let hiddenInverses = try HiddenInverseWriter(for: [changed, inserted], in: store, on: connection)
        self.hiddenInverses = hiddenInverses
        let written = deleted.isEmpty ? [] : Set((inserted + changed).map(\.type.root.index))
        try rows.releaseUniqueKeys(
            of: changed, and: written.isEmpty ? [] : deleted.filter { written.contains($0.type.root.index) })
        let links = LinkWriter(store: store, connection: connection, hiddenInverses: hiddenInverses)
        for record in changed where record.type.hasLists { try links.write(listsOf: record) }
        for record in inserted where record.type.hasLists { try links.write(listsOf: record) }
        try rows.update(changed)
        // A model that is inserted and deleted gets a row for a moment, so that the delete rules see its links.
        try rows.insert(inserted)
        try hiddenInverses?.write()
        // First, so that a row which an undo brings back keeps even an empty value.
        try store.fillHiddenColumns(after: rows.changes, on: connection)
        try restoreRemains(on: connection)
        try deletion.add(deleted.filter { !$0.has(.stored) }, on: connection, isReported: false)
        try deletion.run(on: connection)
        try hiddenInverses?.checkRequired()
        let changes = allChanges.changes
        try CountCheck(store: store, connection: connection).check(changes)
        try store.checkHiddenLinks(after: changes, on: connection)
    }

    func finish() {
        let graph = context.graph
        for record in inserted { record.flags.insert(.stored) }
        graph.register(inserted)
        for records in [inserted, own(context.pending.merged)] {
            for record in records where record.hasExtras {
                guard let token = record.existingExtras?.token else { continue }
                let identifier = record.current.identifier
                graph.core.savedTokens.withValue { $0[token] = identifier }
            }
        }
        context.pending.merged.removeAll { graph.core.entity(for: $0.type)?.store === store }
        for record in deleted { graph.markGone(record) }
        if !deleted.isEmpty { context.pending.dropLinksToGone() }
        for record in inserted { markSaved(record) }
        for record in changed { markSaved(record) }
        store.files.remove(rows?.replacedFiles ?? [])
        context.pending.doomedRows.removeAll(in: store)
        graph.apply(sideEffects)
        deletion.finish()
    }

    func abandon() {
        for record in newlyKeyed { record.key = 0 }
        store.files.remove((rows?.writtenFiles ?? []) + restoredFiles)
    }

    private func restoreRemains(on connection: Connection) throws {
        let revived = inserted.filter { $0.existingExtras?.remains != nil && !$0.has(.deleted) }
        for records in Dictionary(grouping: revived, by: { $0.extras.remains.map(ObjectIdentifier.init) }).values {
            restoredFiles += try records[0].extras.remains?.restore(records, noting: &restored, on: connection) ?? []
        }
    }

    private func markSaved(_ record: _Record) {
        if !record.has(.gone) { record.existingExtras?.remains = nil }
        record.clearChanges()
        guard record.type.hasRelationships else { return }
        for relationship in record.type.relationships {
            if relationship.isToMany {
                let hadRepeats = record.toMany(relationship).pointee.list?.hasRepeats == true
                record.toMany(relationship).pointee.list?.clearEdits()
                if hadRepeats { record.announce([relationship]) }
            } else {
                record.toOne(relationship).pointee.settle()
            }
        }
    }

    private func own(_ records: [_Record]) -> [_Record] {
        let core = context.graph.core
        return core.stores.count == 1 ? records : records.filter { core.entity(for: $0.type)?.store === store }
    }

    private func assignKeys(on connection: Connection) throws {
        let core = context.graph.core
        var lastKeys: [String: Int64] = [:]
        newlyKeyed = inserted.filter { $0.key == 0 }
        try newlyKeyed.forEachRun(.ofOneClass) { run in
            let root = run[run.startIndex].type.root
            let table = try core.requireEntity(for: root).table.name
            var last = try lastKeys[table] ?? connection.lastKey(in: table)
            guard last <= .max - Int64(run.count) else {
                throw SwiftDataError.storageFailure.because(
                    "\(root.name) has a row with the highest possible key. Change its _id.")
            }
            for record in run {
                last += 1
                record.key = last
            }
            lastKeys[table] = last
        }
    }
}
