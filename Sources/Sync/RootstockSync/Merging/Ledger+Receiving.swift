import RootstockData
import RootstockWire

/// Some records as the server has them, with their assets.
struct Arrivals: @unchecked Sendable {
    // Values that nothing changes.
    var versions: [(record: SyncedRecord, tag: String?)] = []
    var deletions: [(name: String, type: String?)] = []
    /// The records that have changed, but whose assets could not be fetched.
    var held: [(name: String, problem: String, isLost: Bool)] = []
    /// The records that were asked for and that the server does not have.
    var missing: [String] = []
}

/// Merging the server's versions into the store's.
extension Ledger {
    func receive(_ arrivals: Arrivals) throws {
        try noteHeld(in: arrivals)
        var newLinks: [String] = []
        for (version, tag) in arrivals.versions {
            guard let known = try entries.entry(named: version.name) else {
                newLinks += optionalTargets(of: version, since: nil)
                try add(version, tag: tag)
                continue
            }
            // The feed brings back what this store has sent.
            guard known.tag != tag else { continue }
            if known.isAlive { newLinks += optionalTargets(of: version, since: known.record) }
            try known.isAlive ? merge(version, tag: tag, into: known) : receive(version, tag: tag, ofDeleted: known)
        }
        // Last, since a record that stands for a deleted one may be in the same page.
        for (name, type) in arrivals.deletions { try receiveDeletion(of: name, type: type) }
        // A store has no deletions of its own during its first fetch, which is most of what is ever received.
        for name in state.hasFetchedZone ? Set(newLinks).sorted() : [] {
            if let target = try deletedEntry(name), target.deletion?.isOwn == true { try setAside(linked: target) }
        }
    }

    private func noteHeld(in arrivals: Arrivals) throws {
        if try connection.integer("SELECT EXISTS (SELECT 1 FROM _rootstock_sync_held)") == 1 {
            for name in arrivals.versions.map(\.record.name) + arrivals.deletions.map(\.name) + arrivals.missing {
                try connection.execute("DELETE FROM _rootstock_sync_held WHERE name = \(.text(name))")
            }
        }
        for (name, problem, isLost) in arrivals.held {
            try connection.execute(
                "REPLACE INTO _rootstock_sync_held VALUES (\(.text(name)), \(.text(problem)), \(Int64(isLost ? 1 : 0)))"
            )
        }
    }

    /// The records that a version has been linked to, apart from those that it requires: without one of these, it is a
    /// conflict itself.
    private func optionalTargets(of version: SyncedRecord, since old: SyncedRecord?) -> [String] {
        // A record that takes another's place takes over its links, however old they are.
        guard version.aliases.count == old?.aliases.count ?? 0 else { return [] }
        guard version.type != CloudName.Link.type else { return old == nil ? layout.targets(of: version) : [] }
        return (layout.model(of: version)?.links ?? []).compactMap { link in
            guard !link.isRequired, let cell = version.cells[link.field], old?.seen.covers(cell.dot) != true else {
                return nil
            }
            return cell.text
        }
    }

    /// Whether this store has linked something to a record, and the server does not know it yet.
    private func hasUnsentLink(to entry: Entry) throws -> Bool {
        let names = entry.record.names
        for name in try names.flatMap({ try entries.sources(of: $0, where: "pending = 1") }) {
            guard let source = try entries.entry(named: name) else { continue }
            var unsent = source.record
            if source.tag != nil {
                unsent.cells = unsent.cells.filter { source.unsent[$0.key] != nil || CloudName.namesClass($0.key) }
            }
            if optionalTargets(of: unsent, since: nil).contains(where: names.contains) { return true }
        }
        return false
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
        try noteMoves(of: entry, since: before, isChecked: false)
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
        // The values that it keeps are the server's from now on, with the large ones that went with its row.
        if entry.record.cells.count > 1 { entry.record.cells = version.withValuesAtHand.cells }
        entry.record.seen.add(version.seen)
        entry.tag = tag
        entry.isPending = true
        try entries.save(entry)
    }

    private func receiveDeletion(of name: String, type: String?) throws {
        let known = try entries.entry(named: name)
        guard known != nil || type.map(layout.keeps) == true else { return }
        let entry = known ?? entries.add(SyncedRecord(name: name, type: type ?? ""))
        if entry.isAlive, entry.hasUnsentEdits {
            try setAside(deleted: filled(entry.record, from: entry))
        } else if entry.isAlive, layout.linkTargets.contains(layout.type(of: entry.record)),
            try hasUnsentLink(to: entry)
        {
            try setAside(linked: entry)
        }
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
            return cell.column(as: encoding).flatMap(model.local.columns[index].held) != nil
        }
        try rows.update(changed.map { ($0, .null) }, in: key, of: model.local)
        for index in changed { entry.shown[model.fields[index]] = 0 }
    }

    /// Forgets what the server was known to have, after it has lost track. Nothing in the store changes by this: each
    /// record is compared as it arrives, and those that do not arrive are sent again.
    func beginReconciliation(generation: UInt64) throws {
        try connection.execute(
            """
            UPDATE _rootstock_sync_record SET tag = NULL, refusal = NULL, is_over_quota = 0, \
            pending = CASE WHEN deleted IS NULL THEN \(EntryTable.Pending.save.rawValue) END
            """)
        entries.forgetLoaded()
        state.formerToken = state.changeToken.take() ?? state.formerToken
        state.isReconciling = true
        state.generation = generation
    }
}
