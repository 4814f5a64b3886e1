extension Schema {
    /// The description of one model class.
    public final class Entity: Codable, Hashable {
        /// The unqualified class name.
        public var name: String
        /// The stored properties that the class declares, in source order.
        public var storedProperties: [any SchemaProperty] = []
        /// The stored properties that the class inherits.
        public var inheritedProperties: [any SchemaProperty] = []
        /// The entities of the direct subclasses.
        public var subentities: Set<Entity> = []
        /// The entity of the superclass.
        public weak var superentity: Entity?
        /// The name of the superclass.
        public var superentityName: String?
        /// The property names of each unique key.
        public var uniquenessConstraints: [[String]] = []
        /// The property names of each index.
        public var indices: [[String]] = []
        private(set) var modelType: _ModelType?

        /// Creates an entity without properties.
        public init(_ name: String) { self.name = name }

        /// Creates an entity with these properties.
        public convenience init(_ name: String, properties: any SchemaProperty...) {
            self.init(name)
            storedProperties = properties
        }

        /// Creates an entity with these subclasses and properties.
        public convenience init(_ name: String, subentities: Entity..., properties: any SchemaProperty...) {
            self.init(name)
            storedProperties = properties
            self.subentities = Set(subentities)
            for subentity in subentities {
                subentity.superentity = self
                subentity.superentityName = name
                subentity.inheritedProperties = properties
            }
        }

        convenience init(describing type: _ModelType) {
            self.init(type.name)
            modelType = type
            let all = type.schemaProperties
            inheritedProperties = all.dropLast(type.declaredProperties.count)
            storedProperties = all.suffix(type.declaredProperties.count)
            superentityName = type.parent?.name
            uniquenessConstraints = type.uniqueKeys.map { $0.map(\.name) }
            indices = type.declaredIndexes.map { $0.compactMap { type.property(for: $0)?.name } }
        }

        /// The inherited properties, then the class's own.
        public var properties: [any SchemaProperty] { inheritedProperties + storedProperties }
        /// The properties that hold values.
        public var attributes: Set<Attribute> { Set(attributesByName.values) }
        /// The properties that link to models.
        public var relationships: Set<Relationship> { Set(relationshipsByName.values) }
        /// The properties that hold values, by name.
        public var attributesByName: [String: Attribute] {
            Self.byName(properties).compactMapValues { $0 as? Attribute }
        }
        /// The properties that link to models, by name.
        public var relationshipsByName: [String: Relationship] {
            Self.byName(properties).compactMapValues { $0 as? Relationship }
        }
        /// The class's own properties, by name.
        public var storedPropertiesByName: [String: any SchemaProperty] { Self.byName(storedProperties) }
        /// The inherited properties, by name.
        public var inheritedPropertiesByName: [String: any SchemaProperty] { Self.byName(inheritedProperties) }

        private static func byName(_ properties: [any SchemaProperty]) -> [String: any SchemaProperty] {
            Dictionary(properties.map { ($0.name, $0) }) { first, _ in first }
        }

        private struct Encoded: Codable, Equatable {
            let name: String
            let superentityName: String?
            let stored, inherited: [EncodedProperty]
            let uniquenessConstraints, indices: [[String]]
        }

        private struct EncodedProperty: Codable, Equatable {
            let attribute: Attribute?
            let relationship: Relationship?

            init(_ property: any SchemaProperty) {
                attribute = property as? Attribute
                relationship = property as? Relationship
            }

            var property: (any SchemaProperty)? { attribute ?? relationship }
        }

        private var encoded: Encoded {
            Encoded(
                name: name, superentityName: superentityName, stored: storedProperties.map(EncodedProperty.init),
                inherited: inheritedProperties.map(EncodedProperty.init), uniquenessConstraints: uniquenessConstraints,
                indices: indices)
        }

        /// Decodes an entity's description.
        public convenience init(from decoder: any Decoder) throws {
            let encoded = try Encoded(from: decoder)
            self.init(encoded.name)
            superentityName = encoded.superentityName
            storedProperties = encoded.stored.compactMap(\.property)
            inheritedProperties = encoded.inherited.compactMap(\.property)
            uniquenessConstraints = encoded.uniquenessConstraints
            indices = encoded.indices
        }

        /// Encodes the entity's description.
        public func encode(to encoder: any Encoder) throws { try encoded.encode(to: encoder) }

        /// Compares names, properties and constraints.
        public static func == (lhs: Entity, rhs: Entity) -> Bool { lhs.encoded == rhs.encoded }

        /// Hashes the name.
        public func hash(into hasher: inout Hasher) { hasher.combine(name) }
    }
}

extension _ModelType {
    /// The public descriptions of the properties, in order.
    var schemaProperties: [any SchemaProperty] {
        let blank = makeBlank()
        return properties.compactMap { property in
            guard let attribute = property as? AttributeProperty else {
                return (property as? RelationshipProperty).map(Schema.Relationship.init(describing:))
            }
            let described = Schema.Attribute.describing(attribute.name, type: attribute.valueType)
            described.originalName = attribute.originalName ?? ""
            described.options = attribute.options
            described.hashModifier = attribute.hashModifier
            described.defaultValue = attribute.hasDefault ? attribute.access.value(in: blank.slot(attribute)) : nil
            return described
        }
    }
}
