import RootstockData
import RootstockSQLite

extension BareStore {
    /// Rows of one class that were inserted, or had the same properties changed.
    package struct Edit {
        fileprivate var change: StoredChange

        /// - Parameter properties: Nil for an insertion.
        package init(model: String, properties: [String]?) {
            change = StoredChange(of: model, kind: properties == nil ? .insert : .update, properties: properties)
        }

        /// Keys that come in rising order take next to no room.
        package mutating func add(_ key: Int64) {
            if let last = change.keys.indices.last, change.keys[last][1] == key - 1 {
                change.keys[last][1] = key
            } else {
                change.keys.append([key, key])
            }
        }
    }

    /// Makes a store that appears whole, with all that `fill` has put in it, or not at all.
    package static func create<Result>(
        at path: String, schema: StoredSchema, fill: (BareStore) throws -> Result
    ) throws -> Result {
        try StoreFile.createWhole(at: path) { try build(at: $0, schema: schema, fill: fill) }
    }

    private static func build<Result>(
        at path: String, schema: StoredSchema, fill: (BareStore) throws -> Result
    ) throws -> Result {
        let connection = try Connection(path: path)
        let result = try connection.transaction {
            try schema.createEmptyStore(in: connection)
            try connection.setStoredSchema(schema)
            let store = try BareStore(path: path, connection: connection, schema: schema)
            let result = try fill(store)
            store.files.discard(store.files.journal?.end())
            return result
        }
        try connection.enableWriteAheadLog()
        return result
    }

    /// Runs `body` in a transaction, which running apps, the history and sync then see as they see any save.
    package func write(author: String, _ body: () throws -> [Edit]) throws {
        var fileList: URL?
        defer {
            files.discard(fileList)
            writtenFiles = []
            replacedFiles = []
        }
        do {
            try explainingErrors(while: "write") {
                try files.transaction(on: connection, list: &fileList) {
                    try checkSchema()
                    try appendToHistory(body(), author: author)
                }
            }
        } catch {
            files.remove(writtenFiles)
            throw error
        }
        files.remove(replacedFiles)
    }

    /// What to put in an attribute's column for a value, which goes to an external file if need be.
    /// - Parameter former: What the column has held so far.
    package func column(
        for value: SQLValue, of attribute: StoredAttribute, in table: String, replacing former: SQLValue = .null
    ) throws -> SQLValue {
        guard attribute.isExternal else {
            if attribute.encoding == .text, isIndexed(attribute.column, in: table) {
                try Spellings.note(value, in: connection)
            }
            return value
        }
        if case .text = former {
            files.journal?.note([former])
            replacedFiles.append(former)
        }
        let column = try files.store(value)
        if case .text = column { writtenFiles.append(column) }
        return column
    }

    /// Writes one side of a link. For a one-to-many that is only the order, since the other side holds the link.
    package func link(_ source: Int64, to target: Int64, at position: Int64, in link: LinkColumns) throws {
        let statement: SQL =
            switch link.position {
            case nil: "UPDATE \(name: link.table) SET \(name: link.target) = \(target) WHERE _id = \(source)"
            case let column? where link.isJoinTable:
                """
                INSERT INTO \(name: link.table) (\(name: link.source), \(name: link.target), \(name: column)) \
                VALUES (\(source), \(target), \(position)) ON CONFLICT DO UPDATE SET \(name: column) = \(position)
                """
            case let column?: "UPDATE \(name: link.table) SET \(name: column) = \(position) WHERE _id = \(target)"
            }
        try connection.execute(statement)
    }

    /// Keeps new rows from getting this key or a lower one.
    package func retireKeys(through key: Int64, in table: String) throws {
        try connection.raiseMeta(.lastDeletedKey(in: table), to: key)
    }

    private func isIndexed(_ column: String, in table: String) -> Bool {
        schema.models.contains { model in
            model.table == table && (model.uniqueKeys + model.indexes).contains { $0.contains(column) }
        }
    }

    private func appendToHistory(_ edits: [Edit], author: String) throws {
        guard !edits.isEmpty else { return }
        let changes = String(decoding: try JSONEncoder().encode(edits.map(\.change)), as: UTF8.self)
        let id = try ChangeLog.latestTransaction(on: connection) + 1
        try connection.execute(ChangeLog.insertion(of: .text(changes), as: id, author: author))
    }
}
