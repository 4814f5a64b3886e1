import RootstockSQLite

/// Writes the attributes and to-one links of inserted and changed models.
final class RowWriter {
    /// A prepared statement for one class and one set of properties. The key is its first parameter.
    private struct Writing {
        let example: _Record
        let entity: EntityLayout
        let properties: [Property]
        let attributes: [AttributeProperty]
        let links: [RelationshipProperty]
        /// The indexed text attributes, whose spellings must be noted.
        let spelled: [AttributeProperty]
        /// Nil if only to-manys changed.
        let statement: Statement?
    }

    private let store: Store
    private let connection: Connection
    private var inserts: [Writing] = []
    private var update: Writing?
    private(set) var changes: [Change] = []
    /// Changes to rows that the context did not edit.
    private(set) var sideEffects: [Change] = []
    private(set) var writtenFiles: [SQLValue] = []
    private(set) var replacedFiles: [SQLValue] = []

    init(store: Store, connection: Connection) {
        self.store = store
        self.connection = connection
    }

    /// Returns the statements to the connection.
    func close() {
        for statement in (inserts + [update]).compactMap({ $0?.statement }) { connection.checkIn(statement) }
        (inserts, update) = ([], nil)
    }

    func insert(_ record: _Record) throws {
        let index = try inserts.firstIndex { $0.entity.type === record.type } ?? prepareInsert(of: record)
        try run(inserts[index], for: record)
        if !record.has(.deleted) { changes.add(.insert, record.key, of: inserts[index].entity) }
    }

    func update(_ record: _Record) throws {
        if update?.example.changedAlike(record) != true { try prepareUpdate(of: record) }
        guard let update, !update.properties.isEmpty else { return }
        for attribute in update.attributes where attribute.isExternal {
            replacedFiles += try store.files.name(in: attribute, of: update.entity, key: record.key, on: connection)
        }
        try run(update, for: record)
        for link in update.links { try releaseFormerPartner(of: record, by: link, in: update.entity) }
        if !record.has(.deleted) { changes.add(.update, record.key, of: update.entity, properties: update.properties) }
    }

    /// Clears the unique values that rows are giving up, so that other rows of the same save can take them.
    func releaseUniqueKeys(of changed: [_Record], and deleted: [_Record]) throws {
        guard store.entities.contains(where: { !$0.uniqueKeys.isEmpty }) else { return }
        for record in (changed.count > 1 ? changed : []) + deleted where record.has(.stored) {
            let entity = try entity(of: record)
            for (_, key) in entity.uniqueKeys {
                // A link is the last choice, because the delete rules still have to follow it.
                let links = key.compactMap { $0 as? RelationshipProperty }
                let released =
                    record.has(.deleted)
                    ? key.first { $0 is AttributeProperty } ?? links.first { $0.deleteRule == .nullify } ?? key.first
                    : key.first(where: record.isChanged)
                guard let column = released.flatMap(entity.column(of:)) else { continue }
                if record.has(.deleted), let link = released as? RelationshipProperty, let inverse = link.inverse {
                    let owners = try connection.integers(
                        "SELECT \(name: column) FROM \(name: entity.table.name) WHERE _id = \(record.key) AND \(name: column) NOT NULL"
                    )
                    for owner in owners {
                        sideEffects.add(.update, owner, of: entity.destination(of: link), properties: [inverse])
                    }
                }
                try connection.execute(
                    "UPDATE \(name: entity.table.name) SET \(name: column) = NULL WHERE _id = \(record.key)")
            }
        }
    }

    private func entity(of record: _Record) throws -> EntityLayout {
        guard let entity = store.entity(named: record.type.name), entity.type === record.type else {
            throw SwiftDataError.unknownSchema.because(
                "\(record.type.name) is not in the store \(store.name). Add it to the schema.")
        }
        return entity
    }

    private func prepareInsert(of record: _Record) throws -> Int {
        let entity = try entity(of: record)
        inserts.append(try prepare(record, entity, entity.type.properties, sql: entity.insertion))
        return inserts.count - 1
    }

    private func prepareUpdate(of record: _Record) throws {
        if let statement = update.take()?.statement { connection.checkIn(statement) }
        let entity = try entity(of: record)
        update = try prepare(record, entity, record.changedProperties) { columns in
            let assignments = columns.enumerated().map { "\($1) = ?\($0 + 2)" }.joined(separator: ", ")
            return columns.isEmpty ? nil : "UPDATE \(SQL.quote(entity.table.name)) SET \(assignments) WHERE _id = ?1"
        }
    }

    private func prepare(_ record: _Record, _ entity: EntityLayout, _ all: [Property], sql: ([String]) -> String?)
        throws -> Writing
    {
        let properties = all.filter { ($0 as? AttributeProperty)?.isEphemeral != true }
        let attributes = properties.compactMap { $0 as? AttributeProperty }
        let links = properties.compactMap { $0 as? RelationshipProperty }.filter { !$0.isToMany }
        let columns =
            attributes.compactMap(entity.column(of:))
            + links.flatMap { link in
                [entity.column(of: link), link.inverse.flatMap { entity.destination(of: link).link(of: $0).position }]
            }.compactMap { $0 }
        return Writing(
            example: record, entity: entity, properties: properties, attributes: attributes, links: links,
            spelled: attributes.filter { $0.access.encoding == .text && entity.isIndexed($0) },
            statement: try sql(columns.map(SQL.quote)).map(connection.checkOut))
    }

    @inline(__always)
    private func run(_ writing: Writing, for record: _Record) throws {
        guard let statement = writing.statement else { return }
        // The values of a row that is about to be deleted need not be valid.
        let isDoomed = record.has(.deleted)
        var index: Int32 = 1
        try statement.bind(record.key, at: index)
        for attribute in writing.attributes {
            index += 1
            if !isDoomed,
                attribute.fastColumn?.bind(
                    record.slot(attribute), isOptional: attribute.isOptional, to: statement.handle, at: index) == true
            {
                continue
            }
            try statement.bind(isDoomed ? .null : columnValue(of: attribute, in: record), at: index)
        }
        for link in writing.links {
            let target = record.target(of: link)
            if target == nil, link.isRequiredToOne, !isDoomed {
                throw SwiftDataError.modelValidationFailure.because(
                    "\(link.path) is required, but has no \(link.destination.name). "
                        + "Set it, delete the \(record.type.name), or make the property optional.")
            }
            index += 1
            try statement.bind(target.map { .integer($0.key) } ?? .null, at: index)
            guard link.inverse?.isToMany == true else { continue }
            index += 1
            try statement.bind(target == nil ? .null : .integer(record.toOne(link).pointee.position), at: index)
        }
        try statement.run()
        for attribute in writing.spelled where !isDoomed {
            try Spellings.note(attribute.columnValue(of: record), in: connection)
        }
    }

    private func columnValue(of attribute: AttributeProperty, in record: _Record) throws -> SQLValue {
        let value = try attribute.columnValue(of: record)
        guard attribute.isExternal else { return value }
        do {
            let column = try store.files.store(value)
            if case .text = column { writtenFiles.append(column) }
            return column
        } catch {
            throw SwiftDataError.storageFailure.because(
                "\(attribute.path) cannot be written to its external file: \(error)")
        }
    }

    /// Keeps a one-to-one consistent when another context gave the record a partner that this one never saw.
    private func releaseFormerPartner(of record: _Record, by link: RelationshipProperty, in entity: EntityLayout) throws
    {
        guard let inverse = link.inverse, !inverse.isToMany else { return }
        let partners = entity.destination(of: link)
        let column = partners.link(of: inverse).target
        let claimants = try connection.integers(
            "SELECT _id FROM \(name: partners.table.name) WHERE \(name: column) = \(record.key)")
        for key in claimants where key != record.target(of: link)?.key {
            if record.graph?.loadedRecord(key, of: partners.type)?.isChanged(inverse) == true { continue }
            try connection.execute("UPDATE \(name: partners.table.name) SET \(name: column) = NULL WHERE _id = \(key)")
            sideEffects.add(.update, key, of: partners, properties: [inverse])
        }
    }
}
