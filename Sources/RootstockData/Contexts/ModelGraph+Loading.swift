import RootstockSQLite

/// Turning rows into models, one instance per row.
extension ModelGraph {
    /// The models of the rows that `clauses` select from the entity's table, which has the alias `t0`.
    func records(of entity: EntityLayout, _ clauses: SQL) throws -> [_Record] {
        try entity.store.read { connection in
            try connection.rows(Self.select(entity, clauses)) { try record(for: $0, in: entity) }
        }
    }

    /// The models with these keys, in the same order, without those whose rows are gone.
    func records(for keys: [Int64], of entity: EntityLayout) throws -> [_Record] {
        try records(of: entity, "JOIN json_each(\(.keys(keys))) AS wanted ON t0._id = wanted.value ORDER BY wanted.key")
    }

    /// The model with a key, loaded if need be. It may be one whose row is gone.
    func record(_ key: Int64, of type: _ModelType) throws -> _Record? {
        try loadedRecord(key, of: type) ?? records(of: core.requireEntity(for: type), "WHERE t0._id = \(key)").first
    }

    /// The deleted model with a key if it is still in memory, or else an empty one.
    func standIn(for key: Int64, of entity: EntityLayout) -> _Record {
        if let loaded = loadedRecord(key, of: entity.type) { return loaded }
        let blank = entity.type.makeBlank()
        (blank.graph, blank.key, blank.flags) = (self, key, .gone)
        return blank
    }

    /// The stored targets of a to-many, in order, for each of these owners that has any.
    func targets(of relationship: RelationshipProperty, from owners: [Int64]) throws -> [Int64: [_Record]] {
        let entity = try core.requireEntity(for: relationship.owner)
        let (link, destination) = (entity.link(of: relationship), entity.destination(of: relationship))
        let alias = link.isJoinTable ? "link" : "t0"
        let source: SQL = "\(raw: alias).\(name: link.source)"
        var query: SQL =
            "SELECT \(raw: destination.table.selectionSQL), \(source) FROM \(name: destination.table.name) AS t0"
        if link.isJoinTable { query += " JOIN \(name: link.table) AS link ON link.\(name: link.target) = t0._id" }
        query += owners.count == 1 ? " WHERE \(source) = \(owners[0])" : " WHERE \(source) IN \(keys: owners)"
        query += " ORDER BY \(source), \(raw: alias).\(name: link.position ?? link.target), t0._id"
        return try entity.store.read { connection in
            try connection.withStatement(query) { row in
                var targets: [Int64: [_Record]] = [:]
                let ownerColumn = Int32(destination.table.selection.count)
                while try row.step() {
                    targets[row.integer(at: ownerColumn), default: []].append(try record(for: row, in: destination))
                }
                return targets
            }
        }
    }

    /// The model for a row of the table's `selection`, without the values of `omitted`.
    @inline(__always)
    func record(for row: Statement, in table: EntityLayout, omitting omitted: Set<Property> = []) throws -> _Record {
        let key = row.integer(at: 0)
        if let loaded = loadedRecord(key, of: table.type) { return loaded }
        let entity = try table.store.entity(ofRow: row, in: table)
        let record = entity.type.makeBlank()
        record.graph = self
        record.key = key
        record.flags = .stored
        for selected in entity.selectedAttributes {
            let property = selected.property
            let slot = record.slot(property)
            if property.fastColumn?.load(
                slot, isOptional: property.isOptional, from: row.handle, column: selected.column) == true
            {
                continue
            }
            if omitted.contains(property) {
                property.access.unload(slot)
            } else {
                try property.load(row.value(at: selected.column), into: record)
            }
        }
        for property in entity.externalAttributes { property.access.unload(record.slot(property)) }
        for relationship in entity.type.relationships where relationship.isToMany && relationship.hasDefault {
            record.toMany(relationship).pointee.list = nil
        }
        for selected in entity.selectedLinks {
            record.toOne(selected.property).pointee = ToOneStorage(key: row.integer(at: selected.column))
        }
        register(record)
        return record
    }

    /// Loads attributes that a fetch left out. Those of a row that has vanished stay missing.
    ///
    /// - Parameter mapsFiles: Whether to map external files instead of reading them, which costs no memory.
    func loadMissing(_ properties: [AttributeProperty], of record: _Record, mapsFiles: Bool = false) throws {
        let entity = try core.requireEntity(for: record.type)
        for property in properties where !property.access.isLoaded(record.slot(property)) {
            guard let column = entity.column(of: property) else { continue }
            let query: SQL = "SELECT \(name: column) FROM \(name: entity.table.name) WHERE _id = \(record.key)"
            func load() throws {
                guard let value = try entity.store.read({ try $0.rows(query) { $0.value(at: 0) } }).first else {
                    return
                }
                guard property.isExternal else { return try property.load(value, into: record) }
                try entity.store.files.load(value, of: property, into: record, isMapped: mapsFiles)
            }
            // Once more, because another save may replace a file between reading its name and opening it.
            do { try load() } catch { try load() }
        }
    }

    /// Reads properties again from a record's row. Returns false if there is no row.
    func reload(_ properties: [Property], of record: _Record) throws -> Bool {
        let entity = try core.requireEntity(for: record.type)
        let wanted = Set(properties)
        let exists = try entity.store.read { connection in
            try connection.withStatement(Self.select(entity, "WHERE t0._id = \(record.key)")) { row in
                guard try row.step() else { return false }
                for selected in entity.selectedAttributes where wanted.contains(selected.property) {
                    try selected.property.load(row.value(at: selected.column), into: record)
                }
                for selected in entity.selectedLinks where wanted.contains(selected.property) {
                    retarget(selected.property, of: record, to: row.integer(at: selected.column))
                }
                return true
            }
        }
        guard exists else { return false }
        for property in entity.externalAttributes where wanted.contains(property) {
            property.access.unload(record.slot(property))
        }
        for relationship in record.type.relationships where relationship.isToMany && wanted.contains(relationship) {
            record.toMany(relationship).pointee.list?.invalidate()
        }
        return true
    }

    /// Points a to-one at a stored key. The old target may not know that it has lost a member.
    private func retarget(_ relationship: RelationshipProperty, of record: _Record, to key: Int64) {
        let old = record.toOne(relationship).pointee
        guard (old.target?.key ?? old.key) != key || old.target?.has(.stored) == false else {
            record.toOne(relationship).pointee.key = key
            return
        }
        record.toOne(relationship).pointee = ToOneStorage(key: key)
        guard let inverse = relationship.inverse, inverse.isToMany,
            let owner = old.target ?? loadedRecord(old.key, of: relationship.destination), owner.has(.stored),
            !owner.has(.gone)
        else { return }
        owner.toMany(inverse).pointee.list?.invalidate()
        owner.announce([inverse])
    }

    static func select(_ entity: EntityLayout, _ clauses: SQL) -> SQL {
        "SELECT \(raw: entity.table.selectionSQL) FROM \(name: entity.table.name) AS t0 \(clauses)"
    }
}

extension ExternalFiles {
    fileprivate func load(_ column: SQLValue, of property: AttributeProperty, into record: _Record, isMapped: Bool)
        throws
    {
        let value: SQLValue
        do {
            if property.wrappedType == Data.self, property.access.encoding == .data, let url = try url(for: column) {
                return property.access.put(
                    try Data(contentsOf: url, options: isMapped ? .alwaysMapped : []), into: record.slot(property))
            }
            value = try load(column)
        } catch {
            throw SwiftDataError.storageFailure.because(
                "\(property.path) of the row with key \(record.key) cannot be read from \(folder?.path ?? "its file") "
                    + "(\(error)). Restore the file from a backup, or set the property again.")
        }
        try property.load(value, into: record)
    }
}
