/// The schema as a store records it: every model and property, and the tables and columns that hold them.
///
/// Its JSON is part of the file format. It needs no Swift types, so a migration can read any earlier schema.
package struct StoredSchema: Codable, Equatable, Sendable {
    package var version: Schema.Version
    /// In name order.
    package var models: [StoredModel]

    package func model(named name: String?) -> StoredModel? { models.first { $0.name == name } }

    /// A model, then its superclasses.
    package func lineage(of model: StoredModel) -> [StoredModel] {
        [model] + (self.model(named: model.parent).map(lineage) ?? [])
    }

    /// A model and all its subclasses.
    package func family(of model: StoredModel) -> [StoredModel] {
        models.filter { lineage(of: $0).contains { $0.name == model.name } }
    }

    /// The attributes of a model, inherited ones included.
    package func attributes(of model: StoredModel) -> [StoredAttribute] {
        lineage(of: model).reversed().flatMap(\.attributes)
    }

    /// The relationships of a model, inherited ones included.
    package func relationships(of model: StoredModel) -> [StoredRelationship] {
        lineage(of: model).reversed().flatMap(\.relationships)
    }

    /// Whether a table holds several classes, and so has a column that names each row's.
    package func isShared(table: String) -> Bool { models.count { $0.table == table } > 1 }

    package func destinationTable(of relationship: StoredRelationship) -> String {
        model(named: relationship.destination)?.table ?? relationship.destination
    }

    package func inverse(of relationship: StoredRelationship) -> StoredRelationship? {
        model(named: relationship.destination)?.relationships.first { $0.name == relationship.inverse }
    }
}

/// One class. It lists only the properties that it declares itself.
package struct StoredModel: Codable, Equatable, Sendable {
    package var name: String
    package var parent: String?
    package var table = ""
    package var attributes: [StoredAttribute] = []
    package var relationships: [StoredRelationship] = []
    /// The columns of each unique key and of each index.
    package var uniqueKeys: [[String]] = []
    package var indexes: [[String]] = []
    /// The columns in the table's full-text index, if the class has any.
    package var searchColumns: [String]?
}

package struct StoredAttribute: Codable, Equatable, Sendable {
    package var name: String
    package var column = ""
    /// The Swift type with its fields; see `StoredField.signature`.
    package var type: String
    package var encoding: ColumnEncoding
    package var isOptional: Bool
    package var isExternal: Bool
    package var hashModifier: String?
    /// Set by an import from Apple's format, until an app has opened the store and so told the real type.
    package var isGuessed: Bool?
}

package struct StoredRelationship: Codable, Equatable, Sendable {
    package var name: String
    package var destination: String
    package var inverse: String?
    package var isToMany: Bool
    package var isOptional: Bool
    package var deleteRule: Schema.Relationship.DeleteRule
    package var link = LinkColumns(table: "", source: "", target: "")
    package var hashModifier: String?
}

/// Where a relationship's links are. Each is a row of `table` that pairs the owner's key with a target's.
///
/// For a to-one that is the owner's own table, for a one-to-many the targets', and otherwise a join table.
package struct LinkColumns: Codable, Equatable, Sendable {
    package var table: String
    package var source: String
    package var target: String
    /// The column that orders a to-many's targets.
    package var position: String?

    package var isJoinTable: Bool { source != StoreFormat.keyColumn && target != StoreFormat.keyColumn }
}
