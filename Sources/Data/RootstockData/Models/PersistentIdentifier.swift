import Synchronization

/// Names one model, in any context or process. A deleted model's identifier is never given to another.
public struct PersistentIdentifier: Hashable, Identifiable, Comparable, Codable, Sendable {
    /// The opaque identity of an identifier.
    public struct ID: Hashable, Sendable {
        let store: String?
        let entity: String
        let key: Key
    }

    enum Key: Hashable, Comparable, Sendable {
        case row(Int64)
        /// A custom store's primary key, as JSON.
        case custom(String)
        case temporary(UInt64)
    }

    /// Random, so that a temporary identifier that outlives its process matches nothing.
    private static let lastToken = Atomic(UInt64.random(in: 0..<1 << 52))

    /// The identity that equality and hashing use.
    public let id: ID
    /// The temporary key that this one replaced, if this instance of the model had one.
    private(set) var formerToken: UInt64?

    init(store: String?, entity: String, key: Key, formerToken: UInt64? = nil) {
        id = ID(store: store, entity: entity, key: key)
        self.formerToken = formerToken
    }

    static func makeToken() -> UInt64 { lastToken.add(1, ordering: .relaxed).newValue }

    /// The name of the model's class.
    public var entityName: String { id.entity }
    /// The identifier of the store that holds the model, or nil before the first save.
    public var storeIdentifier: String? { id.store }
    /// Whether the identifier was taken before the model's first save.
    public var isTemporary: Bool { id.store == nil }

    /// Makes the permanent identifier of a model in a custom store.
    public static func identifier<K>(for storeIdentifier: String, entityName: String, primaryKey: K) throws -> Self
    where K: Comparable & CustomStringConvertible & Codable & Hashable {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        let json = String(decoding: try encoder.encode(primaryKey), as: UTF8.self)
        return Self(store: storeIdentifier, entity: entityName, key: Int64(json).map(Key.row) ?? .custom(json))
    }

    /// Compares store, entity and key.
    public static func == (lhs: Self, rhs: Self) -> Bool { lhs.id == rhs.id }
    /// Hashes the key.
    public func hash(into hasher: inout Hasher) { hasher.combine(id.key) }

    /// Orders by key, which for one kind of model is the order of insertion.
    public static func < (lhs: Self, rhs: Self) -> Bool {
        (lhs.id.key, lhs.id.entity, lhs.id.store ?? "") < (rhs.id.key, rhs.id.entity, rhs.id.store ?? "")
    }

    private enum CodingKeys: CodingKey { case store, entity, key, customKey, temporaryKey }

    /// Decodes an identifier.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        let key: Key =
            try container.decodeIfPresent(Int64.self, forKey: .key).map(Key.row)
            ?? container.decodeIfPresent(String.self, forKey: .customKey).map(Key.custom)
            ?? .temporary(container.decode(UInt64.self, forKey: .temporaryKey))
        try self.init(
            store: container.decodeIfPresent(String.self, forKey: .store),
            entity: container.decode(String.self, forKey: .entity), key: key)
    }

    /// Encodes the identifier, in a form that later releases keep reading.
    public func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encodeIfPresent(id.store, forKey: .store)
        try container.encode(id.entity, forKey: .entity)
        switch id.key {
        case .row(let key): try container.encode(key, forKey: .key)
        case .custom(let json): try container.encode(json, forKey: .customKey)
        case .temporary(let token): try container.encode(token, forKey: .temporaryKey)
        }
    }
}

extension PersistentIdentifier: CustomStringConvertible {
    /// The entity and the key, such as `Person/12`.
    public var description: String {
        switch id.key {
        case .row(let key): "\(entityName)/\(key)"
        case .custom(let json): "\(entityName)/\(json)"
        case .temporary(let token): "\(entityName)/temporary-\(token)"
        }
    }
}

extension PersistentIdentifier: ProvisionalIdentity {
    package var lastingIdentity: AnyHashable {
        formerToken.map { Self(store: nil, entity: entityName, key: .temporary($0)) } ?? self
    }
}

extension _Record {
    var identifier: PersistentIdentifier {
        if key != 0, let entity = graph?.core.entity(for: type) {
            return entity.identifier(for: key, formerToken: existingExtras?.token)
        }
        let token = extras.token ?? PersistentIdentifier.makeToken()
        extras.token = token
        return PersistentIdentifier(store: nil, entity: type.name, key: .temporary(token))
    }
}
