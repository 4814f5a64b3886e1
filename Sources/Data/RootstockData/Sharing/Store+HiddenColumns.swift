import RootstockSQLite

/// Keeping the rows that this program adds sound for programs that know more of them.
extension Store {
    /// Gives new rows the default values of the attributes that are hidden.
    func fillHiddenColumns(after changes: [Change], on connection: Connection) throws {
        for change in changes where change.kind == .insert {
            let model = change.entity.view
            for attribute in model.hiddenAttributes {
                try fill(attribute, of: KeySet(change.keys), in: model, on: connection)
            }
        }
    }

    /// Throws if a new row lacks a hidden to-one that is required.
    func checkHiddenLinks(after changes: [Change], on connection: Connection) throws {
        for change in changes where change.kind == .insert {
            let model = change.entity.view
            for relationship in model.hiddenRelationships {
                try checkRequired(relationship, of: KeySet(change.keys), in: model.stored.name, on: connection)
            }
        }
    }

    /// Throws if a hidden to-one that is required is empty in one of some rows.
    func checkRequired(_ relationship: StoredRelationship, of keys: KeySet, in model: String, on connection: Connection)
        throws
    {
        guard !relationship.isToMany, !relationship.isOptional else { return }
        let link = relationship.link
        let lacking: SQL =
            "SELECT 1 FROM \(name: link.table) WHERE _id IN \(keys: keys.keys) AND \(name: link.target) IS NULL"
        guard try connection.integer(lacking) == 1 else { return }
        throw SwiftDataError.modelValidationFailure.because(
            "A \(model) cannot be saved without its \(relationship.destination), which is required. "
                + LinkRule.advice(forHidden: "\(model).\(relationship.name)"))
    }

    /// Explains a clash in a unique key that another program has declared, or with a row of a hidden class.
    func hiddenUniqueKey(in error: SQLiteError) -> SwiftDataError? {
        guard let columns = error.message.firstMatch(of: /^UNIQUE constraint failed: (.*)/)?.1,
            error.sql?.hasPrefix("INSERT INTO \"") == true || error.sql?.hasPrefix("UPDATE \"") == true
        else { return nil }
        return .modelValidationFailure.because(
            "Two rows would have the same \(columns), which the store keeps unique. One may be of a class that this "
                + "program does not declare. Give the row that is being saved another value. If no program needs the key any "
                + "more, give these models a higher version, or drop it in a migration stage.")
    }

    private func fill(
        _ attribute: StoredAttribute, of keys: KeySet, in model: SchemaView.Model, on connection: Connection
    ) throws {
        let isUnique = model.uniqueColumns.contains(attribute.column)
        let first = attribute.unknownValue(isUnique: isUnique)
        guard first != .null else { return }
        let update: SQL = "UPDATE \(name: model.stored.table) SET \(name: attribute.column) ="
        let isEmpty: SQL = "\(name: attribute.column) IS NULL"
        guard isUnique || attribute.fallback?.kind == .identifier else {
            if model.indexedColumns.contains(attribute.column) { try Spellings.note(first, in: connection) }
            return try connection.execute("\(update) \(first) WHERE _id IN \(keys: keys.keys) AND \(isEmpty)")
        }
        for key in keys.keys {
            try connection.execute(
                "\(update) \(attribute.unknownValue(isUnique: isUnique)) WHERE _id = \(key) AND \(isEmpty)")
        }
    }
}
