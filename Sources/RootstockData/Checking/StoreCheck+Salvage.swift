import RootstockSQLite

extension StoreCheck {
    package struct Salvage: Encodable {
        /// How many rows the new store has, by table.
        package var rows: [String: Int] = [:]
        /// What it lacks.
        package var losses: [Finding] = []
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
            salvage.hadSynced = try createObjects(in: new)
            let modelTables = schema.tableDefinitions.keys.sorted()
            for table in ["_rootstock_meta", "_rootstock_spelling"] + modelTables {
                guard try !TableRescue(table, from: connection, to: new).run() else { continue }
                salvage.losses.append(Finding(place: table, problem: "has rows that cannot be read"))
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

    /// Makes the store's own tables, indexes and triggers. Returns whether it has left out those of sync.
    private func createObjects(in new: Connection) throws -> Bool {
        try StoreFormat.createBookkeeping(in: new)
        try new.execute("DELETE FROM _rootstock_meta")
        let objects = try connection.rows(
            "SELECT name, sql FROM sqlite_schema WHERE sql NOT NULL ORDER BY type <> 'table', rowid"
        ) {
            (name: $0.text(at: 0), sql: $0.text(at: 1))
        }
        for (name, sql) in objects where !name.hasPrefix(MirroredStore.tablePrefix) {
            guard name.hasPrefix(StoreFormat.prefix) || schema.tableDefinitions[name] != nil,
                try new.integer("SELECT count(*) FROM sqlite_schema WHERE name = \(.text(name))") == 0
            else { continue }
            try new.execute(SQL(text: sql))
        }
        return objects.contains { $0.name.hasPrefix(MirroredStore.tablePrefix) }
    }

    /// Again and again, since leaving one row out may break the links of another.
    private func mend(_ new: Connection) throws -> [Finding] {
        var findings: [Finding] = []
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

/// Copies the rows of a table that may have unreadable pages, by stepping over those in the order of its key.
private struct TableRescue {
    /// More keys than a page holds. Beyond them it takes ever longer strides.
    private static let closeSearch: Int64 = 4_096

    private let table: String
    private let source: Connection
    private let destination: Connection
    private let columns: [String]
    private let key: (name: String, index: Int, isInteger: Bool)

    init(_ table: String, from source: Connection, to destination: Connection) throws {
        self.table = table
        self.source = source
        self.destination = destination
        let info = try destination.rows("SELECT name, type, pk FROM pragma_table_info(\(.text(table)))") {
            (name: $0.text(at: 0), isInteger: $0.text(at: 1) == "INTEGER", isKey: $0.integer(at: 2) == 1)
        }
        columns = info.map(\.name)
        let index = info.firstIndex(where: \.isKey) ?? 0
        key = (info[index].name, index, info[index].isInteger)
    }

    /// Returns whether it has copied every row.
    func run() throws -> Bool {
        var last: Int64 = 0
        var isWhole = true
        var start: Int64?
        while try !copy(from: start, last: &last, isWhole: &isWhole) {
            isWhole = false
            guard key.isInteger, let next = firstReadableKey(after: max(last, start ?? 0)) else { break }
            start = next
        }
        return isWhole
    }

    /// Returns whether it has reached the end.
    private func copy(from start: Int64?, last: inout Int64, isWhole: inout Bool) throws -> Bool {
        let insertion =
            "INSERT OR IGNORE INTO \(SQL.quote(table)) VALUES (\(columns.map { _ in "?" }.joined(separator: ", ")))"
        guard let statement = try? source.checkOut(selection(from: start)) else { return false }
        defer { source.checkIn(statement) }
        while let hasRow = try? statement.step() {
            guard hasRow else { return true }
            let values = columns.indices.map { statement.value(at: Int32($0)) }
            if case .integer(let key) = values[key.index] { last = max(last, key) }
            // A damaged page may hold a key twice, or one that is no number.
            let isCopied =
                (try? destination.execute(SQL(text: insertion, arguments: values.map(SQL.Argument.value)))) != nil
            if try !isCopied || destination.integer("SELECT changes()") == 0 { isWhole = false }
            guard destination.isInTransaction else { throw CodingProblem(description: "the disk refuses it") }
        }
        return false
    }

    private func selection(from start: Int64?) -> String {
        let condition = start.map { "WHERE \(SQL.quote(key.name)) >= \($0)" } ?? ""
        return
            "SELECT \(columns.map(SQL.quote).joined(separator: ", ")) FROM \(SQL.quote(table)) \(condition) ORDER BY \(SQL.quote(key.name))"
    }

    private func firstReadableKey(after last: Int64) -> Int64? {
        func isReadable(_ start: Int64) -> Bool { (try? source.value(SQL(text: selection(from: start)))) != nil }
        guard last < .max / 4 else { return nil }
        var bad = last
        var distance: Int64 = 1
        while !isReadable(last + distance) {
            bad = last + distance
            distance += distance < Self.closeSearch ? 1 : distance / 4
            guard distance < .max / 4 else { return nil }
        }
        var good = last + distance
        while good - bad > 1 {
            let middle = bad + (good - bad) / 2
            if isReadable(middle) { good = middle } else { bad = middle }
        }
        return good
    }
}
