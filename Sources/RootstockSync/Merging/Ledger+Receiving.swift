import RootstockData
import RootstockWire

/// Some records as the server has them, with their assets.
struct Arrivals: @unchecked Sendable {
    // Values that nothing changes.
    var versions: [(record: SyncedRecord, tag: String?)] = []
    var deletions: [(name: String, type: String?)] = []
}

/// Merging the server's versions into the store's.
extension Ledger {
    func receive(_ arrivals: Arrivals) throws {
        for (version, tag) in arrivals.versions {
            guard let known = try entries.entry(named: version.name) else {
                try add(version, tag: tag)
                continue
            }
            // The feed brings back what this store has sent.
            guard known.tag != tag else { continue }
            try known.isAlive ? merge(version, tag: tag, into: known) : receive(version, tag: tag, ofDeleted: known)
        }
        // Last, since a record that stands for a deleted one may be in the same page.
        for (name, type) in arrivals.deletions { try receiveDeletion(of: name, type: type) }
    }

    private func add(_ version: SyncedRecord, tag: String?) throws {
        let entry = entries.add(version)
        entry.tag = tag
        enqueue(entry.name)
        try takeOverAliases(of: entry, except: [])
        if let holder = try entries.holder(ofAlias: entry.name) { try retire(entry, into: holder) }
    }

    private func merge(_ server: SyncedRecord, tag: String?, into entry: Entry) throws {
        let before = entry.record
        var news = server
        // Another program's edit leaves no dots, so only the last common version tells which fields it has left alone.
        for (field, common) in entry.unsent where server.cells[field]?.dot.device == Dot.foreignDevice {
            if server.cells[field]?.fingerprint == common { news.cells[field] = nil }
        }
        for (field, lost) in entry.record.merge(news) {
            if let winner = entry.record.cells[field] { try setAside(lost, of: field, in: entry, for: winner) }
        }
        entry.noteServerHas(server, tag: tag)
        enqueue(entry.name)
        try releaseUniqueKeys(of: entry, changedSince: before)
        try enqueuePartners(of: entry.record, changedSince: before)
        try takeOverAliases(of: entry, except: Set(before.aliases.keys))
    }

    /// The deletion stands. What the deleter had not seen goes to the record's successor, or can be restored.
    private func receive(_ version: SyncedRecord, tag: String?, ofDeleted entry: Entry) throws {
        if let holder = try entries.holder(ofAlias: entry.name) {
            try absorb(version, into: holder)
        } else if !entry.record.seen.covers(version.seen)
            || version.aliases.keys.contains(where: { entry.record.aliases[$0] == nil })
        {
            try setAside(deleted: version)
        }
        entry.record.seen.add(version.seen)
        entry.tag = tag
        entry.isPending = true
        try entries.save(entry)
    }

    private func receiveDeletion(of name: String, type: String?) throws {
        let known = try entries.entry(named: name)
        guard known != nil || type.map(layout.keeps) == true else { return }
        let entry = known ?? entries.add(SyncedRecord(name: name, type: type ?? ""))
        if entry.isAlive, entry.hasUnsentEdits { try setAside(deleted: filled(entry.record, from: entry)) }
        try delete(entry, isOwn: false)
    }

    /// Empties the columns of unique keys that are about to change, so that rows can take one another's.
    private func releaseUniqueKeys(of entry: Entry, changedSince old: SyncedRecord) throws {
        guard let key = entry.shownKey, let model = layout.model(of: entry.record) else { return }
        let changed = Set(model.local.uniqueKeys.joined()).sorted().filter { index in
            let cell = entry.record.cells[model.fields[index]]
            guard let cell, cell.fingerprint != old.cells[model.fields[index]]?.fingerprint else { return false }
            // A value that the app cannot read leaves the old one in the row.
            guard case .attribute(let encoding) = model.local.columns[index].kind else { return true }
            return cell.column(as: encoding).map(model.local.columns[index].canHold) == true
        }
        try rows.update(changed.map { ($0, .null) }, in: key, of: model.local)
        for index in changed { entry.shown[model.fields[index]] = 0 }
    }

    /// Forgets what the server was known to have, after it has lost track. Nothing in the store changes by this: each
    /// record is compared as it arrives, and those that do not arrive are sent again.
    func beginReconciliation(generation: UInt64) throws {
        try connection.execute(
            """
            UPDATE _rootstock_sync_record SET tag = NULL, refusal = NULL, \
            pending = CASE WHEN deleted IS NULL THEN \(EntryTable.Pending.save.rawValue) END
            """)
        entries.forgetLoaded()
        state.changeToken = nil
        state.isReconciling = true
        state.generation = generation
    }
}
