import RootstockSupport

/// Puts an app's own `DataStore` behind an SQLite store in memory, which caches its snapshots.
///
/// Contexts work on the cache as on any store, so predicates, delete rules, unique keys and merging are the same.
/// Each fetch first refreshes the cache from the custom store, and each commit is first offered to it.
final class CustomStoreMirror<Custom: DataStore>: StoreMirror {
    // `names` has its own lock. Everything else is used only with the cache's writer.
    private typealias Identifier = PersistentIdentifier

    private struct Names {
        var identifiers: [ModelGraph.RowID: Identifier] = [:]
        var keys: [Identifier: Int64] = [:]
    }

    private let custom: Custom
    private unowned let cache: Store
    private let names = Guarded(Names())
    /// The last known snapshots, which a request to delete must carry.
    private var snapshots: [Identifier: Custom.Snapshot] = [:]
    private var knownContexts: Set<UUID> = []
    private var fullyLoaded: Set<String> = []
    /// The context that writes the custom store's data to the cache, while it does.
    private var importer: ModelContext?
    /// The identifiers of the models that `importer` is saving.
    private var pendingNames: [Identifier: _Record] = [:]
    /// The snapshots that the custom store changed during the last save.
    private var toReregister: [Custom.Snapshot] = []
    private(set) var lastHistoryToken: (any HistoryToken)?

    init(_ custom: Custom, cache: Store) {
        self.custom = custom
        self.cache = cache
    }

    var history: (any HistoryProviding)? { custom as? any HistoryProviding }

    // MARK: Identifiers

    func identifier(for key: Int64, of entity: EntityLayout) -> PersistentIdentifier {
        if let known = names.withValue({ $0.identifiers[.init(key, of: entity.type)] }) { return known }
        let temporary = Identifier(store: nil, entity: entity.type.name, key: .temporary(Identifier.makeToken()))
        name(key, of: entity.type, temporary)
        return temporary
    }

    func key(for identifier: PersistentIdentifier) -> Int64? { names.withValue { $0.keys[identifier] } }

    private func name(_ key: Int64, of type: _ModelType, _ identifier: Identifier) {
        names.withValue { names in
            if let former = names.identifiers.updateValue(identifier, forKey: .init(key, of: type)) {
                names.keys[former] = nil
            }
            names.keys[identifier] = key
        }
    }

    // MARK: Reading

    func willFetch<Model>(_ descriptor: FetchDescriptor<Model>, in context: ModelContext) throws -> [Int64]? {
        guard let entity = cache.entity(named: Model._$$type.name) else { return nil }
        // The custom store cannot judge links or unsaved changes as the context does.
        guard linkedEntities(to: entity).count == 1, entity.type.relationships.isEmpty, context.pending.isEmpty else {
            try loadAll(of: entity, for: context)
            return nil
        }
        var request = descriptor
        request.fetchOffset = nil
        request.fetchLimit = descriptor.fetchLimit.flatMap { limit in
            limit > 0 ? limit + min(max(descriptor.fetchOffset ?? 0, 0), .max - limit) : nil
        }
        return try cache.pool.write { _ in
            let fetched = try fetch(request, for: context)
            try store(fetched, replacing: [])
            return fetched.compactMap { key(for: $0.persistentIdentifier) }
        }
    }

    func loadAll(of entity: EntityLayout, for context: ModelContext) throws {
        try cache.pool.write { _ in
            let entities = linkedEntities(to: entity)
            func fetchAll<Model: PersistentModel>(_: Model.Type) throws -> [Custom.Snapshot] {
                try fetch(FetchDescriptor<Model>(), for: context)
            }
            try store(entities.flatMap { try fetchAll($0.type.modelClass) }, replacing: entities)
            fullyLoaded.formUnion(entities.map(\.type.name))
        }
    }

    func willSave(_ context: ModelContext) throws {
        guard cache.pool.write({ _ in context !== importer }) else { return }
        for entity in cache.entities where !entity.uniqueKeys.isEmpty {
            if cache.pool.write({ _ in !fullyLoaded.contains(entity.type.name) }) {
                try loadAll(of: entity, for: context)
            }
        }
    }

    private func fetch<Model>(_ descriptor: FetchDescriptor<Model>, for context: ModelContext) throws -> [Custom
        .Snapshot]
    {
        var simpler = descriptor
        simpler.fetchLimit = nil
        do {
            return try custom.fetch(DataStoreFetchRequest(descriptor: descriptor, editingState: begin(context)))
                .fetchedSnapshots
        } catch DataStoreError.preferInMemoryFilter where descriptor.predicate != nil {
            simpler.predicate = nil
        } catch DataStoreError.preferInMemorySort where !descriptor.sortBy.isEmpty {
            simpler.sortBy = []
        }
        return try fetch(simpler, for: context)
    }

    /// Writes snapshots to the cache, and removes the other rows of the classes that they are all of.
    private func store(_ fetched: [Custom.Snapshot], replacing complete: [EntityLayout]) throws {
        guard let core = cache.core else { return }
        let context = ModelContext(core: core)
        let outer = importer
        importer = context
        defer { importer = outer }
        var records: [Identifier: _Record] = [:]
        let values = try fetched.map {
            try $0 as? DefaultSnapshot ?? JSONDecoder().decode(DefaultSnapshot.self, from: JSONEncoder().encode($0))
        }
        for snapshot in values where records[snapshot.persistentIdentifier] == nil {
            let record =
                try key(for: snapshot.persistentIdentifier).flatMap { try context.graph.record($0, of: snapshot.type) }
                ?? snapshot.type.makeBlank()
            if record.graph == nil { record.unloadLinks() }
            try snapshot.applyAttributes(to: record)
            context.graph.insert(record)
            records[snapshot.persistentIdentifier] = record
        }
        for snapshot in values {
            guard let record = records[snapshot.persistentIdentifier] else { continue }
            try snapshot.applyLinks(to: record) {
                try records[$0] ?? (complete.isEmpty ? context.record(for: $0, loads: true) : nil)
            }
        }
        let kept = Set(records.values)
        for entity in complete where entity.type.parent == nil {
            for record in try context.graph.records(of: entity, "") where !kept.contains(record) {
                context.graph.delete(record)
            }
        }
        // Named before the commit, so that no other context sees a row without its identifier.
        pendingNames = records
        defer { pendingNames = [:] }
        _ = try context.writePendingChanges()
        for snapshot in fetched { snapshots[snapshot.persistentIdentifier] = snapshot }
    }

    /// A class, with every class that shares its table or that links lead to, in either direction.
    private func linkedEntities(to entity: EntityLayout) -> [EntityLayout] {
        var tables: Set<String> = [entity.table.name]
        let edges = cache.relationships.map { [$0.table.name, $0.destination(of: $1).table.name] }
        while let edge = edges.first(where: { !tables.isDisjoint(with: $0) && !tables.isSuperset(of: $0) }) {
            tables.formUnion(edge)
        }
        return cache.entities.filter { tables.contains($0.table.name) }
    }

    // MARK: Writing

    func willCommit(_ changes: ChangeSet, from source: ModelGraph?) throws {
        guard let context = source?.context, !changes.changes.isEmpty else { return }
        guard context !== importer else {
            for (identifier, record) in pendingNames where record.key != 0 {
                name(record.key, of: record.type, identifier)
            }
            return
        }
        let reader = ModelContext(core: context.graph.core)
        var seen: Set<_Record> = []
        func records(_ kind: Change.Kind) throws -> [_Record] {
            try changes.changes.filter { $0.kind == kind }.flatMap {
                try reader.graph.records(for: $0.keys, of: $0.entity)
            }
            .filter { seen.insert($0).inserted }
        }
        var related: [Identifier: any BackingData] = [:]
        func snapshot(of record: _Record) -> Custom.Snapshot {
            .init(from: record.model.erasedBackingData, relatedBackingDatas: &related)
        }
        let inserted = try records(.insert)
        // A key may have had a name before: from a save that failed, or from before a delete that was undone.
        for record in inserted {
            name(
                record.key, of: record.type,
                Identifier(store: nil, entity: record.type.name, key: .temporary(Identifier.makeToken())))
        }
        let deleted = changes.changes.filter { $0.kind == .delete }.flatMap { change in
            change.keys.map { identifier(for: $0, of: change.entity) }
        }
        let request = DataStoreSaveChangesRequest(
            inserted: inserted.map(snapshot), updated: try records(.update).map(snapshot),
            deleted: deleted.compactMap { snapshots[$0] }, editingState: begin(context))
        let result = try custom.save(request)

        let remapped = result.remappedIdentifiers
        for record in inserted { remapped[record.identifier].map { name(record.key, of: record.type, $0) } }
        for snapshot in request.inserted + request.updated {
            let identifier = remapped[snapshot.persistentIdentifier] ?? snapshot.persistentIdentifier
            snapshots[identifier] = snapshot.copy(persistentIdentifier: identifier, remappedIdentifiers: remapped)
        }
        for identifier in deleted { snapshots[identifier] = nil }
        lastHistoryToken = result.historyToken
        toReregister = Array(result.snapshotsToReregister.values)
    }

    func didSave(_ context: ModelContext) throws {
        try cache.pool.write { _ in
            guard context !== importer, !toReregister.isEmpty else { return }
            let changed = toReregister
            toReregister = []
            try store(changed, replacing: [])
        }
    }

    func erase() throws {
        try custom.erase()
        snapshots = [:]
    }

    // MARK: Contexts

    private func begin(_ context: ModelContext) -> EditingState {
        if knownContexts.insert(context.editingState.id).inserted { custom.initializeState(for: context.editingState) }
        return context.editingState
    }

    func contextDidEnd(_ editingState: EditingState) {
        cache.pool.write { _ in
            if knownContexts.remove(editingState.id) != nil { custom.invalidateState(for: editingState) }
        }
    }
}

extension DataStoreConfiguration {
    /// Opens the custom store, and the cache in front of it.
    func openMirrored(for types: [_ModelType], of schema: Schema, plan: (any SchemaMigrationPlan.Type)?) throws
        -> RootstockData.Store
    {
        DefaultSnapshot.register(types, store: nil)
        let custom = try Store(self, migrationPlan: plan)
        DefaultSnapshot.register(types, store: custom.identifier)
        let cache = try StoreOpener(
            ModelConfiguration(name, isStoredInMemoryOnly: true), for: types, of: schema, plan: nil
        ).open()
        cache.identifier = custom.identifier
        cache.log.limit = 1
        cache.mirror = CustomStoreMirror(custom, cache: cache)
        return cache
    }
}
