import RootstockSQLite

/// Carrying new names and keys into what else in the store refers to the old ones.
extension TableMigration {
    /// An index, a trigger or a view that the app itself has made.
    struct AppObject {
        let kind: String
        let name: String
        let sql: String
    }

    /// Drops the app's own objects that the migration affects, and returns them with the new tables' and columns' names.
    func takeAppObjects(on tables: Set<String>) throws -> [AppObject] {
        let present = try appObjects()
        guard !present.isEmpty else { return [] }
        // SQLite knows where a name occurs in them, so let it rename on trial, and read what it has written.
        try connection.execute("SAVEPOINT trial")
        let renamed = try? appObjectsAfterRenaming()
        try connection.execute("ROLLBACK TO trial")
        try connection.execute("RELEASE trial")
        let affected = zip(present, renamed ?? present).filter {
            $0.object.sql != $1.object.sql || tables.contains($0.table)
        }
        // Dropping a view drops the triggers on it.
        let views = Set(affected.map(\.0.object).filter { $0.kind == "view" }.map(\.name))
        let taken = zip(present, renamed ?? present).filter { old, _ in
            views.contains(old.table) || affected.contains { $0.0.object.name == old.object.name }
        }.map(\.1.object)
        for object in taken { try connection.execute("DROP \(raw: object.kind) IF EXISTS \(name: object.name)") }
        return taken
    }

    private func appObjects() throws -> [(table: String, object: AppObject)] {
        try connection.rows(
            "SELECT tbl_name, type, name, sql FROM sqlite_schema WHERE type <> 'table' AND sql NOT NULL ORDER BY rowid"
        ) { ($0.text(at: 0), AppObject(kind: $0.text(at: 1), name: $0.text(at: 2), sql: $0.text(at: 3))) }
        .filter { !$0.1.name.hasPrefix(StoreFormat.prefix) }
    }

    private func appObjectsAfterRenaming() throws -> [(table: String, object: AppObject)] {
        var tables: [String: String] = [:]
        var columns: [String: [String: String]] = [:]
        for model in new.models {
            guard let former = mapping.predecessor(of: model) else { continue }
            if former.table != model.table, old.tableDefinitions[model.table] == nil,
                !tables.values.contains(model.table)
            {
                tables[former.table] = model.table
            }
            let names = mapping.newNames(in: former)
            for (property, column) in old.columns(of: former) {
                let newColumn = new.columns(of: model).first { $0.property == names[property] }?.column
                if newColumn != column { columns[former.table, default: [:]][column] = newColumn }
            }
        }
        try connection.execute("PRAGMA legacy_alter_table = OFF")
        for (table, renames) in columns {
            // By way of a free name, since one column may take over another's.
            let steps =
                renames.keys.map { ($0, StoreFormat.prefix + $0) } + renames.map { (StoreFormat.prefix + $0, $1) }
            for (from, to) in steps {
                try connection.execute("ALTER TABLE \(name: table) RENAME COLUMN \(name: from) TO \(name: to)")
            }
        }
        for (from, to) in tables { try connection.execute("ALTER TABLE \(name: from) RENAME TO \(name: to)") }
        return try appObjects()
    }

    /// Gives the history's changes the new names and keys, and takes out what it has kept of dropped properties.
    func migrateHistory() throws {
        var rewrites: [String: (name: String?, properties: [String: String], offset: Int64)] = [:]
        for model in old.models {
            let (successor, names) = (mapping.successor(of: model), mapping.newNames(in: model))
            let offset = successor.flatMap(mapping.keyMove)?.offset ?? 0
            let properties = old.attributes(of: model).map(\.name) + old.relationships(of: model).map(\.name)
            guard successor?.name != model.name || offset != 0 || properties.contains(where: { names[$0] != $0 }) else {
                continue
            }
            rewrites[model.name] = (successor?.name, names, offset)
        }
        guard !rewrites.isEmpty else { return }
        for id in try connection.integers("SELECT id FROM _rootstock_history WHERE changes NOT NULL") {
            let json = Data(column: try connection.value("SELECT changes FROM _rootstock_history WHERE id = \(id)"))
            guard let changes = try? JSONDecoder().decode([StoredChange].self, from: json ?? Data()),
                changes.contains(where: { rewrites[$0.model] != nil })
            else { continue }
            let rewritten = changes.compactMap { change -> StoredChange? in
                guard let (name, properties, offset) = rewrites[change.model] else { return change }
                return name.map { name in
                    StoredChange(
                        model: name, kind: change.kind, keys: change.keys.map { $0.map { $0 &+ offset } },
                        properties: change.properties?.compactMap { properties[$0] },
                        tombstones: change.tombstones?.map { values in
                            values.reduce(into: [:]) { kept, value in
                                if let name = properties[value.key] { kept[name] = value.value }
                            }
                        })
                }
            }
            let text = String(decoding: try JSONEncoder().encode(rewritten), as: UTF8.self)
            try connection.execute("UPDATE _rootstock_history SET changes = \(.text(text)) WHERE id = \(id)")
        }
    }
}
