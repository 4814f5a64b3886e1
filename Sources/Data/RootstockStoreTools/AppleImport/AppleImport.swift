import RootstockData
import RootstockSQLite

/// Converts a store that SwiftData or Core Data has written into a new one of ours, without the app's models.
///
/// Rows keep their keys. The Swift types of the attributes are guesses, which the first app to open the store corrects.
package struct AppleImport {
    /// What was left out, or could be kept only in part.
    package private(set) var notes: [StoreFinding] = []

    private let source: AppleStore
    private var tables: AppleTables
    /// The attributes that each entity declares, by its name.
    private var values: [String: [AppleValue]] = [:]
    private var model: AppleModel { source.model }

    /// Writes the new store, whole or not at all, and returns the ``notes``.
    package static func convert(_ url: URL, to path: String) throws -> [StoreFinding] {
        do {
            var conversion = try AppleImport(AppleStore(copying: url.standardizedFileURL.resolvingSymlinksInPath()))
            let schema = try conversion.makeSchema()
            try BareStore.create(at: path, schema: schema) { store in
                do {
                    try conversion.fill(store)
                } catch let error as SQLiteError where error.isDamage {
                    throw CodingProblem(description: "it is damaged (\(error.message))")
                }
            }
            return conversion.notes
        } catch {
            let reason = (error as? CocoaError)?.localizedDescription ?? "\(error)"
            throw SwiftDataError.loadIssueModelContainer.because(
                "Cannot import \(url.path), which is unchanged: \(reason)\(reason.hasSuffix(".") ? "" : ".")")
        }
    }

    private init(_ source: AppleStore) throws {
        self.source = source
        tables = try AppleTables(source)
        for entity in source.model.entities {
            let declared = try entity.attributes.map { try AppleValue($0, of: entity, in: source, tables: tables) }
            values[entity.name] = declared
        }
    }

    // MARK: The schema

    private mutating func makeSchema() throws -> StoredSchema {
        var drafts: [StoredModel] = []
        for entity in model.entities {
            var draft = StoredModel(name: entity.name, parent: entity.parent)
            draft.attributes = (values[entity.name] ?? []).map(\.stored)
            draft.relationships = entity.relationships.map { stored($0, of: entity) }
            let inherited = model.lineage(of: entity).dropFirst().flatMap(\.uniqueKeys)
            for key in entity.uniqueKeys where !inherited.contains(key) {
                if try holds(key, in: entity) {
                    draft.uniqueKeys.append(key)
                } else {
                    notes.note("\(entity.name).\(key.joined(separator: "+"))", "cannot be a unique key, and is not one")
                }
            }
            drafts.append(draft)
            try noteLimits(of: entity)
        }
        try StoredSchema(version: model.version, models: drafts).validate()
        return StoredSchema(layingOut: drafts, version: model.version)
    }

    /// Core Data lets two sides disagree about each other. Each is then a relationship of its own, with its links.
    private func stored(_ relationship: AppleModel.Relationship, of entity: AppleModel.Entity) -> StoredRelationship {
        let inverse = model.inverse(of: relationship)
        let isMutual =
            inverse?.owner.name == relationship.destination && inverse?.relationship.inverse == relationship.name
            && inverse?.relationship.destination == entity.name
        return StoredRelationship(
            name: relationship.name, destination: relationship.destination,
            inverse: isMutual ? relationship.inverse : nil, isToMany: relationship.isToMany,
            isOptional: relationship.isOptional, deleteRule: relationship.deleteRule)
    }

    /// Whether a unique key is made of plain columns, and no two rows share it.
    private func holds(_ key: [String], in entity: AppleModel.Entity) throws -> Bool {
        let columns = key.compactMap { name in
            model.lineage(of: entity).lazy.compactMap { tables.column(of: .init(entity: $0.name, path: [name])) }.first
        }.map(SQL.quote)
        guard columns.count == key.count, !key.isEmpty else { return false }
        return try source.connection.integers(
            """
            SELECT 1 FROM \(name: tables.table(of: entity)) \
            WHERE \(tables.scope(of: entity)) AND \(raw: columns.map { "\($0) NOT NULL" }.joined(separator: " AND ")) \
            GROUP BY \(raw: columns.joined(separator: ", ")) HAVING count(*) > 1 LIMIT 1
            """
        ).isEmpty
    }

    private mutating func noteLimits(of entity: AppleModel.Entity) throws {
        guard try tables.hasRows(in: tables.table(of: entity), where: tables.scope(of: entity)) else { return }
        for value in values[entity.name] ?? [] {
            let place = "\(entity.name).\(value.attribute.name)"
            if value.columns.contains(nil) {
                notes.note(place, "lacks a column in \(tables.table(of: entity)), whose values were left empty")
            }
            if value.attribute.isDerived {
                notes.note(place, "was derived. It has its values, but nothing updates them")
            }
            if value.needsTransformer {
                let writer = value.attribute.transformer ?? "NSKeyedArchiver"
                notes.note(place, "keeps the bytes that \(writer) wrote, which the app needs a transformer for")
            }
        }
    }

    // MARK: The rows

    private mutating func fill(_ store: BareStore) throws {
        for entity in model.entities { try copyRows(of: entity, to: store) }
        var links = AppleLinkCopier(tables: tables, store: store)
        try links.copyAll(noting: &notes)
        try links.tables.noteUnexplained(in: &notes)
        try store.allowMissingValues()
    }

    private mutating func copyRows(of entity: AppleModel.Entity, to store: BareStore) throws {
        guard let stored = store.schema.model(named: entity.name) else { return }
        let attributes = store.schema.attributes(of: stored)
        let readers = model.lineage(of: entity).reversed().flatMap { values[$0.name] ?? [] }
        let widths = readers.map(\.columns.count)
        let selection = ["Z_PK"] + readers.flatMap(\.columns).map { $0.map(SQL.quote) ?? "NULL" }
        let isShared = store.schema.isShared(table: stored.table)
        let names = ["_id"] + attributes.map { SQL.quote($0.column) } + (isShared ? ["_model"] : [])
        let insertion =
            "INSERT INTO \(SQL.quote(stored.table)) (\(names.joined(separator: ", "))) "
            + "VALUES (\(names.map { _ in "?" }.joined(separator: ", ")))"
        try source.connection.withStatement(
            """
            SELECT \(raw: selection.joined(separator: ", ")) FROM \(name: tables.table(of: entity)) \
            WHERE Z_PK > 0 AND Z_ENT = \(tables.number(of: entity))
            """
        ) { row in
            while try row.step() {
                let key = row.integer(at: 0)
                var unread = (1..<row.columnCount).map(row.value)[...]
                var columns = [SQLValue.integer(key)]
                for (index, attribute) in attributes.enumerated() {
                    var own = unread.prefix(widths[index])
                    unread = unread.dropFirst(widths[index])
                    var value = SQLValue.null
                    do {
                        value = try readers[index].read(&own)
                    } catch let problem as CodingProblem {
                        notes.note("\(entity.name).\(attribute.name)", "\(problem), and was left empty", row: key)
                    }
                    columns.append(try store.column(for: value, of: attribute, in: stored.table))
                }
                if isShared { columns.append(.text(entity.name)) }
                try store.connection.execute(SQL(text: insertion, arguments: columns.map(SQL.Argument.value)))
            }
        }
    }
}

extension BareStore {
    /// Makes each required property optional that some row lacks, so that the app's default value can fill it.
    fileprivate func allowMissingValues() throws {
        for (index, model) in schema.models.enumerated() {
            func isMissing(_ column: String) throws -> Bool {
                try connection.integer(
                    "SELECT EXISTS (SELECT 1 FROM \(name: model.table) WHERE \(scope(of: model)) AND \(name: column) IS NULL)"
                ) == 1
            }
            for (place, attribute) in model.attributes.enumerated() where !attribute.isOptional {
                if try isMissing(attribute.column) { schema.models[index].attributes[place].isOptional = true }
            }
            for (place, link) in model.relationships.enumerated() where !link.isOptional && !link.isToMany {
                if try isMissing(link.link.target) { schema.models[index].relationships[place].isOptional = true }
            }
        }
        try connection.setStoredSchema(schema)
    }
}
