import RootstockSQLite

/// One model class as a mirror sees it. Its names are the original ones, which a rename does not change.
package final class MirroredModel {
    /// Where the links of a to-many are.
    package enum List {
        /// In a column of the targets, which has this name.
        case children(family: String, link: String)
        case join(MirroredJoin, end: Int)
    }

    package let name: String
    /// The name of the root class. A row is known by its family and its key.
    package let family: String
    package let columns: [MirroredColumn]
    package let lists: [(name: String, list: List)]
    /// Each as indexes of `columns`.
    package let uniqueKeys: [[Int]]
    let entity: EntityLayout
    /// Shows whether a default value is the same each time.
    private let firstBlank: _Record

    init(_ entity: EntityLayout, joins: [MirroredJoin]) {
        self.entity = entity
        name = entity.type.lastingName
        family = entity.type.root.lastingName
        let columns = entity.type.properties.flatMap { MirroredColumn.columns(for: $0, in: entity) }
        self.columns = columns
        uniqueKeys = entity.uniqueKeys.map { key in
            key.properties.compactMap { property in columns.firstIndex { $0.property === property } }
        }
        lists = entity.type.relationships.filter(\.isToMany).compactMap { relationship in
            for join in joins {
                guard let end = join.ends.firstIndex(where: { $0.relationship === relationship }) else { continue }
                return (relationship.lastingName, .join(join, end: end))
            }
            return relationship.inverse.map {
                (relationship.lastingName, .children(family: $0.owner.root.lastingName, link: $0.lastingName))
            }
        }
        firstBlank = entity.type.makeBlank()
    }

    /// The class's name in the app's source.
    package var title: String { entity.type.name }

    package func identifier(for key: Int64) -> PersistentIdentifier { entity.identifier(for: key) }

    /// What a column holds when nobody has set it, and whether that is the same each time, as `UUID()` is not.
    /// Nil for a required column without a default.
    package func defaultValue(of column: MirroredColumn) -> (value: SQLValue, isStable: Bool)? {
        guard let attribute = column.property as? AttributeProperty else {
            return column.isOptional ? (.null, true) : nil
        }
        guard let value = try? attribute.columnValue(of: entity.type.makeBlank()) else { return nil }
        return (value, value == (try? attribute.columnValue(of: firstBlank)))
    }
}

/// An attribute, a to-one link, or a row's place in the array on the other side of a link.
package struct MirroredColumn {
    package enum Kind {
        case attribute(ColumnEncoding)
        /// - Parameter partner: The name of the inverse, if that is a to-one too.
        case link(family: String, partner: String?)
        /// Comes right after its link, whose name it has.
        case position
    }

    package let kind: Kind
    package let name: String
    package let isOptional: Bool
    package let isEncrypted: Bool
    let property: Property
    let sqlName: String
    let isExternal: Bool
    /// Whether its text is indexed, so that its spellings must be noted.
    let isSpelled: Bool

    private init(_ kind: Kind, _ property: Property, sqlName: String, in entity: EntityLayout) {
        let attribute = property as? AttributeProperty
        self.kind = kind
        self.property = property
        self.sqlName = sqlName
        name = property.lastingName
        isOptional = if case .position = kind { true } else { property.isOptional }
        isEncrypted = attribute?.options.contains(.allowsCloudEncryption) == true
        isExternal = attribute?.isExternal == true
        isSpelled = attribute?.access.encoding == .text && entity.isIndexed(property)
    }

    static func columns(for property: Property, in entity: EntityLayout) -> [Self] {
        guard let sqlName = entity.column(of: property) else { return [] }
        guard let relationship = property as? RelationshipProperty else {
            let encoding = (property as? AttributeProperty)?.access.encoding ?? .json
            return [Self(.attribute(encoding), property, sqlName: sqlName, in: entity)]
        }
        let inverse = relationship.inverse
        let link = Kind.link(
            family: relationship.destination.root.lastingName,
            partner: inverse?.isToMany == false ? inverse?.lastingName : nil)
        let position = inverse.flatMap { entity.destination(of: relationship).link(of: $0).position }
        return [Self(link, property, sqlName: sqlName, in: entity)]
            + (position.map { [Self(.position, property, sqlName: $0, in: entity)] } ?? [])
    }

    /// For a link, whether deleting its row deletes its target.
    package var ownsTarget: Bool { (property as? RelationshipProperty)?.deleteRule == .cascade }
    /// For a link, whether deleting its target deletes its row.
    package var isOwnedByTarget: Bool { (property as? RelationshipProperty)?.inverse?.deleteRule == .cascade }

    /// The property's name in the app's source.
    package var title: String { property.name }

    /// The Swift value that a column value stands for. It throws if the attribute's type has no such value.
    package func swiftValue(of value: SQLValue) throws -> Any? {
        let decoded = try (property as? AttributeProperty)?.access.decode(value)
        return decoded.flatMap { ($0 as? any OptionalValue).map(\.wrappedValue) ?? $0 }
    }

    package func canHold(_ value: SQLValue) -> Bool {
        // These two are most of what is ever asked.
        if case .text = value, property.valueType == String.self { return true }
        if case .integer = value, property.valueType == Int.self { return true }
        return (try? (property as? AttributeProperty)?.access.decode(value)) != nil
    }
}

extension _ModelType {
    var lastingName: String { originalName ?? name }
}

extension Property {
    var lastingName: String { originalName ?? name }
}
