import RootstockSQLite

/// What a deletion took that the context's models do not hold: hidden columns, rows and links, and values that could not
/// be read. An undo after the save puts it back with the models.
final class Remains {
    private typealias Row = [String: SQLValue]

    private let store: Store
    private let rules: [LinkRule]
    /// The deleted rows, by table and key.
    private var rows: [String: [Int64: Row]] = [:]
    /// The keys of those that had no model, by table.
    private var unmodelled: [String: Set<Int64>] = [:]
    /// For each rule, the rows of its links, by the deleted row at either end.
    private var outgoing: [[Int64: [Row]]] = []
    private var incoming: [[Int64: [Row]]] = []
    /// The contents of external files, by name.
    private var files: [SQLValue: SQLValue] = [:]

    /// Call this before the rows and their links go. It gives each of their models the remains.
    static func keep(_ doomed: [String: KeySet], of store: Store, for graph: ModelGraph, on connection: Connection)
        throws
    {
        let remains = Remains(store)
        for (table, keys) in doomed { try remains.keepRows(keys, in: table, for: graph, on: connection) }
        for rule in remains.rules {
            let link = rule.link
            remains.outgoing.append(try read(link.table, by: link.source, in: doomed[rule.owner.table], on: connection))
            remains.incoming.append(
                try read(link.table, by: link.target, in: doomed[rule.destinationTable], on: connection))
        }
    }

    private init(_ store: Store) {
        self.store = store
        rules = store.view.linkRules
    }

    private static func read(_ table: String, by column: String, in keys: KeySet?, on connection: Connection) throws
        -> [Int64: [Row]]
    {
        guard let keys else { return [:] }
        let names = try connection.rows("SELECT name FROM pragma_table_info(\(.text(table)))") { $0.text(at: 0) }
        var found: [Int64: [Row]] = [:]
        try connection.execute("SELECT * FROM \(name: table)", where: column, isIn: keys) { statement in
            let row = Row(uniqueKeysWithValues: zip(names, (0...).lazy.map { statement.value(at: $0) }))
            found[key(column, in: row), default: []].append(row)
        }
        return found
    }

    private static func key(_ column: String, in row: Row) -> Int64 { row[column].flatMap { Int64(column: $0) } ?? 0 }

    private func keepRows(_ keys: KeySet, in table: String, for graph: ModelGraph, on connection: Connection) throws {
        rows[table] = try Self.read(table, by: StoreFormat.keyColumn, in: keys, on: connection).compactMapValues(
            \.first)
        for (model, keys) in try store.schema.identify(keys, in: table, on: connection) {
            let entity = store.entity(storedAs: model)
            let attributes = store.schema.model(named: model).map(store.schema.attributes) ?? []
            for key in keys {
                let record = entity.flatMap { graph.loadedRecord(key, of: $0.type) }
                record?.extras.remains = self
                if record == nil { unmodelled[table, default: []].insert(key) }
                for attribute in (record == nil ? attributes : entity?.view.hiddenAttributes ?? [])
                where attribute.isExternal {
                    guard let name = rows[table]?[key]?[attribute.column], case .text = name else { continue }
                    files[name] = try? store.files.load(name)
                }
            }
        }
    }

    /// Call this once the models have their rows again. Returns the files that it has written.
    func restore(_ records: [_Record], noting changes: inout ChangeSet, on connection: Connection) throws -> [SQLValue]
    {
        var written: [SQLValue] = []
        func column(_ value: SQLValue?) throws -> SQLValue {
            guard let contents = value.flatMap({ files[$0] }) else { return value ?? .null }
            let name = try store.files.store(contents)
            written.append(name)
            return name
        }
        var restored: [(table: String, key: Int64)] = []
        for record in records {
            guard let entity = store.entity(named: record.type.name), let row = rows[entity.table.name]?[record.key]
            else { continue }
            restored.append((entity.table.name, record.key))
            // A column that was added after the deletion keeps the default that the save has given it.
            for name in Self.unheldColumns(of: record, in: entity) where row[name] != nil {
                try connection.execute(
                    "UPDATE \(name: entity.table.name) SET \(name: name) = \(try column(row[name])) WHERE _id = \(record.key)"
                )
            }
        }
        // The list grows by what each cascade took along.
        var next = 0
        while next < restored.count {
            let (table, key) = restored[next]
            next += 1
            for (rule, links) in zip(rules, outgoing) where rule.owner.table == table && rule.deleteRule == .cascade {
                for target in (links[key] ?? []).map({ Self.key(rule.link.target, in: $0) }) {
                    guard unmodelled[rule.destinationTable]?.contains(target) == true,
                        let row = rows[rule.destinationTable]?[target],
                        try !exists(target, in: rule.destinationTable, on: connection)
                    else { continue }
                    let whole = try row.mapValues(column).merging(additions(to: row, in: rule.destinationTable)) { $1 }
                    try insert(whole, into: rule.destinationTable, on: connection)
                    try note(.insert, target, in: rule.destinationTable, to: &changes, on: connection)
                    restored.append((rule.destinationTable, target))
                }
            }
        }
        for (table, key) in restored { try restoreLinks(of: key, in: table, noting: &changes, on: connection) }
        return written
    }

    /// The default values of the attributes that a row's model has gained since it was deleted.
    private func additions(to row: Row, in table: String) -> Row {
        let schema = store.schema
        let named = schema.model(named: row[StoreFormat.modelColumn].flatMap { String(column: $0) })
        guard let model = named ?? schema.models.first(where: { $0.table == table && $0.parent == nil }) else {
            return [:]
        }
        let uniqueColumns = Set(schema.lineage(of: model).flatMap(\.uniqueKeys).joined())
        return schema.attributes(of: model).filter { row[$0.column] == nil }.reduce(into: [:]) { values, attribute in
            values[attribute.column] = attribute.unknownValue(isUnique: uniqueColumns.contains(attribute.column))
        }
    }

    private static func unheldColumns(of record: _Record, in entity: EntityLayout) -> [String] {
        let model = entity.view
        let unread = entity.attributes.filter { record.extras.standIns.contains($0.index) }
        return model.hiddenAttributes.map(\.column)
            + model.hiddenRelationships.filter { !$0.isToMany }.map(\.link.target)
            + unread.compactMap(entity.column)
    }

    private func restoreLinks(
        of key: Int64, in table: String, noting changes: inout ChangeSet, on connection: Connection
    ) throws {
        for (index, rule) in rules.enumerated() where rule.link.target != StoreFormat.keyColumn {
            let link = rule.link
            let links =
                (rule.owner.table == table ? outgoing[index][key] ?? [] : [])
                + (rule.destinationTable == table ? incoming[index][key] ?? [] : [])
            for row in links {
                let (source, target) = (Self.key(link.source, in: row), Self.key(link.target, in: row))
                let lacksModel =
                    unmodelled[rule.owner.table]?.contains(source) == true
                    || unmodelled[rule.destinationTable]?.contains(target) == true
                // The undo itself makes the links between models.
                guard target != 0, rule.property == nil || lacksModel,
                    try exists(source, in: rule.owner.table, on: connection)
                else { continue }
                let hasTarget = try exists(target, in: rule.destinationTable, on: connection)
                if !link.isJoinTable {
                    try connection.execute(
                        """
                        UPDATE \(name: link.table) SET \(name: link.target) = \(hasTarget ? .integer(target) : .null) \
                        WHERE _id = \(source) AND coalesce(\(name: link.target), \(target)) = \(target)
                        """)
                } else if hasTarget {
                    try insert(row, into: link.table, ignoringRepeats: true, on: connection)
                }
                try note(
                    .update, source, in: rule.owner.table, property: rule.stored.name, to: &changes, on: connection)
                guard let inverse = rule.stored.inverse else { continue }
                try note(.update, target, in: rule.destinationTable, property: inverse, to: &changes, on: connection)
            }
        }
    }

    private func exists(_ key: Int64, in table: String, on connection: Connection) throws -> Bool {
        try connection.integer("SELECT 1 FROM \(name: table) WHERE _id = \(key)") == 1
    }

    private func insert(_ row: Row, into table: String, ignoringRepeats: Bool = false, on connection: Connection) throws
    {
        let names = row.keys.map(SQL.quote).joined(separator: ", ")
        let values = row.values.map { "\($0)" as SQL }.joined(separator: ", ")
        try connection.execute(
            "INSERT \(raw: ignoringRepeats ? "OR IGNORE" : "") INTO \(name: table) (\(raw: names)) VALUES (\(values))")
    }

    private func note(
        _ kind: Change.Kind, _ key: Int64, in table: String, property: String? = nil, to changes: inout ChangeSet,
        on connection: Connection
    ) throws {
        for (model, keys) in try store.schema.identify(KeySet([key]), in: table, on: connection) {
            changes.add(kind, keys, storedAs: model, property: property)
        }
    }
}
