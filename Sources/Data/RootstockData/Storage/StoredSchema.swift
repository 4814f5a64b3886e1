/// The schema as a store records it: every model and property, and the tables and columns that hold them.
///
/// Its JSON is part of the file format. It needs no Swift types, so a migration can read any earlier schema. It holds
/// all that any program has declared and none has dropped; a ``SchemaView`` is the part that one program knows.
package struct StoredSchema: Codable, Equatable, Sendable {
    package var version: Schema.Version
    /// In name order.
    package var models: [StoredModel]

    package init(version: Schema.Version, models: [StoredModel]) {
        self.version = version
        self.models = models
    }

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

    package func ownerTable(of relationship: StoredRelationship) -> String {
        models.first { $0.relationships.contains(relationship) }?.table ?? relationship.link.table
    }

    package func destinationTable(of relationship: StoredRelationship) -> String {
        model(named: relationship.destination)?.table ?? relationship.destination
    }

    package func inverse(of relationship: StoredRelationship) -> StoredRelationship? {
        model(named: relationship.destination)?.relationships.first { $0.name == relationship.inverse }
    }
}

/// One class. It lists only the properties that it declares itself.
package struct StoredModel: Codable, Equatable, Sendable, Renamable {
    package var name: String
    package var parent: String?
    /// What sync calls it: its `originalName` or else its name, as last declared. Properties have one too.
    var lastingName: String?
    package var table = ""
    package var attributes: [StoredAttribute] = []
    package var relationships: [StoredRelationship] = []
    /// The columns of each unique key and of each index.
    package var uniqueKeys: [[String]] = []
    package var indexes: [[String]] = []
    /// The columns in the table's full-text index, if the class has any.
    package var searchColumns: [String]?
    package var formerNames: [String]?
    /// A checksum of each declaration that has shaped the model, oldest first, by which an older build is recognised.
    var declarations: [String]?
    /// How the rows' keys changed when the model moved into another's table, oldest first.
    var keyMoves: [KeyMove]?

    package init(name: String, parent: String? = nil) {
        self.name = name
        self.parent = parent
    }
}

extension StoredModel {
    /// Whether an app has recorded its default values and the cases of its enumerations, which format 1 lacks.
    package var isDescribed: Bool { declarations != nil }

    /// The key that a row has now, given one from before the model moved into another's table.
    func presentKey(for key: Int64) -> Int64 {
        (keyMoves ?? []).reduce(key) { (1...$1.last).contains($0) ? $0 + $1.offset : $0 }
    }
}

/// Something that programs may still know by an earlier name.
package protocol Renamable {
    var name: String { get set }
    var formerNames: [String]? { get set }
}

extension Renamable {
    package func answers(to name: String) -> Bool { self.name == name || formerNames?.contains(name) == true }

    mutating func addFormerName(_ former: String?) {
        if let former, !answers(to: former) { formerNames = (formerNames ?? []) + [former] }
    }

    mutating func rename(to newName: String) {
        let former = exchange(&name, with: newName)
        formerNames = formerNames?.filter { $0 != newName }
        addFormerName(former)
    }
}

/// The keys up to `last` had `offset` added to them.
struct KeyMove: Codable, Equatable, Sendable {
    let last: Int64
    let offset: Int64
}

package struct StoredAttribute: Codable, Equatable, Sendable, Renamable {
    package var name: String
    package var column = ""
    /// The Swift type with its fields; see `StoredField.signature`.
    package var type: String
    package var encoding: ColumnEncoding
    package var isOptional: Bool
    package var isExternal: Bool
    var lastingName: String?
    /// Set once any program has declared `.allowsCloudEncryption`.
    var isEncrypted: Bool?
    package var hashModifier: String?
    /// Set by an import from Apple's format, until an app has opened the store and so told the real type.
    package var isGuessed: Bool?
    package var formerNames: [String]?
    /// What a new row gets from a program that has no value for the attribute.
    package var fallback: StoredFallback?
    /// The values that the type can read, if they are few or have a form; see `ValueShape`.
    package var shape: ValueShape?
    /// Set once programs that disagree about the fields of the value's structs may both have written it.
    var hasMixedFields: Bool?
    /// Set while a required attribute without a fallback is hidden from a program, whose new rows then lack it.
    var mayLackValues: Bool?

    package init(
        name: String, type: String, encoding: ColumnEncoding, isOptional: Bool, isExternal: Bool,
        hashModifier: String? = nil, isGuessed: Bool? = nil, fallback: StoredFallback? = nil, shape: ValueShape? = nil
    ) {
        self.name = name
        self.type = type
        self.encoding = encoding
        self.isOptional = isOptional
        self.isExternal = isExternal
        self.hashModifier = hashModifier
        self.isGuessed = isGuessed
        self.fallback = fallback
        self.shape = shape
    }

    package var mayBeNull: Bool { isOptional || mayLackValues == true }

    /// The fields in the signature of a struct, each after those that it lies within.
    var fieldPaths: Set<[Substring]> {
        var (paths, path) = (Set<[Substring]>(), [Substring]())
        for match in type.matches(of: /[{}]|([^\s{:]+):/) {
            if let name = match.1 {
                path = path.dropLast() + [name]
                paths.insert(path)
            } else {
                path = match.0 == "{" ? path + [""] : path.dropLast()
            }
        }
        return paths
    }
}

extension StoredAttribute {
    /// A required attribute of a built-in type that has no column.
    package init(standingFor type: String, encoding: ColumnEncoding) {
        self.init(name: type, type: type, encoding: encoding, isOptional: false, isExternal: false)
    }
}

package struct StoredRelationship: Codable, Equatable, Sendable, Renamable {
    package var name: String
    package var destination: String
    package var inverse: String?
    package var isToMany: Bool
    package var isOptional: Bool
    package var deleteRule: Schema.Relationship.DeleteRule
    package var link = LinkColumns.unplaced
    var lastingName: String?
    package var hashModifier: String?
    package var formerNames: [String]?

    package init(
        name: String, destination: String, inverse: String?, isToMany: Bool, isOptional: Bool,
        deleteRule: Schema.Relationship.DeleteRule, hashModifier: String? = nil
    ) {
        self.name = name
        self.destination = destination
        self.inverse = inverse
        self.isToMany = isToMany
        self.isOptional = isOptional
        self.deleteRule = deleteRule
        self.hashModifier = hashModifier
    }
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

    package init(table: String, source: String, target: String, position: String? = nil) {
        self.table = table
        self.source = source
        self.target = target
        self.position = position
    }

    /// The columns of a relationship that has not been laid out.
    package static let unplaced = Self(table: "", source: "", target: "")

    package var isJoinTable: Bool { source != StoreFormat.keyColumn && target != StoreFormat.keyColumn }
}
