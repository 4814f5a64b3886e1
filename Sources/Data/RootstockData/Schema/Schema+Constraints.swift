extension Schema {
    /// The arguments of `#Unique`.
    public final class Unique<T: PersistentModel>: _ModelConstraint {
        /// The key paths of each constraint.
        public let constraints: [[PartialKeyPath<T>]]

        /// Creates one constraint for each array of key paths.
        public init(_ constraints: [PartialKeyPath<T>]...) { self.constraints = constraints }

        /// Decodes the constraints from their property names.
        public init(from decoder: any Decoder) throws { constraints = try Self.keyPaths(from: decoder) }

        /// Whether no two models may share a value: always.
        public var isUnique: Bool { true }
        /// The key paths of each constraint.
        public var _keyPaths: [[PartialKeyPath<T>]] { constraints }
        /// The name under which the schema lists the constraints.
        public var name = "Unique"
        /// Unused, because constraints hold no data to migrate.
        public var originalName = ""
        /// Unused, because constraints hold no value.
        public var valueType: Any.Type = Never.self
    }

    /// The arguments of `#Index`.
    public final class Index<T: PersistentModel>: _ModelConstraint {
        /// A kind of index. Both kinds are stored as ordinary B-trees.
        public enum Types<P: PersistentModel> {
            /// An index for equality, ranges and sorting.
            case binary([PartialKeyPath<P>])
            /// An index for ranges over several numbers.
            case rtree([PartialKeyPath<P>])

            var keyPaths: [PartialKeyPath<P>] {
                switch self {
                case .binary(let keyPaths), .rtree(let keyPaths): keyPaths
                }
            }
        }

        /// The indexes.
        public let indices: [Types<T>]

        /// Creates one index for each array of key paths.
        public init(_ binaryIndices: [PartialKeyPath<T>]...) { indices = binaryIndices.map { .binary($0) } }

        /// Creates these indexes.
        public init(_ indices: Types<T>...) { self.indices = indices }

        /// Decodes binary indexes from their property names.
        public init(from decoder: any Decoder) throws { indices = try Self.keyPaths(from: decoder).map { .binary($0) } }

        /// Whether no two models may share a value: never.
        public var isUnique: Bool { false }
        /// The key paths of each index.
        public var _keyPaths: [[PartialKeyPath<T>]] { indices.map(\.keyPaths) }
        /// The name under which the schema lists the indexes.
        public var name = "Index"
        /// Unused, because indexes hold no data to migrate.
        public var originalName = ""
        /// Unused, because indexes hold no value.
        public var valueType: Any.Type = Never.self
    }
}

/// What `Schema.Unique` and `Schema.Index` have in common. Not for direct use.
public protocol _ModelConstraint: SchemaProperty {
    associatedtype Model: PersistentModel
    /// The key paths of each constraint or index.
    var _keyPaths: [[PartialKeyPath<Model>]] { get }
}

extension _ModelConstraint {
    /// Whether the property may be nil: never.
    public var isOptional: Bool { false }

    /// Encodes the names of the properties.
    public func encode(to encoder: any Encoder) throws {
        try _keyPaths.map { $0.compactMap { Model._$$type.property(for: $0)?.name } }.encode(to: encoder)
    }

    static func keyPaths(from decoder: any Decoder) throws -> [[PartialKeyPath<Model>]] {
        let type = Model._$$type
        return try [[String]](from: decoder).map { names in
            try names.map { name in
                guard
                    let keyPath = type.property(named: name).map({ type.keyPaths[$0.index] }) as? PartialKeyPath<Model>
                else { throw SwiftDataError.unsupportedKeyPath.because("\(type.name) has no property named \(name).") }
                return keyPath
            }
        }
    }

    /// Compares the key paths.
    public static func == (lhs: Self, rhs: Self) -> Bool { lhs._keyPaths == rhs._keyPaths }

    /// Hashes the key paths.
    public func hash(into hasher: inout Hasher) { hasher.combine(_keyPaths) }
}

extension _ModelType {
    /// The unique keys that this class itself declares, by option or by `#Unique`.
    var uniqueKeys: [[Property]] {
        let single = declaredProperties.filter {
            ($0 as? AttributeProperty)?.options.contains(.unique) ?? ($0 as? RelationshipProperty)?.isUnique ?? false
        }
        return distinct(single.map { [$0] } + declaredUniqueKeys.map { $0.compactMap(property(for:)) })
    }

    /// The indexes that this class itself declares, without those that a unique key already provides.
    var indexes: [[Property]] {
        distinct(declaredIndexes.map { $0.compactMap(property(for:)) }).filter { !uniqueKeys.contains($0) }
    }

    private func distinct(_ lists: [[Property]]) -> [[Property]] {
        var seen: Set<[Property]> = [[]]
        return lists.filter { seen.insert($0).inserted }
    }
}
