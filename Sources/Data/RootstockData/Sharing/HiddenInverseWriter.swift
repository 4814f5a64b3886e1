import RootstockSQLite

/// Writes the other side of links whose inverse the store has and this program does not know, during one save.
final class HiddenInverseWriter {
    /// What one model's relationship has gained and lost.
    private struct Edit {
        let owner: _Record
        let relationship: StoredRelationship
        let inverse: StoredRelationship
        let added: [_Record]
        let removed: [Int64]
    }

    private struct Place: Hashable {
        let owner: _Record
        let link: String
        let member: _Record
    }

    private(set) var changes: ChangeSet
    private let store: Store
    private let connection: Connection
    private var edits: [Edit] = []
    private var positions: [Place: Int64] = [:]

    /// Call this before the rows are written. Nil if there is nothing to do.
    init?(for records: [[_Record]], in store: Store, on connection: Connection) throws {
        let view = store.view
        guard view.hasHiddenInverses else { return nil }
        self.store = store
        self.connection = connection
        changes = ChangeSet(store: store)
        for record in records.joined() {
            let model = view[record.type]
            for (property, inverse) in model.hiddenInverses where record.has(.inserted) || record.isChanged(property) {
                guard let relationship = model.relationships[property.index] else { continue }
                let (added, removed) = try difference(in: property, of: record, link: relationship.link)
                edits.append(
                    Edit(owner: record, relationship: relationship, inverse: inverse, added: added, removed: removed))
            }
        }
    }

    /// Notes the position that a new member of a one-to-many is to have.
    func place(_ member: _Record, at position: Int64, in relationship: RelationshipProperty, of owner: _Record) {
        guard let link = store.entity(named: owner.type.name)?.link(of: relationship) else { return }
        positions[Place(owner: owner, link: link.source, member: member)] = position
    }

    /// Call this once the rows are written. All that must go comes first, so that a member can move.
    func write() throws {
        for edit in edits {
            let (link, table) = (edit.inverse.link, store.schema.destinationTable(of: edit.relationship))
            if !edit.inverse.isToMany {
                try connection.execute(
                    "UPDATE \(name: table) SET \(name: link.target) = NULL WHERE _id IN \(keys: edit.removed) AND \(name: link.target) = \(edit.owner.key)"
                )
            }
            try note(edit.inverse, of: edit.removed + edit.added.filter { !$0.has(.inserted) }.map(\.key), in: table)
        }
        for edit in edits {
            for target in edit.added { try edit.inverse.isToMany ? append(edit, to: target) : claim(target, for: edit) }
        }
    }

    /// Call this once the deleted rows are gone.
    func checkRequired() throws {
        for edit in edits {
            try store.checkRequired(
                edit.inverse, of: KeySet(edit.removed), in: edit.relationship.destination, on: connection)
        }
    }

    private func difference(in property: RelationshipProperty, of record: _Record, link: LinkColumns) throws -> (
        added: [_Record], removed: [Int64]
    ) {
        if record.has(.inserted) { return (record.targets(of: property), []) }
        if property.isToMany {
            let edits = record.list(of: property).netEdits
            return (edits.added, edits.removed.map(\.key))
        }
        let former = try connection.integer(
            "SELECT \(name: link.target) FROM \(name: link.table) WHERE _id = \(record.key)")
        let target = record.target(of: property)
        return target?.key == former ? ([], []) : (target.map { [$0] } ?? [], former == 0 ? [] : [former])
    }

    /// Puts the owner last in its target's hidden array.
    private func append(_ edit: Edit, to target: _Record) throws {
        let link = edit.inverse.link
        let (position, rows): (SQL, SQL) = (
            "\(name: link.position ?? link.target)", "\(name: link.source) = \(target.key)"
        )
        try connection.execute(
            """
            UPDATE \(name: link.table) SET \(position) = (SELECT coalesce(max(\(position)) + 1, 0) FROM \(name: link.table) WHERE \(rows)) \
            WHERE \(rows) AND \(name: link.target) = \(edit.owner.key)
            """)
    }

    /// Points a target's hidden to-one at the owner, and takes the target from the owner that it had.
    private func claim(_ target: _Record, for edit: Edit) throws {
        let (link, own) = (edit.inverse.link, edit.relationship.link)
        let former = try connection.integer(
            "SELECT \(name: link.target) FROM \(name: link.table) WHERE _id = \(target.key)")
        if former != 0, former != edit.owner.key {
            if !edit.relationship.isToMany {
                try connection.execute(
                    "UPDATE \(name: own.table) SET \(name: own.target) = NULL WHERE _id = \(former) AND \(name: own.target) = \(target.key)"
                )
            }
            try note(edit.relationship, of: [former], in: store.schema.destinationTable(of: edit.inverse))
        }
        var assignments: SQL = "\(name: link.target) = \(edit.owner.key)"
        if let column = own.position,
            let position = positions[Place(owner: edit.owner, link: own.source, member: target)]
        {
            assignments += ", \(name: column) = \(position)"
        }
        try connection.execute("UPDATE \(name: link.table) SET \(assignments) WHERE _id = \(target.key)")
    }

    private func note(_ relationship: StoredRelationship, of keys: [Int64], in table: String) throws {
        for (model, keys) in try store.schema.identify(KeySet(keys), in: table, on: connection) {
            changes.add(.update, keys, storedAs: model, property: relationship.name)
        }
    }
}
