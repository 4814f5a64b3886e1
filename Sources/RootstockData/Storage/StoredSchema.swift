/// The schema as a store records it: every model and property, and the tables and columns that hold them.
///
/// Its JSON is part of the file format. It needs no Swift types, so a migration can read any earlier schema.
struct StoredSchema: Codable, Equatable {
    var version: Schema.Version
    /// In name order.
    var models: [StoredModel]

    func model(named name: String?) -> StoredModel? { models.first { $0.name == name } }

    /// A model, then its superclasses.
    func lineage(of model: StoredModel) -> [StoredModel] {
        [model] + (self.model(named: model.parent).map(lineage) ?? [])
    }

    /// A model and all its subclasses.
    func family(of model: StoredModel) -> [StoredModel] {
        models.filter { lineage(of: $0).contains { $0.name == model.name } }
    }

    /// The attributes of a model, inherited ones included.
    func attributes(of model: StoredModel) -> [StoredAttribute] { lineage(of: model).reversed().flatMap(\.attributes) }

    /// Whether a table holds several classes, and so has a column that names each row's.
    func isShared(table: String) -> Bool { models.count { $0.table == table } > 1 }

    func inverse(of relationship: StoredRelationship) -> StoredRelationship? {
        model(named: relationship.destination)?.relationships.first { $0.name == relationship.inverse }
    }
}

/// One class. It lists only the properties that it declares itself.
struct StoredModel: Codable, Equatable {
    var name: String
    var parent: String?
    var table: String
    var attributes: [StoredAttribute] = []
    var relationships: [StoredRelationship] = []
    /// The columns of each unique key and of each index.
    var uniqueKeys: [[String]] = []
    var indexes: [[String]] = []
    /// The columns in the table's full-text index, if the class has any.
    var searchColumns: [String]?
}

struct StoredAttribute: Codable, Equatable {
    var name: String
    var column: String
    /// The Swift type with its fields; see `StoredField.signature`.
    var type: String
    var encoding: ColumnEncoding
    var isOptional: Bool
    var isExternal: Bool
    var hashModifier: String?
}

struct StoredRelationship: Codable, Equatable {
    var name: String
    var destination: String
    var inverse: String?
    var isToMany: Bool
    var isOptional: Bool
    var deleteRule: Schema.Relationship.DeleteRule
    var link: LinkColumns
    var hashModifier: String?
}

/// Where a relationship's links are. Each is a row of `table` that pairs the owner's key with a target's.
///
/// For a to-one that is the owner's own table, for a one-to-many the targets', and otherwise a join table.
struct LinkColumns: Codable, Equatable {
    var table: String
    var source: String
    var target: String
    /// The column that orders a to-many's targets.
    var position: String?

    var isJoinTable: Bool { source != StoreFormat.keyColumn && target != StoreFormat.keyColumn }
}
