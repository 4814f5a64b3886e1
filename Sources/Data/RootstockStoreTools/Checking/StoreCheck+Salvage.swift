import RootstockData
import RootstockSQLite

extension StoreCheck {
    package struct Salvage: Encodable {
        /// How many rows the new store has, by table.
        package var rows: [String: Int] = [:]
        /// What it lacks.
        package var losses: [StoreFinding] = []
        /// Whether the old store had synced. The new one does not know its records, and would upload them anew.
        package var hadSynced = false
    }

    /// Writes whatever can be read to a new store, which passes the check.
    package func salvage(into destination: String) throws -> Salvage {
        try StoreFile.createWhole(at: destination) {
            try fill(Connection(path: $0), copyingFilesTo: ExternalFiles(storePath: $0))
        }
    }

    private func fill(_ new: Connection, copyingFilesTo copies: ExternalFiles) throws -> Salvage {
        try new.transaction {
            var salvage = Salvage()
            salvage.hadSynced = try connection.rows("SELECT name FROM sqlite_schema") { $0.text(at: 0) }
                .contains { $0.hasPrefix(MirroredStore.tablePrefix) }
            try schema.createEmptyStore(in: new)
            try new.execute("DELETE FROM _rootstock_meta")
            let modelTables = schema.tableDefinitions.keys.sorted()
            for table in ["_rootstock_meta", "_rootstock_spelling"] + modelTables {
                salvage.losses += try TableRescue(table, from: connection, to: new).run()
                    .map { StoreFinding(place: table, problem: $0) }
            }
            salvage.losses += try mend(new)
            try resetBookkeeping(in: new, hasLostRows: !salvage.losses.isEmpty)
            for name in Set(try files.referenced(by: schema, in: new)) {
                guard let original = try files.url(for: name), let copy = try copies.url(for: name) else { continue }
                try FileManager.default.createDirectory(
                    at: copy.deletingLastPathComponent(), withIntermediateDirectories: true,
                    attributes: [.posixPermissions: 0o700])
                try FileManager.default.copyItem(at: original, to: copy)
            }
            for table in modelTables {
                salvage.rows[table] = Int(try new.integer("SELECT count(*) FROM \(name: table)"))
            }
            return salvage
        }
    }

    /// Again and again, since leaving one row out may break the links of another.
    private func mend(_ new: Connection) throws -> [StoreFinding] {
        var findings: [StoreFinding] = []
        var flaws = missingFiles(on: new).map(\.flaw) + Flaw.all(in: schema)
        while !flaws.isEmpty {
            let count = findings.count
            for flaw in flaws {
                let keys = try flaw.rows(on: new)
                guard !keys.isEmpty else { continue }
                try flaw.mend(on: new)
                findings.append(flaw.finding(for: keys, isMended: true))
            }
            flaws = findings.count > count ? Flaw.all(in: schema) : []
        }
        return findings
    }

    private func resetBookkeeping(in new: Connection, hasLostRows: Bool) throws {
        try new.setStoredSchema(schema)
        if try (new.meta(.identifier) as String?) == nil { try new.setMeta(.identifier, to: .text(UUID().uuidString)) }
        try new.forgetMirror()
        try new.raiseMeta(.lastRemovedTransaction, to: ((try? ChangeLog.latestTransaction(on: connection)) ?? 0) + 1)
        // The keys of lost rows are unknown, and must not go to new models.
        for table in Set(schema.models.map(\.table)) where hasLostRows {
            try new.raiseMeta(.lastDeletedKey(in: table), to: min(new.lastKey(in: table), .max / 2) + (1 << 24))
        }
    }
}
