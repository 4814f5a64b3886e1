import RootstockSQLite

/// An unsaved edit that another's change has met, in a store that is mirrored. One of the two is about to lose.
struct BlindEdit: Hashable {
    let family: String
    let key: Int64
    let property: String
    /// The same for all the edits that have lapsed with one model. Nil if the edit keeps a stored value from showing.
    let lapse: String?
    /// The edit's value if it has lapsed. Otherwise the stored one, if that is too large for the mirror to have a copy.
    let value: SQLValue
}

extension Store {
    /// A mirror has its own copy of each value up to this size.
    private static let copiedSize = 128 << 10

    /// Notes that a model's unsaved edits keep the stored values of these properties from showing.
    func noteHidden(_ properties: [Property], of record: _Record) {
        guard record.has(.changed), isMirrored.load(ordering: .relaxed), let entity = entity(named: record.type.name)
        else { return }
        let edits = properties.filter(record.isChanged).compactMap { property -> BlindEdit? in
            guard let column = entity.column(of: property) else { return nil }
            var value = try? read {
                try $0.value("SELECT \(name: column) FROM \(name: entity.table.name) WHERE _id = \(record.key)")
            }
            if (property as? AttributeProperty)?.isExternal == true { value = try? value.map(files.load) }
            let isLarge = value?.bytes?.count ?? 0 > Self.copiedSize
            return BlindEdit(
                family: family(of: record), key: record.key, property: property.lastingName, lapse: nil,
                value: isLarge ? value ?? .null : .null)
        }
        blindEdits.withValue { $0.formUnion(edits) }
    }

    /// Notes the unsaved edits of a model whose row has gone.
    func noteLapse(of record: _Record) {
        guard record.has(.changed), !record.has([.deleted, .gone]), isMirrored.load(ordering: .relaxed) else { return }
        let lapse = UUID().uuidString
        let edits = record.changedProperties.compactMap { property in
            Self.columnValue(of: property, in: record).map {
                BlindEdit(
                    family: family(of: record), key: record.key, property: property.lastingName, lapse: lapse,
                    value: $0)
            }
        }
        blindEdits.withValue { $0.formUnion(edits) }
        mirrorAlert.current?()
    }

    /// The root class may be hidden.
    private func family(of record: _Record) -> String {
        let view = view
        return LastingNames(view.match).family(of: view[record.type].stored) ?? record.type.root.lastingName
    }

    private static func columnValue(of property: Property, in record: _Record) -> SQLValue? {
        if let attribute = property as? AttributeProperty { return try? attribute.columnValue(of: record) }
        guard let link = property as? RelationshipProperty, !link.isToMany else { return nil }
        let storage = record.toOne(link).pointee
        let key = storage.target?.key ?? storage.key
        return key == 0 ? .null : .integer(key)
    }

    /// Moves the notes from memory into the store, so that a mirror finds them even if this process ends first.
    func keepUnsavedEdits() throws {
        guard !blindEdits.current.isEmpty else { return }
        try keepingUnsavedEdits { keep in
            try write { connection in
                try keep(connection)
                try log.noteQuietCommit(on: connection)
                return ChangeSet(store: self)
            }
        }
    }

    /// - Parameter body: Runs a transaction, within which it calls its argument. If it throws, the notes stay in memory.
    func keepingUnsavedEdits(_ body: (_ keep: (Connection) throws -> Void) throws -> Void) throws {
        var taken: Set<BlindEdit> = []
        do {
            try body { connection in
                taken = blindEdits.withValue { exchange(&$0, with: []) }
                try connection.execute(
                    "CREATE TABLE IF NOT EXISTS _rootstock_sync_unsaved (family TEXT, key INTEGER, property TEXT, lapse TEXT, value, date REAL)"
                )
                for edit in taken {
                    try connection.execute(
                        """
                        INSERT INTO _rootstock_sync_unsaved VALUES (\(.text(edit.family)), \(edit.key), \
                        \(.text(edit.property)), \(edit.lapse.map(SQLValue.text) ?? .null), \(edit.value), \(Date().column))
                        """)
                }
            }
        } catch {
            blindEdits.withValue { $0.formUnion(taken) }
            throw error
        }
    }
}
