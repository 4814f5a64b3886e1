import SwiftData

struct JSONStoreConfiguration: DataStoreConfiguration {
    typealias Store = JSONStore

    var name = "json"
    var schema: Schema?
    let url: URL
}

/// A store that keeps every model in one JSON file.
final class JSONStore: DataStore {
    let configuration: JSONStoreConfiguration
    let schema: Schema
    var identifier: String { configuration.name }

    init(_ configuration: JSONStoreConfiguration, migrationPlan: (any SchemaMigrationPlan.Type)?) {
        self.configuration = configuration
        schema = configuration.schema ?? Schema()
    }

    func fetch<T>(_ request: DataStoreFetchRequest<T>) throws -> DataStoreFetchResult<T, DefaultSnapshot> {
        guard request.descriptor.predicate == nil else { throw DataStoreError.preferInMemoryFilter }
        guard request.descriptor.sortBy.isEmpty else { throw DataStoreError.preferInMemorySort }
        let snapshots = try read().filter { $0.persistentIdentifier.entityName == Schema.entityName(for: T.self) }
        return DataStoreFetchResult(descriptor: request.descriptor, fetchedSnapshots: snapshots)
    }

    func save(_ request: DataStoreSaveChangesRequest<DefaultSnapshot>) throws -> DataStoreSaveChangesResult<
        DefaultSnapshot
    > {
        var permanent: [PersistentIdentifier: PersistentIdentifier] = [:]
        for temporary in request.inserted.map(\.persistentIdentifier) {
            permanent[temporary] = try .identifier(
                for: identifier, entityName: temporary.entityName, primaryKey: UUID())
        }
        let updated = Dictionary(uniqueKeysWithValues: request.updated.map { ($0.persistentIdentifier, $0) })
        let deleted = Set(request.deleted.map(\.persistentIdentifier))
        let kept = try read().filter { !deleted.contains($0.persistentIdentifier) }
        let snapshots = (kept.map { updated[$0.persistentIdentifier] ?? $0 } + request.inserted).map {
            $0.copy(
                persistentIdentifier: permanent[$0.persistentIdentifier] ?? $0.persistentIdentifier,
                remappedIdentifiers: permanent)
        }
        try JSONEncoder().encode(snapshots).write(to: configuration.url, options: .atomic)
        return DataStoreSaveChangesResult(for: identifier, remappedIdentifiers: permanent)
    }

    private func read() throws -> [DefaultSnapshot] {
        guard FileManager.default.fileExists(atPath: configuration.url.path) else { return [] }
        return try JSONDecoder().decode([DefaultSnapshot].self, from: Data(contentsOf: configuration.url))
    }
}
