import RootstockData
import RootstockSQLite

/// Writes imported rows and links within a transaction, and keeps both sides of each relationship in step.
final class ImportWriter {
    typealias Values = [(attribute: StoredAttribute, value: SQLValue)]

    /// Who the history says has saved.
    static let author = "rootstock import"

    var report = ImportReport()
    private let store: BareStore
    private var schema: StoredSchema { store.schema }
    /// The highest key that each table had before.
    private var lastKeys: [String: Int64] = [:]
    private var insertions: [String: BareStore.Edit] = [:]
    /// The keys of the older rows that have changed, by model and property.
    private var changes: [String: [String: Set<Int64>]] = [:]

    init(_ store: BareStore) throws {
        self.store = store
        for model in schema.models { lastKeys[model.table] = try store.lastKey(in: model.table) }
    }

    /// The key that a file's `_id` stands for. The bound leaves the app room for new rows.
    static func key(_ text: String, in property: String, after offset: Int64 = 0) throws -> Int64 {
        guard let key = Int64(text), key > 0, key < .max / 2 - offset else {
            throw FileProblem("\(property) is \(text.excerpt), but an _id is a whole number from 1.")
        }
        return key + offset
    }

    func lastKey(in table: String) -> Int64 { lastKeys[table] ?? 0 }

    func insert(_ values: Values, as model: StoredModel, key: Int64) throws {
        var (names, columns): ([String], [SQLValue]) = (["_id"], [.integer(key)])
        if schema.isShared(table: model.table) {
            (names, columns) = (names + ["_model"], columns + [.text(model.name)])
        }
        for (attribute, value) in values {
            names.append(SQL.quote(attribute.column))
            columns.append(try store.column(for: value, of: attribute, in: model.table))
        }
        let marks = names.map { _ in "?" }.joined(separator: ", ")
        let text = "INSERT INTO \(SQL.quote(model.table)) (\(names.joined(separator: ", "))) VALUES (\(marks))"
        try execute(SQL(text: text, arguments: columns.map(SQL.Argument.value)))
        insertions[model.name, default: BareStore.Edit(model: model.name, properties: nil)].add(key)
        report.added[model.name, default: 0] += 1
    }

    /// Writes only the values that differ, so that sync sends no others.
    func update(_ values: Values, of model: StoredModel, key: Int64) throws {
        var (assignments, names): ([SQL], [String]) = ([], [])
        for (attribute, value) in values {
            let former = try column(attribute.column, of: key, in: model.table)
            guard (try? store.value(former, of: attribute)) != value else { continue }
            let column = try store.column(for: value, of: attribute, in: model.table, replacing: former)
            assignments.append("\(name: attribute.column) = \(column)")
            names.append(attribute.name)
        }
        guard !names.isEmpty else { return }
        try execute("UPDATE \(name: model.table) SET \(assignments.joined(separator: ", ")) WHERE _id = \(key)")
        for name in names { try noteChange(to: name, of: key, in: model.table) }
    }

    /// Takes away a row's links, except those to `kept`.
    func release(_ relationship: StoredRelationship, of key: Int64, keeping kept: [Int64]) throws {
        let (inverse, table) = (schema.inverse(of: relationship), schema.destinationTable(of: relationship))
        let present =
            try relationship.isToMany
            ? store.targets(of: relationship, from: key) : target(of: relationship, from: key).map { [$0] } ?? []
        for former in present where !kept.contains(former) {
            if !relationship.isToMany { try set(relationship, of: key, to: .null) }
            if let inverse, !inverse.isToMany { try set(inverse, of: former, to: .null) }
            if relationship.link.isJoinTable {
                let link = relationship.link
                for (source, target) in [(key, former)] + (inverse == relationship ? [(former, key)] : []) {
                    try execute(
                        "DELETE FROM \(name: link.table) WHERE \(name: link.source) = \(source) AND \(name: link.target) = \(target)"
                    )
                }
            }
            try noteChange(to: relationship.name, of: key, in: schema.ownerTable(of: relationship))
            if let inverse { try noteChange(to: inverse.name, of: former, in: table) }
        }
    }

    /// Sets a to-one, or appends to a to-many.
    func link(_ relationship: StoredRelationship, of key: Int64, to target: Int64) throws {
        let inverse = schema.inverse(of: relationship)
        let table = schema.destinationTable(of: relationship)
        guard !relationship.isToMany else { return try append(target, to: relationship, of: key) }
        if inverse?.deleteRule == .noAction, try store.model(of: target, in: table) == nil {
            // That rule leaves links to deleted rows, whose keys no new row may get.
            try store.retireKeys(through: target, in: table)
        } else {
            try checkTarget(target, of: relationship)
        }
        guard try claim(relationship, of: key, for: target), let inverse else { return }
        if inverse.isToMany, let position = inverse.link.position {
            let link = inverse.link
            let next = try store.connection.integer(
                "SELECT max(\(name: position)) + 1 FROM \(name: link.table) WHERE \(name: link.source) = \(target) AND _id <> \(key)"
            )
            try store.link(target, to: key, at: next, in: link)
        } else {
            try claim(inverse, of: target, for: key)
        }
        try noteChange(to: inverse.name, of: target, in: table)
    }

    /// Fills a to-many of a new row with new rows.
    func link(_ relationship: StoredRelationship, of key: Int64, toAll targets: [Int64]) throws {
        let inverse = schema.inverse(of: relationship)
        for (position, target) in zip(Int64(0)..., targets) {
            try checkTarget(target, of: relationship)
            if let inverse, !inverse.isToMany { try claim(inverse, of: target, for: key) }
            try store.link(key, to: target, at: position, in: relationship.link)
            guard inverse == relationship else { continue }
            let link = relationship.link
            try execute(
                "INSERT OR IGNORE INTO \(name: link.table) (\(name: link.source), \(name: link.target)) VALUES (\(target), \(key))"
            )
        }
    }

    /// The first row that breaks a rule that SQLite does not enforce, and how.
    func firstFaultyRow() throws -> (model: StoredModel, key: Int64, problem: String)? {
        let hasSpellings = try store.connection.integer("SELECT EXISTS (SELECT 1 FROM _rootstock_spelling)") == 1
        for model in schema.models {
            for relationship in model.relationships where !relationship.isToMany && !relationship.isOptional {
                let keys = try store.connection.integers(
                    "SELECT _id FROM \(name: model.table) WHERE \(store.scope(of: model)) AND \(name: relationship.link.target) IS NULL LIMIT 1"
                )
                if let key = keys.first { return (model, key, "lacks its \(relationship.name), which is required") }
            }
            for columns in model.uniqueKeys where hasSpellings {
                guard let key = try schema.clashes(in: columns, of: model, on: store.connection).first else { continue }
                let names = columns.joined(separator: " and ")
                return (
                    model, key, "has the \(names) of another row, in other Unicode characters, which must be unique"
                )
            }
        }
        return nil
    }

    /// What the history must say.
    func finish() -> [BareStore.Edit] {
        var edits = insertions.sorted { $0.key < $1.key }.map(\.value)
        for (model, properties) in changes.sorted(by: { $0.key < $1.key }) {
            report.updated[model] = Set(properties.values.joined()).count
            for (property, keys) in properties.sorted(by: { $0.key < $1.key }) {
                edits.append(
                    keys.sorted().reduce(into: BareStore.Edit(model: model, properties: [property])) { $0.add($1) })
            }
        }
        return edits
    }

    private func append(_ target: Int64, to relationship: StoredRelationship, of key: Int64) throws {
        try checkTarget(target, of: relationship)
        let inverse = schema.inverse(of: relationship)
        if let inverse, !inverse.isToMany { return try link(inverse, of: target, to: key) }
        let pair = relationship.link
        let isLinked: SQL =
            "SELECT 1 FROM \(name: pair.table) WHERE \(name: pair.source) = \(key) AND \(name: pair.target) = \(target)"
        guard try store.connection.integer(isLinked) != 1 else { return }
        for case (let side?, let owner, let member) in [(relationship, key, target), (inverse, target, key)] {
            let link = side.link
            let next = try store.connection.integer(
                "SELECT max(\(name: link.position ?? link.target)) + 1 FROM \(name: link.table) WHERE \(name: link.source) = \(owner)"
            )
            try store.link(owner, to: member, at: next, in: link)
            try noteChange(to: side.name, of: owner, in: schema.ownerTable(of: side))
        }
    }

    private func checkTarget(_ target: Int64, of relationship: StoredRelationship) throws {
        let found = try store.model(of: target, in: schema.destinationTable(of: relationship))
        guard found.map(schema.lineage)?.contains(where: { $0.name == relationship.destination }) == true else {
            throw FileProblem("\(relationship.name) names the _id of no \(relationship.destination).")
        }
    }

    /// Sets a to-one that is empty, and returns whether it was.
    @discardableResult
    private func claim(_ relationship: StoredRelationship, of key: Int64, for target: Int64) throws -> Bool {
        if let former = try self.target(of: relationship, from: key) {
            guard former != target else { return false }
            throw FileProblem(
                "the links disagree: one \(relationship.link.table) would have two as its \(relationship.name).")
        }
        try set(relationship, of: key, to: .integer(target))
        return true
    }

    private func target(of relationship: StoredRelationship, from key: Int64) throws -> Int64? {
        let link = relationship.link
        return if case .integer(let target) = try column(link.target, of: key, in: link.table) { target } else { nil }
    }

    private func set(_ relationship: StoredRelationship, of key: Int64, to value: SQLValue) throws {
        let link = relationship.link
        try execute("UPDATE \(name: link.table) SET \(name: link.target) = \(value) WHERE _id = \(key)")
        try noteChange(to: relationship.name, of: key, in: link.table)
    }

    private func column(_ name: String, of key: Int64, in table: String) throws -> SQLValue {
        try store.connection.value("SELECT \(name: name) FROM \(name: table) WHERE _id = \(key)")
    }

    private func noteChange(to property: String, of key: Int64, in table: String) throws {
        guard key <= lastKey(in: table), let model = try store.model(of: key, in: table) else { return }
        changes[model.name, default: [:]][property, default: []].insert(key)
    }

    private func execute(_ sql: SQL) throws {
        do {
            try store.connection.execute(sql)
        } catch let error as SQLiteError where error.isConstraintViolation {
            let key = error.message.split(separator: ": ", maxSplits: 1).last ?? ""
            throw FileProblem("another row has the same \(key), which must be unique.")
        }
    }
}
