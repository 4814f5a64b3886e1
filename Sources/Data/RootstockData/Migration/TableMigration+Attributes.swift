import RootstockSQLite
import RootstockSupport

/// Checking, converting and filling in the values of migrated attributes.
extension TableMigration {
    private struct Column {
        let property: AttributeProperty
        let type: _ModelType
        let table: String
        let name: String
        let rows: String

        var path: String { "\(type.name).\(property.name)" }
    }

    func migrateAttributes(of model: StoredModel) throws {
        // The rows of a hidden subclass need what their superclass gains too.
        guard let predecessor = mapping.predecessor(of: model), let type = mapping.after.nearestType(for: model) else {
            return
        }
        func indexedColumns(of model: StoredModel, in schema: StoredSchema) -> Set<String> {
            Set(schema.models.filter { $0.table == model.table }.flatMap { $0.uniqueKeys + $0.indexes }.joined())
        }
        let (indexed, formerlyIndexed) = (indexedColumns(of: model, in: new), indexedColumns(of: predecessor, in: old))
        for attribute in new.attributes(of: model) {
            guard let property = mapping.after.property(storedAs: attribute.name, in: model) as? AttributeProperty
            else { continue }
            let column = Column(
                property: property, type: type, table: model.table, name: attribute.column,
                rows: new.rowCondition(for: [model]))
            let former = mapping.predecessor(of: attribute, in: model)
            if let former {
                if former.isExternal, !attribute.isExternal { try moveInline(column) }
                if former.isGuessed == true {
                    try adoptValues(of: column, from: former)
                } else if (former.type, former.encoding) != (attribute.type, attribute.encoding) {
                    try checkValues(of: column, from: former, to: attribute)
                }
            }
            if former == nil || (former?.mayBeNull == true && !attribute.mayBeNull) {
                try fillDefaults(of: column, allowsEmpty: former?.isOptional == false)
            }
            if attribute.encoding == .text, indexed.contains(attribute.column),
                former.map({ formerlyIndexed.contains($0.column) }) != true
            {
                try forEachValue(of: column) { _, value in try Spellings.note(value, in: connection) }
            }
        }
    }

    /// A new type is accepted if it is stored alike and can read every value, as `Int32` to `Int` or `Int` to `Double`.
    private func checkValues(of column: Column, from former: StoredAttribute, to attribute: StoredAttribute) throws {
        let isStoredAlike =
            former.placement[1] == attribute.placement[1]
        let dropsFields = attribute.hasMixedFields != true && !former.fieldPaths.isSubset(of: attribute.fieldPaths)
        try forEachValue(of: column) { key, value in
            do {
                guard isStoredAlike else { throw CodingProblem(description: "the two are stored differently") }
                // A transformer may not be registered yet.
                guard attribute.encoding != .transformed else { return }
                let stored = attribute.isExternal ? try files.load(value) : value
                guard dropsFields || (try? column.property.access.decode(stored)) == nil,
                    let filled = try column.property.access.encode(column.property.decode(stored))
                else { return }
                // The fields that a struct has gained get their defaults now, so that SQL finds them.
                let whole = dropsFields ? filled : column.property.keepingUnknownMembers(of: stored, in: filled)
                try set(column, of: key, to: attribute.isExternal ? files.store(whole) : whole)
            } catch DecodingError.keyNotFound(let field, _) {
                throw MigrationProblem(
                    "\(column.path) has gained the field \(field.stringValue), which the value in row \(key) lacks. Give the "
                        + "field and the property default values, or make the field optional.")
            } catch let error where !(error is SQLiteError) {
                throw MigrationProblem(
                    "\(column.path) changed from \(former.type) to \(attribute.type), and the value in row \(key) cannot be "
                        + "converted: \(error). Add a property with a new name, and fill it in a custom migration stage."
                )
            }
        }
    }

    /// Brings imported values into the form that the app's type has, which the import could only guess.
    private func adoptValues(of column: Column, from former: StoredAttribute) throws {
        var adoption = ValueAdoption(from: former.encoding, to: column.property)
        let isExternal = column.property.isExternal
        try forEachValue(of: column) { key, stored in
            do {
                let value = isExternal ? try files.load(stored) : stored
                let adopted = try adoption.adopt(value)
                guard isExternal ? adopted.bytes != value.bytes : adopted != value else { return }
                try set(column, of: key, to: isExternal ? files.store(adopted) : adopted)
            } catch let error where !(error is SQLiteError) {
                throw MigrationProblem(
                    "The imported value of \(column.path) in row \(key) is no \(column.property.wrappedType): \(error). "
                        + "Give the property the type that it had in the app that wrote the store.")
            }
        }
        guard !adoption.unreadMembers.isEmpty else { return }
        warn(
            "The imported values of \(column.path) have members that \(column.property.wrappedType) does not read: "
                + "\(adoption.unreadMembers.sorted().joined(separator: ", ")). They stay in the store."
        )
    }

    /// - Parameter allowsEmpty: Whether the rows come from a program that did not know the attribute, and may do without a default.
    private func fillDefaults(of column: Column, allowsEmpty: Bool) throws {
        let (property, missing) = (column.property, "\(column.rows) AND \(SQL.quote(column.name)) IS NULL")
        guard property.hasDefault || !property.isOptional else { return }
        let keys = try connection.integers("SELECT _id FROM \(name: column.table) WHERE \(raw: missing)")
        let empty = allowsEmpty && !property.hasDefault && !keys.isEmpty ? try property.access.placeholderColumn() : nil
        guard property.hasDefault || keys.isEmpty || empty != nil else {
            throw MigrationProblem(
                "\(column.path) is required, but \(keys.count) existing rows have no value for it. "
                    + "Give the property a default value where it is declared, or make it optional.")
        }
        // A new instance for each row, so that `= UUID()` gives each its own value.
        for key in keys {
            let value = try empty ?? property.columnValue(of: column.type.makeBlank())
            try set(column, of: key, to: property.isExternal ? files.store(value) : value)
        }
    }

    private func moveInline(_ column: Column) throws {
        let isText = column.property.access.encoding?.declaredType == "TEXT"
        for key in try connection.integers("SELECT _id FROM \(name: column.table) WHERE \(raw: column.rows)") {
            let value = try files.load(
                connection.value("SELECT \(name: column.name) FROM \(name: column.table) WHERE _id = \(key)"))
            try set(column, of: key, to: isText ? String(column: value)?.column ?? value : value)
        }
    }

    private func set(_ column: Column, of key: Int64, to value: SQLValue) throws {
        try connection.execute("UPDATE \(name: column.table) SET \(name: column.name) = \(value) WHERE _id = \(key)")
    }

    private func forEachValue(of column: Column, _ body: (Int64, SQLValue) throws -> Void) throws {
        try connection.withStatement(
            "SELECT _id, \(name: column.name) FROM \(name: column.table) WHERE \(raw: column.rows) AND \(name: column.name) NOT NULL"
        ) { row in
            while try row.step() { try body(row.integer(at: 0), row.value(at: 1)) }
        }
    }
}
