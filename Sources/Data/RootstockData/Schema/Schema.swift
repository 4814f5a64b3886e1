/// The models that a container stores, and a description of their properties.
public final class Schema: Codable, Hashable, @unchecked Sendable {
    // Nothing changes after `init`; changing an entity afterwards has no effect on a container.

    /// The version of the format that ``save(to:)`` writes.
    public static let schemaEncodingVersion = Version(1, 0, 0)

    /// Every model, in name order.
    public let entities: [Entity]
    /// Every model, by its unqualified class name.
    public let entitiesByName: [String: Entity]
    /// The app's version of this schema.
    public let version: Version
    /// The version of the format that this schema was saved in.
    public let encodingVersion: Version

    /// Whether the app has stated the version, which otherwise may be only the default.
    private(set) var isVersioned = false

    /// The classes behind the entities. An entity that was made by hand or decoded has none.
    var types: [_ModelType] { entities.compactMap(\.modelType) }

    init(entities: [Entity], version: Version, encodingVersion: Version = schemaEncodingVersion) {
        self.entities = entities.sorted { $0.name < $1.name }
        entitiesByName = Dictionary(entities.map { ($0.name, $0) }) { first, _ in first }
        self.version = version
        self.encodingVersion = encodingVersion
        for entity in entities {
            guard let parent = entity.superentityName.flatMap({ entitiesByName[$0] }) else { continue }
            entity.superentity = parent
            parent.subentities.insert(entity)
        }
    }

    /// Creates an empty schema.
    public convenience init() { self.init(entities: [], version: Version(1, 0, 0)) }

    /// Creates a schema of these models, their superclasses and every model that they link to.
    public convenience init(_ types: [any PersistentModel.Type], version: Version = Version(1, 0, 0)) {
        var found: [_ModelType] = []
        var waiting = types.map { $0._$$type }
        while let type = waiting.popLast() {
            guard !found.contains(where: { $0 === type }) else { continue }
            found.append(type)
            waiting += type.lineage + type.relationships.map(\.destination)
        }
        self.init(entities: found.map(Entity.init(describing:)), version: version)
    }

    /// Creates a schema of these models, their superclasses and every model that they link to.
    @_disfavoredOverload
    public convenience init(_ types: any PersistentModel.Type..., version: Version = Version(1, 0, 0)) {
        self.init(types, version: version)
    }

    /// Creates a schema of these entities.
    public convenience init(_ entities: Entity..., version: Version = Version(1, 0, 0)) {
        self.init(entities: entities, version: version)
    }

    /// Creates the schema of one version of an app's models.
    public convenience init(versionedSchema: any VersionedSchema.Type) {
        self.init(versionedSchema.models, version: versionedSchema.versionIdentifier)
        isVersioned = true
    }

    /// The entity of a model class, if the schema has it.
    public func entity<T: PersistentModel>(for type: T.Type) -> Entity? { entitiesByName[Self.entityName(for: type)] }

    /// The name under which a model class is stored: its name without module or enclosing types.
    public static func entityName<T: PersistentModel>(for type: T.Type) -> String { type._$$type.name }

    /// Writes the schema's description to a file, as JSON.
    public func save(to url: URL) throws { try JSONEncoder().encode(self).write(to: url, options: .atomic) }

    /// Reads a description that ``save(to:)`` wrote.
    public static func load(from url: URL) throws -> Schema {
        try JSONDecoder().decode(Schema.self, from: Data(contentsOf: url))
    }

    private enum CodingKeys: CodingKey { case entities, version, encodingVersion }

    /// Decodes a schema's description. It has no model classes, so no container can use it.
    public convenience init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        try self.init(
            entities: container.decode([Entity].self, forKey: .entities),
            version: container.decode(Version.self, forKey: .version),
            encodingVersion: container.decode(Version.self, forKey: .encodingVersion))
    }

    /// Compares versions and entities.
    public static func == (lhs: Schema, rhs: Schema) -> Bool {
        lhs.version == rhs.version && lhs.entities == rhs.entities
    }

    /// Hashes the entities.
    public func hash(into hasher: inout Hasher) { hasher.combine(entities) }

    /// A semantic version of a schema.
    public struct Version: Codable, Comparable, Hashable, CustomStringConvertible, Sendable {
        /// The first number.
        public let major: Int
        /// The second number.
        public let minor: Int
        /// The third number.
        public let patch: Int

        /// Creates a version from its three numbers.
        public init(_ major: Int, _ minor: Int, _ patch: Int) {
            self.major = major
            self.minor = minor
            self.patch = patch
        }

        /// The three numbers, joined by dots.
        public var description: String { "\(major).\(minor).\(patch)" }

        /// Orders versions by major, then minor, then patch number.
        public static func < (lhs: Self, rhs: Self) -> Bool {
            (lhs.major, lhs.minor, lhs.patch) < (rhs.major, rhs.minor, rhs.patch)
        }
    }

    /// A property as ``PersistentModel/schemaMetadata`` lists it.
    public struct PropertyMetadata {
        let name: String
        let keypath: AnyKeyPath
        let defaultValue: Any?
        let metadata: (any SchemaProperty)?

        /// Creates the description of one property.
        public init(name: String, keypath: AnyKeyPath, defaultValue: Any? = nil, metadata: (any SchemaProperty)? = nil)
        {
            self.name = name
            self.keypath = keypath
            self.defaultValue = defaultValue
            self.metadata = metadata
        }
    }
}

/// The description of an attribute or a relationship.
public protocol SchemaProperty: Codable, Hashable {
    /// The property's name in Swift.
    var name: String { get set }
    /// The name that the property had in an earlier version, or the empty string.
    var originalName: String { get set }
    /// The property's type in Swift.
    var valueType: Any.Type { get set }
    /// Whether the property holds a value.
    var isAttribute: Bool { get }
    /// Whether the property links to models.
    var isRelationship: Bool { get }
    /// Whether the property is left out of the store.
    var isTransient: Bool { get }
    /// Whether the property may be nil.
    var isOptional: Bool { get }
    /// Whether no two models may share a value.
    var isUnique: Bool { get }
}

extension SchemaProperty {
    /// Whether the property holds a value.
    public var isAttribute: Bool { self is Schema.Attribute }
    /// Whether the property links to models.
    public var isRelationship: Bool { self is Schema.Relationship }
    /// Whether the property is left out of the store.
    public var isTransient: Bool { false }
}
