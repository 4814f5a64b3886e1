import RootstockSQLite

/// Binds some properties of one class to a statement's parameters: the key, the attributes, then the links.
///
/// This is the inner loop of every save, so like `RowLoader` it works on plain numbers and pointers.
final class RowBinder {
    private struct Link {
        let index: Int
        let offset: Int
        /// Whether the row also holds its place in the target's array.
        let hasPosition: Bool
    }

    let entity: EntityLayout
    let properties: [Property]
    let externalAttributes: [AttributeProperty]
    let relationships: [RelationshipProperty]
    /// The indexed text attributes, whose spellings must be noted.
    let spelled: [AttributeProperty]
    /// The quoted columns, after the key's.
    let columns: [String]
    private let attributes: [EntityLayout.Selected]
    private let links: [Link]

    init(_ all: [Property], of entity: EntityLayout) {
        self.entity = entity
        properties = all.filter { ($0 as? AttributeProperty)?.isEphemeral != true }
        let attributes = properties.compactMap { $0 as? AttributeProperty }
        relationships = properties.compactMap { $0 as? RelationshipProperty }.filter { !$0.isToMany }
        externalAttributes = attributes.filter(\.isExternal)
        spelled = attributes.filter { $0.access.encoding == .text && entity.isIndexed($0) }
        let linkColumns = relationships.flatMap { link in
            [entity.column(of: link), link.inverse.flatMap { entity.destination(of: link).link(of: $0).position }]
        }
        columns = (attributes.map(entity.column(of:)) + linkColumns).compactMap { $0.map(SQL.quote) }
        self.attributes = attributes.enumerated().map { EntityLayout.Selected($1, column: Int32($0 + 1)) }
        links = relationships.map {
            Link(index: $0.index, offset: $0.offset, hasPosition: $0.inverse?.isToMany == true)
        }
    }

    /// Starting a statement costs about as much as adding a row, so one inserts many, within SQLite's lowest limit.
    var batchSize: Int { max(min(25, 999 / parameterCount), 1) }

    private(set) lazy var insertSQL = entity.insertion(of: columns)
    private(set) lazy var batchInsertSQL = entity.insertion(of: columns, rowCount: batchSize)

    /// The statement that sets the columns of one row.
    private(set) lazy var updateSQL: String = {
        let assignments = columns.enumerated().map { "\($1) = ?\($0 + 2)" }.joined(separator: ", ")
        return "UPDATE \(SQL.quote(entity.table.name)) SET \(assignments) WHERE _id = ?1"
    }()

    var parameterCount: Int { columns.count + 1 }

    /// - Parameters:
    ///   - first: The parameter for the key.
    ///   - encode: Gives the column of an attribute that is not of the commonest types.
    @inline(__always)
    func bind(
        _ record: _Record, to statement: Statement, at first: Int32, texts: inout TextArena,
        encode: (AttributeProperty) throws -> SQLValue
    ) throws {
        // The values of a row that is about to be deleted need not be valid.
        let isDoomed = record.has(.deleted)
        let (address, handle) = (record.address, statement.handle)
        try statement.bind(record.key, at: first)
        for attribute in attributes {
            let index = first + attribute.column
            if !isDoomed,
                attribute.fastColumn?.bind(
                    address + attribute.offset, isOptional: attribute.isOptional, to: handle, at: index, texts: &texts)
                    == true
            {
                continue
            }
            try statement.bind(isDoomed ? .null : encode(record.attributeProperty(at: attribute.index)), at: index)
        }
        var index = first + Int32(attributes.count)
        for link in links {
            let storage = (address + link.offset).assumingMemoryBound(to: ToOneStorage.self)
            let target = try storage.pointee.plainTargetKey ?? targetKey(of: link, in: record)
            index += 1
            try statement.bind(target.map(SQLValue.integer) ?? .null, at: index)
            guard link.hasPosition else { continue }
            index += 1
            try statement.bind(target == nil ? .null : .integer(storage.pointee.position), at: index)
        }
    }

    private func targetKey(of link: Link, in record: _Record) throws -> Int64? {
        let relationship = record.relationship(at: link.index)
        let target = record.target(of: relationship)
        if target == nil, relationship.isRequiredToOne, !record.has(.deleted) {
            throw SwiftDataError.modelValidationFailure.because(
                "\(relationship.path) is required, but has no \(relationship.destination.name). "
                    + "Set it, delete the \(record.type.name), or make the property optional.")
        }
        return target?.key
    }
}

extension ToOneStorage {
    /// The key of a target that is loaded, alive and not merged into another.
    fileprivate var plainTargetKey: Int64? {
        guard let state = target?.state, state.pointee.flags.isDisjoint(with: [.gone, .merged]) else { return nil }
        return state.pointee.key
    }
}
