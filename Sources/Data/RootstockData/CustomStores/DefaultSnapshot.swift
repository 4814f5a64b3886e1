import RootstockSQLite
import RootstockSupport

/// A snapshot that any store can use. It codes each property under its name, and links as identifiers.
public struct DefaultSnapshot: DataStoreSnapshot {
    /// The classes that decoding may need, since an encoded snapshot names only its entity and store.
    private static let knownTypes = Guarded<[[String?]: _ModelType]>([:])

    /// The model's identifier.
    public private(set) var persistentIdentifier: PersistentIdentifier
    let type: _ModelType
    /// By property name. An attribute that is missing keeps its default value.
    private(set) var columns: [String: SQLValue] = [:]
    private(set) var links: [String: [PersistentIdentifier]] = [:]
    /// Why a value could not be taken. The initializer cannot throw, so encoding does.
    private var problem: (any Error)?

    static func register(_ types: [_ModelType], store: String?) {
        knownTypes.withValue { for type in types { $0[[type.name, store]] = type } }
    }

    /// Takes a model's values, and adds the models that it links to to `relatedBackingDatas`.
    public init(from data: any BackingData, relatedBackingDatas: inout [PersistentIdentifier: any BackingData]) {
        let record = data.record ?? data.emptyRecord
        self.init(of: record)
        persistentIdentifier = data.persistentModelID ?? persistentIdentifier
        for target in record.withAccess({ $0.type.relationships.flatMap($0.targets) }) {
            relatedBackingDatas[target.identifier] = target.model.erasedBackingData
        }
    }

    init(of record: _Record) {
        persistentIdentifier = record.identifier
        type = record.type
        record.withAccess { record in
            for relationship in type.relationships {
                links[relationship.name] = record.targets(of: relationship).map(\.identifier)
            }
            do {
                if record.has(.stored) { try record.graph?.loadMissing(type.attributes, of: record) }
                for attribute in type.attributes where !attribute.isEphemeral {
                    columns[attribute.name] = try attribute.columnValue(of: record)
                }
            } catch {
                problem = error
            }
        }
    }

    /// A copy under another identifier, with the identifiers in its links replaced.
    public func copy(
        persistentIdentifier: PersistentIdentifier,
        remappedIdentifiers: [PersistentIdentifier: PersistentIdentifier]? = nil
    ) -> DefaultSnapshot {
        var copy = self
        copy.persistentIdentifier = persistentIdentifier
        copy.links = links.mapValues { $0.map { remappedIdentifiers?[$0] ?? $0 } }
        return copy
    }

    /// Decodes a snapshot of a model that some container of this process has in a custom store.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: DataStoreSnapshotCodingKey.self)
        let identifier = try container.decode(PersistentIdentifier.self, forKey: .persistentIdentifier)
        let name = identifier.entityName
        guard let type = Self.knownTypes.withValue({ $0[[name, identifier.storeIdentifier]] ?? $0[[name, nil]] }) else {
            throw SwiftDataError.unknownSchema.because(
                "A snapshot of \(name) cannot be decoded, because no container has that model.")
        }
        (persistentIdentifier, self.type) = (identifier, type)
        for property in type.properties where container.contains(.modeledProperty(property.name)) {
            let key = DataStoreSnapshotCodingKey.modeledProperty(property.name)
            if let relationship = property as? RelationshipProperty {
                links[property.name] =
                    try relationship.isToMany
                    ? container.decodeIfPresent([PersistentIdentifier].self, forKey: key) ?? []
                    : container.decodeIfPresent(PersistentIdentifier.self, forKey: key).map { [$0] } ?? []
            } else if let attribute = property as? AttributeProperty, !attribute.isEphemeral {
                columns[property.name] =
                    if let decodable = attribute.codableType {
                        try attribute.access.encode(container.decode(decodable, forKey: key))
                    } else {
                        try container.decodeIfPresent(Data.self, forKey: key)?.column ?? .null
                    }
            }
        }
    }

    /// Encodes the identifier and each property.
    public func encode(to encoder: any Encoder) throws {
        if let problem { throw problem }
        var container = encoder.container(keyedBy: DataStoreSnapshotCodingKey.self)
        try container.encode(persistentIdentifier, forKey: .persistentIdentifier)
        for attribute in type.attributes {
            guard let column = columns[attribute.name] else { continue }
            let value = try attribute.codableType == nil ? Data(column: column) as Any : attribute.access.decode(column)
            if let value = value as? any Encodable {
                try container.encode(value, forKey: .modeledProperty(attribute.name))
            }
        }
        for relationship in type.relationships {
            guard let targets = links[relationship.name] else { continue }
            let key = DataStoreSnapshotCodingKey.modeledProperty(relationship.name)
            try relationship.isToMany
                ? container.encode(targets, forKey: key) : container.encode(targets.first, forKey: key)
        }
    }

    /// Gives a record these attributes, changing only those that differ.
    func applyAttributes(to record: _Record) throws {
        if record.has(.stored) { try record.graph?.loadMissing(type.attributes, of: record) }
        let scratch = type.makeBlank()
        for attribute in type.attributes {
            guard let column = columns[attribute.name],
                try column != attribute.access.columnValue(in: record.slot(attribute))
            else { continue }
            try attribute.load(column, into: scratch)
            withExtendedLifetime(scratch) {
                attribute.access.assign(from: scratch.slot(attribute), to: record, property: attribute)
            }
        }
    }

    /// Gives a record these links, leaving out targets that `resolve` does not know.
    func applyLinks(to record: _Record, resolve: (PersistentIdentifier) throws -> _Record?) rethrows {
        for relationship in type.relationships {
            guard let identifiers = links[relationship.name] else { continue }
            let targets = try identifiers.compactMap(resolve).filter { $0.type.isKind(of: relationship.destination) }
            if targets != record.targets(of: relationship) { record.replaceTargets(of: relationship, with: targets) }
        }
    }
}

extension AttributeProperty {
    /// Nil for a transformable attribute, which a snapshot codes as its transformer's data.
    fileprivate var codableType: (any Decodable.Type)? {
        access.encoding == .transformed ? nil : valueType as? any Decodable.Type
    }
}

extension BackingData {
    fileprivate var emptyRecord: _Record { Model._$$type.makeBlank() }
}

extension PersistentModel {
    var erasedBackingData: any BackingData { persistentBackingData }
}
