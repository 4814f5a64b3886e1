import RootstockSQLite

/// The statements that create a schema's tables and indexes. They use nothing that stock SQLite lacks.
extension StoredSchema {
    /// `CREATE TABLE` statements by table name.
    package var tableDefinitions: [String: String] {
        var definitions: [String: String] = [:]
        for model in models where model.parent == nil {
            definitions[model.table] = definition(of: model.table, columns: columns(ofTable: model.table))
        }
        for (model, relationship) in joinTableOwners {
            let link = relationship.link
            let positions = Set([link.position, inverse(of: relationship)?.link.position].compactMap { $0 }).sorted()
            let columns =
                [reference(link.source, to: model.name), reference(link.target, to: relationship.destination)]
                + positions.map { "\(SQL.quote($0)) INTEGER" } + [
                    "PRIMARY KEY (\(Self.list([link.source, link.target])))"
                ]
            definitions[link.table] = definition(of: link.table, columns: columns) + " WITHOUT ROWID"
        }
        return definitions
    }

    /// `CREATE INDEX` statements by index name.
    var indexDefinitions: [String: String] {
        var definitions: [String: String] = [:]
        func add(_ columns: [String], on table: String, for owner: String, kind: String = "INDEX", where: String? = nil)
        {
            let name =
                "\(StoreFormat.prefix)\(kind == "INDEX" ? "index" : "unique") \(owner)(\(columns.joined(separator: ", ")))"
            // SQLite ignores case in names, and Swift does not.
            let clashes = definitions.keys.count { $0 != name && $0.lowercased().hasPrefix(name.lowercased()) }
            let distinctName = clashes == 0 ? name : "\(name) \(clashes + 1)"
            definitions[distinctName] =
                "CREATE \(kind) \(SQL.quote(distinctName)) ON \(SQL.quote(table)) (\(Self.list(columns)))"
                + (`where`.map { " WHERE \($0)" } ?? "")
        }
        for model in models {
            let scope = model.parent == nil ? nil : rowCondition(for: family(of: model))
            for columns in model.uniqueKeys {
                add(columns, on: model.table, for: model.name, kind: "UNIQUE INDEX", where: scope)
            }
            for columns in model.indexes { add(columns, on: model.table, for: model.name) }
            for relationship in model.relationships where !relationship.isToMany {
                let position = inverse(of: relationship)?.link.position
                add([relationship.link.target, position].compactMap { $0 }, on: model.table, for: model.name)
            }
            for attribute in model.attributes where attribute.isExternal {
                add(
                    [attribute.column], on: model.table, for: model.name,
                    where: ExternalFiles.holdsName(attribute.column))
            }
        }
        for (_, relationship) in joinTableOwners {
            add([relationship.link.target], on: relationship.link.table, for: relationship.link.table)
        }
        return definitions
    }

    /// The SQL condition that picks the rows of these models out of their table.
    package func rowCondition(for models: [StoredModel]) -> String {
        guard let table = models.first?.table, isShared(table: table) else { return "1" }
        return "\(StoreFormat.modelColumn) IN (\(models.map { SQL.literal($0.name) }.joined(separator: ", ")))"
    }

    /// For each join table, the side that comes first.
    private var joinTableOwners: [(StoredModel, StoredRelationship)] {
        var seen: Set<String> = []
        return models.flatMap { model in model.relationships.map { (model, $0) } }
            .filter { $1.link.isJoinTable && seen.insert($1.link.table).inserted }
    }

    private func columns(ofTable table: String) -> [String] {
        var columns = ["\(StoreFormat.keyColumn) INTEGER PRIMARY KEY"]
        if isShared(table: table) { columns.append("\(StoreFormat.modelColumn) TEXT NOT NULL") }
        let residents = models.filter { $0.table == table }
        let attributes = residents.flatMap(\.attributes)
        columns += attributes.filter { !$0.isExternal }.map { "\(SQL.quote($0.column)) \($0.encoding.declaredType)" }
        for relationship in residents.flatMap(\.relationships) where !relationship.isToMany {
            columns.append(reference(relationship.link.target, to: relationship.destination))
            if let position = inverse(of: relationship)?.link.position {
                columns.append("\(SQL.quote(position)) INTEGER")
            }
        }
        // Last, so that SQLite reads the other columns without walking through a large value.
        return columns + attributes.filter(\.isExternal).map { "\(SQL.quote($0.column)) BLOB" }
    }

    private func reference(_ column: String, to modelName: String) -> String {
        "\(SQL.quote(column)) INTEGER REFERENCES \(SQL.quote(model(named: modelName)?.table ?? modelName))"
    }

    private func definition(of table: String, columns: [String]) -> String {
        "CREATE TABLE \(SQL.quote(table)) (\n  \(columns.joined(separator: ",\n  "))\n)"
    }

    private static func list(_ columns: [String]) -> String { columns.map(SQL.quote).joined(separator: ", ") }
}
