import RootstockData

/// The model that one of Apple's stores keeps of itself, in `Z_MODELCACHE`.
struct AppleModel {
    /// It lists only the stored properties that it declares itself.
    struct Entity {
        let name: String
        /// A store may know a renamed entity under this name.
        let formerName: String?
        let parent: String?
        var attributes: [Attribute] = []
        var relationships: [Relationship] = []
        let uniqueKeys: [[String]]
    }

    struct Attribute {
        /// Core Data's `NSAttributeType`.
        enum Kind: Int64 {
            case unknown = 0
            case int16 = 100
            case int32 = 200
            case int64 = 300
            case decimal = 400
            case double = 500
            case float = 600
            case string = 700
            case bool = 800
            case date = 900
            case data = 1000
            case uuid = 1100
            case url = 1200
            case transformable = 1800
            case composite = 2100
        }

        let name: String
        let kind: Kind
        let isOptional: Bool
        let isExternal: Bool
        let isDerived: Bool
        /// Nil for Foundation's own, which archives the value.
        let transformer: String?
        let isEnumeration: Bool
        /// The names of an enumeration's cases, if it has no raw values.
        let cases: [String]
        /// The members of a composite, in name order.
        let elements: [Attribute]
    }

    struct Relationship {
        let name: String
        let destination: String
        let inverse: String?
        let isToMany: Bool
        let isOptional: Bool
        let deleteRule: Schema.Relationship.DeleteRule
    }

    private(set) var entities: [Entity] = []
    /// That of a SwiftData schema. Core Data's identifiers are free text, and mean nothing to an app's plan.
    let version: Schema.Version
    /// How many more attributes to read, since those of a damaged archive may contain one another.
    private var room = 100_000

    init(archive: [UInt8]) throws {
        let root = try ArchivedObject(rootOf: archive)
        let numbers = root["NSVersionIdentifiers"].elements.first?.string?.split(separator: ".").compactMap { Int($0) }
        if let numbers, numbers.count == 3 {
            version = Schema.Version(numbers[0], numbers[1], numbers[2])
        } else {
            version = Schema.Version(1, 0, 0)
        }
        for (_, object) in root["NSEntities"].entries { entities.append(try entity(object)) }
        guard !entities.isEmpty else { throw CodingProblem(description: "it lists no entities") }
        let outline = entities.map { StoredModel(name: $0.name, parent: $0.parent) }
        try StoredSchema(version: version, models: outline).validate()
    }

    func entity(named name: String?) -> Entity? { entities.first { $0.name == name } }

    /// An entity, then its parents.
    func lineage(of entity: Entity) -> [Entity] { Array(sequence(first: entity) { self.entity(named: $0.parent) }) }

    /// An entity and all its descendants.
    func family(of entity: Entity) -> [Entity] {
        entities.filter { lineage(of: $0).contains { $0.name == entity.name } }
    }

    /// The other side of a relationship, and the entity that declares it.
    func inverse(of relationship: Relationship) -> (owner: Entity, relationship: Relationship)? {
        for owner in entity(named: relationship.destination).map(lineage) ?? [] {
            if let found = owner.relationships.first(where: { $0.name == relationship.inverse }) {
                return (owner, found)
            }
        }
        return nil
    }

    private mutating func entity(_ object: ArchivedObject) throws -> Entity {
        guard let name = object["NSEntityName"].string else {
            throw CodingProblem(description: "an entity has no name")
        }
        var entity = Entity(
            name: name, formerName: object["NSRenamingIdentifier"].string,
            parent: object["NSSuperentity"]["NSEntityName"].string,
            uniqueKeys: object["NSUniqueTuples"].elements.map { key in
                key.elements.map { $0.string ?? $0["NSPropertyName"].string ?? "" }
            })
        let inherited = Set(object["NSSuperentity"]["NSProperties"].entries.compactMap(\.key.string))
        let properties = object["NSProperties"].entries.map { (name: $0.key.string ?? "", object: $0.value) }
        for (name, property) in properties.sorted(by: { $0.name < $1.name }) {
            let isStored = !property["NSIsTransient"].isTrue && property.className != "NSFetchedPropertyDescription"
            guard isStored, !inherited.contains(name) else { continue }
            if let destination = property["_NSDestinationEntityName"].string {
                entity.relationships.append(Self.relationship(property, named: name, to: destination))
            } else {
                entity.attributes.append(try attribute(property, named: name, depth: 0))
            }
        }
        return entity
    }

    private mutating func attribute(_ object: ArchivedObject, named name: String, depth: Int) throws -> Attribute {
        room -= 1
        guard depth < 16, room > 0 else { throw CodingProblem(description: "the attribute \(name) contains itself") }
        let elements = try object["NSCompositeElements"].elements.map {
            try attribute($0, named: $0["NSPropertyName"].string ?? "", depth: depth + 1)
        }
        let cases = object["NSUserInfo"].entry("enum")
        let transformer = object["NSValueTransformerName"].string ?? ""
        let isFoundations = ["NSSecureUnarchiveFromData", "NSKeyedUnarchiveFromData"].contains(
            where: transformer.hasPrefix)
        return Attribute(
            name: name, kind: Attribute.Kind(rawValue: object["NSAttributeType"].integer) ?? .unknown,
            isOptional: object["NSIsOptional"].isTrue, isExternal: object["NSFlagsKey"].integer & 4 != 0,
            isDerived: object.className == "NSDerivedAttributeDescription",
            transformer: isFoundations || transformer.isEmpty ? nil : transformer,
            isEnumeration: cases != nil || object["NSUserInfo"].entry("EnumType") != nil,
            cases: cases?.elements.compactMap(\.string) ?? [], elements: elements.sorted { $0.name < $1.name })
    }

    private static func relationship(_ object: ArchivedObject, named name: String, to destination: String)
        -> Relationship
    {
        let rules: [Int64: Schema.Relationship.DeleteRule] = [0: .noAction, 2: .cascade, 3: .deny]
        return Relationship(
            name: name, destination: destination, inverse: object["_NSInverseRelationshipName"].string,
            isToMany: object["NSMaxCount"].integer != 1, isOptional: object["NSIsOptional"].isTrue,
            deleteRule: rules[object["NSDeleteRule"].integer] ?? .nullify)
    }
}

extension AppleModel.Attribute {
    /// Whether this is a composite that stands for one raw value, such as an enumeration or an option set.
    var isRawValue: Bool {
        guard kind == .composite, elements.count <= 1, elements.first?.kind != .composite else { return false }
        guard let only = elements.first else { return isEnumeration }
        return only.name == "rawValue" || (isEnumeration && !cases.contains(only.name))
    }
}
