extension Schema {
    /// The description of a property that links to models.
    public final class Relationship: SchemaProperty {
        /// What happens to a relationship's targets when its owner is deleted.
        public enum DeleteRule: String, Codable, Sendable {
            /// The targets stay, and their rows are not changed.
            case noAction
            /// The targets stay, and lose their link to the owner.
            case nullify
            /// The targets are deleted too.
            case cascade
            /// The save throws while the owner has targets that are not being deleted.
            case deny
        }

        /// A choice of how a relationship is stored.
        public struct Option: Codable, Hashable, Sendable {
            private let name: String

            /// One row per target: inserting a duplicate updates the existing model.
            public static let unique = Option(name: "unique")
        }

        /// The property's name in Swift.
        public var name = ""
        /// The name that the property had in an earlier version, or the empty string.
        public var originalName: String
        /// How the relationship is stored.
        public var options: [Option]
        /// What deleting the owner does to the targets.
        public var deleteRule: DeleteRule
        /// The fewest targets that a save accepts, where 0 or nil means no bound.
        public var minimumModelCount: Int?
        /// The most targets that a save accepts, where 0 or nil means no bound.
        public var maximumModelCount: Int?
        /// A text that tells apart two versions of the same shape.
        public var hashModifier: String?
        /// The entity name of the targets.
        public var destination = ""
        /// The name of the property that leads back, declared or inferred.
        public var inverseName: String?
        /// The key path of the property that leads back.
        public var inverseKeyPath: AnyKeyPath? = nil
        /// The key path of this property.
        public var keypath: AnyKeyPath? = nil
        /// The property's type in Swift. It is `Any` in a decoded schema.
        public var valueType: Any.Type = Any.self
        /// Whether the property may be nil.
        public internal(set) var isOptional = false
        /// Whether the property holds one model rather than an array.
        public internal(set) var isToOneRelationship = true

        /// Creates a relationship from the arguments of `@Relationship`.
        public init(
            _ options: Option..., deleteRule: DeleteRule = .nullify, minimumModelCount: Int? = 0,
            maximumModelCount: Int? = 0, originalName: String? = nil, inverse: AnyKeyPath? = nil,
            hashModifier: String? = nil
        ) {
            self.options = options
            self.deleteRule = deleteRule
            self.minimumModelCount = minimumModelCount
            self.maximumModelCount = maximumModelCount
            self.originalName = originalName ?? ""
            self.inverseKeyPath = inverse
            self.hashModifier = hashModifier
        }

        convenience init(describing property: RelationshipProperty) {
            self.init(
                deleteRule: property.deleteRule, minimumModelCount: property.minimumCount,
                maximumModelCount: property.maximumCount, originalName: property.originalName,
                inverse: property.inverse.map { $0.owner.keyPaths[$0.index] }, hashModifier: property.hashModifier)
            name = property.name
            options = property.isUnique ? [.unique] : []
            destination = property.destination.name
            inverseName = property.inverse?.name
            keypath = property.owner.keyPaths[property.index]
            valueType = property.valueType
            isOptional = property.isOptional
            isToOneRelationship = !property.isToMany
        }

        /// Whether no two models may share a target.
        public var isUnique: Bool { options.contains(.unique) }

        private enum CodingKeys: CodingKey {
            case name, originalName, options, deleteRule, minimumModelCount, maximumModelCount, hashModifier
            case destination, inverseName, isOptional, isToOneRelationship
        }

        /// Compares names, shape and rules.
        public static func == (lhs: Relationship, rhs: Relationship) -> Bool {
            (lhs.name, lhs.originalName, lhs.destination, lhs.inverseName, lhs.isOptional, lhs.isToOneRelationship)
                == (
                    rhs.name, rhs.originalName, rhs.destination, rhs.inverseName, rhs.isOptional,
                    rhs.isToOneRelationship
                )
                && (lhs.options, lhs.deleteRule, lhs.minimumModelCount, lhs.maximumModelCount, lhs.hashModifier)
                    == (rhs.options, rhs.deleteRule, rhs.minimumModelCount, rhs.maximumModelCount, rhs.hashModifier)
        }

        /// Hashes the name.
        public func hash(into hasher: inout Hasher) { hasher.combine(name) }
    }
}
