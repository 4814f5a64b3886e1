/// The SQLite store as a ``DataStore``, for custom stores that wrap it. A container uses SQLite directly.
public final class DefaultStore: DataStoreBatching, HistoryProviding {
    /// The type of the store's transactions.
    public static var historyType: DefaultHistoryTransaction.Type { DefaultHistoryTransaction.self }

    /// The store's settings.
    public let configuration: ModelConfiguration
    private let container: ModelContainer

    /// Opens the store for the configuration's schema.
    public init(_ configuration: ModelConfiguration, migrationPlan: (any SchemaMigrationPlan.Type)? = nil) throws {
        guard let schema = configuration.schema, !schema.entities.isEmpty else {
            throw SwiftDataError.unknownSchema.because(
                "The configuration \(configuration.name) has no models. Set its schema.")
        }
        self.configuration = configuration
        container = try ModelContainer(opening: [configuration], for: schema, plan: migrationPlan)
    }

    /// The configuration's name.
    public var name: String { configuration.name }
    /// The name of this store in its models' identifiers.
    public var identifier: String { container.storeIdentifier(forConfigurationNamed: name) ?? name }
    /// The models that it holds.
    public var schema: Schema { container.schema }

    /// The snapshots that match a request.
    public func fetch<T>(_ request: DataStoreFetchRequest<T>) throws -> DataStoreFetchResult<T, DefaultSnapshot> {
        let context = context(for: request.editingState)
        let snapshots = try context.fetch(request.descriptor).map { DefaultSnapshot(of: $0._$record) }
        return DataStoreFetchResult(descriptor: request.descriptor, fetchedSnapshots: snapshots)
    }

    /// Writes changes in one transaction.
    public func save(_ request: DataStoreSaveChangesRequest<DefaultSnapshot>) throws -> DataStoreSaveChangesResult<
        DefaultSnapshot
    > {
        let context = context(for: request.editingState)
        var inserted: [PersistentIdentifier: _Record] = [:]
        func resolve(_ identifier: PersistentIdentifier) throws -> _Record? {
            try inserted[identifier] ?? context.record(for: identifier, loads: true)
        }
        for snapshot in request.inserted {
            let record = snapshot.type.makeBlank()
            record.unloadLinks()
            context.graph.insert(record)
            inserted[snapshot.persistentIdentifier] = record
        }
        for snapshot in request.inserted + request.updated {
            guard let record = try resolve(snapshot.persistentIdentifier) else { continue }
            try snapshot.applyAttributes(to: record)
            try snapshot.applyLinks(to: record, resolve: resolve)
        }
        for snapshot in request.deleted {
            if let record = try resolve(snapshot.persistentIdentifier) { context.graph.delete(record) }
        }
        try context.save()
        return DataStoreSaveChangesResult(
            for: identifier, remappedIdentifiers: inserted.mapValues(\.current.identifier))
    }

    /// Deletes the models that match a request.
    public func delete<T>(_ request: DataStoreBatchDeleteRequest<T>) throws {
        try context(for: request.editingState).delete(
            model: T.self, where: request.predicate, includeSubclasses: request.includeSubclasses)
    }

    /// Deletes every model and the history.
    public func erase() throws { try container.erase() }

    /// The transactions that match a descriptor.
    public func fetchHistory(_ descriptor: HistoryDescriptor<DefaultHistoryTransaction>) throws
        -> [DefaultHistoryTransaction]
    {
        try ModelContext(container).fetchHistory(descriptor)
    }

    /// Removes the transactions that match a descriptor.
    public func deleteHistory(_ descriptor: HistoryDescriptor<DefaultHistoryTransaction>) throws {
        try ModelContext(container).deleteHistory(descriptor)
    }

    private func context(for state: EditingState) -> ModelContext {
        let context = ModelContext(container)
        context.editingState = state
        return context
    }
}
