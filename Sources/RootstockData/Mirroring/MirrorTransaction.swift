import RootstockSQLite

/// A mirror's reads and writes of rows within one transaction. No delete rule applies: each row is set as it is told.
package final class MirrorTransaction {
    /// A row. Read its values with ``MirrorTransaction/value(at:in:)``.
    package struct Row {
        package let model: MirroredModel
        fileprivate let values: [SQLValue]
    }

    private struct ListID: Hashable {
        let relationship: RelationshipProperty
        let owner: Int64
    }

    package let connection: Connection
    package let mirrored: MirroredStore
    /// Whether the mirror has taken in every earlier transaction.
    var isCaughtUp = false
    private var isErased = false
    private(set) var writtenFiles: [SQLValue] = []
    private(set) var replacedFiles: [SQLValue] = []
    private var changes: [Change] = []
    private var changedLists: [ListID: EntityLayout] = [:]
    private var lastKeys: [String: Int64] = [:]
    private var insertions: [ObjectIdentifier: String] = [:]
    var store: Store { mirrored.store }

    init(_ mirrored: MirroredStore, connection: Connection) {
        self.mirrored = mirrored
        self.connection = connection
    }

    // MARK: Reading

    package func keys(in family: String) throws -> [Int64] {
        guard let root = root(of: family) else { return [] }
        return try connection.integers("SELECT _id FROM \(name: root.table.name) ORDER BY _id")
    }

    /// The class of a row, if there is such a row.
    package func model(of key: Int64, in family: String) throws -> MirroredModel? {
        try root(of: family).flatMap { try entity(of: key, near: $0) }.flatMap(mirrored.model(for:))
    }

    package func row(_ key: Int64, in family: String) throws -> Row? {
        guard let model = try model(of: key, in: family) else { return nil }
        let names = (model.columns.map { SQL.quote($0.sqlName) } + ["_id"]).joined(separator: ", ")
        return try connection.rows("SELECT \(raw: names) FROM \(name: model.entity.table.name) WHERE _id = \(key)") {
            row in Row(model: model, values: model.columns.indices.map { row.value(at: Int32($0)) })
        }.first
    }

    /// One value of a row, read from its external file if it is in one.
    package func value(at index: Int, in row: Row) throws -> SQLValue {
        let column = row.model.columns[index]
        guard column.isExternal else { return row.values[index] }
        do { return try store.files.load(row.values[index]) } catch {
            throw SwiftDataError.storageFailure.because(
                "\(column.property.path) cannot be read from its external file (\(error)). "
                    + "Restore the file from a backup, or set the property again.")
        }
    }

    /// The targets of a to-many whose position is a whole number, as every save writes it.
    package func newlyPlacedChildren(of owner: Int64, in model: MirroredModel, list name: String) throws -> [Int64] {
        guard let relationship = model.entity.type.relationships.first(where: { $0.lastingName == name }),
            case let link = model.entity.link(of: relationship), let position = link.position
        else { return [] }
        return try connection.integers(
            "SELECT _id FROM \(name: link.table) WHERE \(name: link.source) = \(owner) AND typeof(\(name: position)) = 'integer' ORDER BY _id"
        )
    }

    /// The row that has these values in one of a model's unique keys.
    package func holder(of values: [SQLValue], inUniqueKey index: Int, of model: MirroredModel) throws -> Int64? {
        var conditions: [SQL] = zip(model.uniqueKeys[index], values).map { columnIndex, value in
            let column: SQL = "t0.\(name: model.columns[columnIndex].sqlName)"
            if case .text(let text) = value { return Spellings.condition(column, equals: text) }
            return "\(column) = \(value)"
        }
        let scope = store.entity(named: model.entity.uniqueKeys[index].scope.name)
        if let condition = scope?.rowCondition(alias: "t0") { conditions.append(condition) }
        return try connection.integers(
            "SELECT _id FROM \(name: model.entity.table.name) AS t0 WHERE \(conditions.joined(separator: " AND "))"
        ).first
    }

    // MARK: Writing

    /// A key that no row of the model's table has had.
    package func makeKey(for model: MirroredModel) throws -> Int64 {
        let table = model.entity.table.name
        let key = try (lastKeys[table] ?? connection.lastKey(in: table)) + 1
        lastKeys[table] = key
        return key
    }

    /// - Parameter values: One for each column.
    package func insert(_ values: [SQLValue], as key: Int64, of model: MirroredModel) throws {
        let stored = try zip(model.columns, values).map { SQL.Argument.value(try storing($1, in: $0)) }
        try connection.execute(SQL(text: insertion(for: model), arguments: [.value(.integer(key))] + stored))
        changes.add(.insert, key, of: model.entity)
        for (column, value) in zip(model.columns, values) { noteList(behind: column, value: value, in: model) }
    }

    /// - Parameter isQuiet: Whether the model reads the same afterwards, so that nobody need be told.
    package func update(
        _ values: [(index: Int, value: SQLValue)], in key: Int64, of model: MirroredModel, isQuiet: Bool = false
    ) throws {
        guard !values.isEmpty else { return }
        let columns = values.map { model.columns[$0.index] }
        if !isQuiet { try noteLeaving(columns, of: key, in: model) }
        let assignments: [SQL] = try zip(columns, values).map {
            "\(name: $0.sqlName) = \(try storing($1.value, in: $0))"
        }
        try connection.execute(
            "UPDATE \(name: model.entity.table.name) SET \(assignments.joined(separator: ", ")) WHERE _id = \(key)")
        guard !isQuiet else { return }
        for (column, change) in zip(columns, values) { noteList(behind: column, value: change.value, in: model) }
        let properties = columns.filter { if case .position = $0.kind { false } else { true } }.map(\.property)
        if !properties.isEmpty { changes.add(.update, key, of: model.entity, properties: properties) }
    }

    package func delete(_ key: Int64, in family: String) throws {
        guard let model = try model(of: key, in: family) else { return }
        let entity = model.entity
        try noteLeaving(model.columns, of: key, in: model)
        changes.add(.delete, key, of: entity)
        if !entity.preservedAttributes.isEmpty {
            changes[changes.count - 1].tombstones.append(try entity.tombstone(of: key, on: connection))
        }
        try connection.execute("DELETE FROM \(name: entity.table.name) WHERE _id = \(key)")
        try connection.raiseMeta(.lastDeletedKey(in: entity.table.name), to: key)
    }

    /// Empties the store, its history and the mirror's own tables. Nothing may be written after it.
    package func erase() throws {
        isErased = true
        let schema = try connection.storedSchema() ?? store.schema
        let files = try store.files.referenced(by: schema, in: connection)
        store.files.journal?.note(files)
        replacedFiles += files
        try store.retireKeys(on: connection)
        for table in schema.tableDefinitions.keys + ["_rootstock_spelling"] {
            try connection.execute("DELETE FROM \(name: table)")
        }
        for index in schema.searchIndexes {
            // Deleting a row leaves its words in the index.
            try connection.execute("INSERT INTO \(name: index.name) (\(name: index.name)) VALUES ('rebuild')")
        }
        try connection.eraseMirrorState()
        try noteProgress(through: store.log.lastPublished + 1)
    }

    /// Everything that the transaction has changed.
    func finish() throws -> ChangeSet {
        guard !isErased else { return ChangeSet(store: store, isTotal: true, clearsHistory: true) }
        for (list, entity) in changedLists.sorted(by: { $0.key.owner < $1.key.owner }) {
            guard let exact = try self.entity(of: list.owner, near: entity) else { continue }
            changes.add(.update, list.owner, of: exact, properties: [list.relationship])
        }
        // A key that was made but not used must not go to another row either.
        for (table, key) in lastKeys where try connection.lastKey(in: table) < key {
            try connection.raiseMeta(.lastDeletedKey(in: table), to: key)
        }
        if isCaughtUp { try noteProgress(through: store.log.lastPublished + (changes.isEmpty ? 0 : 1)) }
        return ChangeSet(store: store, changes: changes, isFromMirror: true)
    }

    func noteList(_ relationship: RelationshipProperty, of owner: Int64, in entity: EntityLayout) {
        changedLists[ListID(relationship: relationship, owner: owner)] = entity
    }

    /// Notes the array that a link column's value puts its row in.
    private func noteList(behind column: MirroredColumn, value: SQLValue, in model: MirroredModel) {
        guard case .link = column.kind, case .integer(let owner) = value,
            let link = column.property as? RelationshipProperty, let inverse = link.inverse, inverse.isToMany
        else { return }
        noteList(inverse, of: owner, in: model.entity.destination(of: link))
    }

    /// Notes the files and the arrays that a row's present values are in.
    private func noteLeaving(_ columns: [MirroredColumn], of key: Int64, in model: MirroredModel) throws {
        for column in columns {
            if let attribute = column.property as? AttributeProperty {
                guard column.isExternal else { continue }
                replacedFiles += try store.files.name(in: attribute, of: model.entity, key: key, on: connection)
            } else if let link = model.columns.first(where: { $0.property === column.property }) {
                let value = try connection.value(
                    "SELECT \(name: link.sqlName) FROM \(name: model.entity.table.name) WHERE _id = \(key)")
                noteList(behind: link, value: value, in: model)
            }
        }
    }

    private func storing(_ value: SQLValue, in column: MirroredColumn) throws -> SQLValue {
        if column.isSpelled { try Spellings.note(value, in: connection) }
        guard column.isExternal else { return value }
        let stored = try store.files.store(value)
        if case .text = stored { writtenFiles.append(stored) }
        return stored
    }

    private func insertion(for model: MirroredModel) -> String {
        if let known = insertions[ObjectIdentifier(model)] { return known }
        let text = model.entity.insertion(of: model.columns.map { SQL.quote($0.sqlName) })
        insertions[ObjectIdentifier(model)] = text
        return text
    }

    private func root(of family: String) -> EntityLayout? { mirrored.models.first { $0.name == family }?.entity }

    private func entity(of key: Int64, near entity: EntityLayout) throws -> EntityLayout? {
        try connection.rows(
            "SELECT \(entity.table.identitySQL) FROM \(name: entity.table.name) AS t0 WHERE t0._id = \(key)"
        ) { try store.entity(ofRow: $0, in: entity) }.first
    }
}
