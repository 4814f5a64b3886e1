import RootstockSQLite

/// Opens one store, and creates or migrates its tables.
///
/// A migration, with all its stages, is one transaction: it happens whole or the file stays as it was.
final class StoreOpener {
    private let configuration: ModelConfiguration
    /// The same, unless the store is an imported copy, which may migrate even if the app may not save.
    private var migrationConfiguration: ModelConfiguration
    private var target: SchemaStep
    private let plan: (any SchemaMigrationPlan.Type)?
    /// The names of the models that belong to the container's other stores.
    private let foreignModels: Set<String>
    /// A fault in an old version matters only to a store that has to migrate.
    private var route: Result<MigrationRoute, any Error>?
    private var backup: URL?
    private var losses: [String] = []
    private var guesses: [String] = []
    /// The stores that this process has open, whose tables a migration must not take away.
    private static let openStores = Guarded<[Weak<Store>]>([])

    init(
        _ configuration: ModelConfiguration, for types: [_ModelType], of schema: Schema,
        plan: (any SchemaMigrationPlan.Type)?
    ) {
        self.configuration = configuration
        migrationConfiguration = configuration
        target = SchemaStep(types, version: schema.version)
        foreignModels = Set(schema.entitiesByName.keys).subtracting(types.map(\.name))
        self.plan = plan
    }

    func open() throws -> Store {
        route = plan.map { plan in Result { try MigrationRoute(plan, omitting: foreignModels) } }
        if let version = try? route?.get().version(of: target) { target = SchemaStep(target.types, version: version) }
        if let copy = try ImportedCopy.upToDate(for: configuration) {
            migrationConfiguration = ModelConfiguration(configuration.name, schema: configuration.schema, url: copy)
        }
        let pool = try StoreFile.open(migrationConfiguration)
        let path = pool.path ?? "in memory"
        do {
            try pool.write { connection in
                let found = try connection.storedSchema()
                // Also after a migration that fails. If this fails too, the files stay until next time.
                defer {
                    if migrationConfiguration.allowsSave {
                        try? ExternalFiles(storePath: pool.path, connection: connection).reclaim(on: connection)
                    }
                }
                if found != target.stored { try bringUpToDate(from: found, pool, connection) }
            }
            let store = try Store(target.types, schema: target.stored, pool: pool, configuration: configuration)
            Self.openStores.withValue { $0 = $0.filter(\.isAlive) + [Weak(store)] }
            return store
        } catch let error as SwiftDataError where error == .backwardMigration || error == .unknownDataStoreSchema {
            throw error.because("Cannot open the store \(path). \(error)")
        } catch {
            throw SwiftDataError.loadIssueModelContainer.because(
                "Cannot open the store \(path), which is unchanged. \((error as? SQLiteError)?.explanation ?? "\(error)")"
            )
        }
    }

    private func bringUpToDate(from found: StoredSchema?, _ pool: ConnectionPool, _ connection: Connection) throws {
        if !migrationConfiguration.allowsSave, pool.path != nil {
            if found?.models == target.stored.models { return }
            throw MigrationProblem(
                "It is read-only, and was written for other models. Open it once with allowsSave: true to migrate it.")
        }

        do {
            try connection.transaction {
                // Read again under the write lock, because another process may just have done the work.
                if let found = try connection.storedSchema() {
                    // Whichever of these it gives up are reclaimed afterwards.
                    let files = try ExternalFiles(storePath: pool.path, connection: connection)
                    files.journal?.note(try files.referenced(by: found, in: connection))
                    let versions = ((try? route?.get().steps) ?? []) + [target]
                    try migrate(from: found.numbered(among: versions.map(\.stored)), pool, connection)
                } else {
                    try StoreFormat.createBookkeeping(in: connection)
                    try change(
                        from: StoredSchema(version: target.stored.version, models: []), to: target, pool, connection)
                }
            }
        } catch {
            for url in [backup, ExternalFiles(storePath: backup?.path).folder] {
                try? url.map(FileManager.default.removeItem(at:))
            }
            throw error
        }

        let events = (losses.isEmpty ? [] : ["dropped \(losses.joined(separator: ", "))"]) + guesses
        if let backup, !events.isEmpty {
            warn("The migration \(events.joined(separator: ", and ")). The store as it was is at \(backup.path).")
        }
    }

    private func migrate(from found: StoredSchema, _ pool: ConnectionPool, _ connection: Connection) throws {
        guard found != target.stored else { return }
        if found.version > target.stored.version {
            // The same models without their version number, which the store should keep.
            if found.models == target.stored.models { return }
            throw SwiftDataError.backwardMigration.because(
                "It has version \(found.version) of the schema, and this app has only \(target.stored.version). "
                    + "Use the newer app, or pass Schema(versionedSchema:) with a version at least as high.")
        }
        let direct = SchemaMapping(from: found, to: target)
        if !direct.removedModels.isEmpty, pool.path != nil,
            Self.openStores.withValue({ $0.contains { $0.object?.pool.path == pool.path } })
        {
            throw MigrationProblem(
                "Another container has it open, with \(direct.removedModels.map(\.name).joined(separator: ", ")), which this one would drop. "
                    + "List all the models in one container, or give each container a ModelConfiguration with its own name."
            )
        }
        let stages = try route?.get().stages(from: found, to: target.stored) ?? []
        if let first = stages.first?.from, first.stored.models != found.models {
            let needless = try Set(SchemaMapping(from: found, to: first).losses(on: connection)).subtracting(
                direct.losses(on: connection))
            guard needless.isEmpty else {
                throw MigrationProblem(
                    "It matches no version of the plan, and going by way of version \(first.stored.version) would drop "
                        + "\(needless.sorted().joined(separator: ", ")). Add a version with the store's own models to the plan."
                )
            }
        }
        var current = found
        for stage in stages {
            try change(from: current, to: stage.from, pool, connection)
            try run(stage.willMigrate, on: stage.from, pool)
            try change(from: stage.from.stored, to: stage.to, pool, connection)
            try run(stage.didMigrate, on: stage.to, pool)
            current = stage.to.stored
        }
        try change(from: current, to: target, pool, connection)
    }

    private func change(from old: StoredSchema, to new: SchemaStep, _ pool: ConnectionPool, _ connection: Connection)
        throws
    {
        if old.models != new.stored.models {
            let mapping = SchemaMapping(from: old, to: new)
            let lost = try mapping.losses(on: connection)
            if !lost.isEmpty || !mapping.inferredRenames.isEmpty { try makeBackup(pool) }
            losses += lost
            guesses += mapping.inferredRenames.map { "took \($0.new) for a new name of \($0.old)" }
            try TableMigration(
                mapping, files: ExternalFiles(storePath: pool.path, connection: connection), connection: connection
            ).run()
            try connection.noteForMirror(mapping)
        }
        try connection.setStoredSchema(new.stored)
    }

    private func run(_ closure: ((ModelContext) throws -> Void)?, on step: SchemaStep, _ pool: ConnectionPool) throws {
        guard let closure else { return }
        // The app's own code may drop anything.
        try makeBackup(pool)
        let store = try Store(
            step.types, schema: step.stored, pool: pool, configuration: migrationConfiguration, isMigrating: true)
        let schema = Schema(step.types.map(\.modelClass), version: step.stored.version)
        let context = ModelContext(
            ModelContainer(core: ContainerCore(schema: schema, migrationPlan: plan, stores: [store])))
        context.author = MirroredStore.migrationAuthor
        do {
            try closure(context)
            try context.save()
        } catch {
            throw MigrationProblem("The migration's custom stage failed on version \(step.stored.version): \(error)")
        }
    }

    private func makeBackup(_ pool: ConnectionPool) throws {
        guard backup == nil, let path = pool.path else { return }
        let stamp = Date.now.formatted(.iso8601.dateSeparator(.omitted).timeSeparator(.omitted))
        let url = URL(filePath: "\(path).\(stamp)-\(UUID().uuidString.prefix(4)).backup")
        try Backup.copy(pool, to: url)
        backup = url
    }
}

/// A schema that a migration passes through, with its classes.
struct SchemaStep {
    let types: [_ModelType]
    let stored: StoredSchema

    init(_ types: [_ModelType], version: Schema.Version) {
        self.types = types
        stored = StoredSchema(types, version: version)
    }
}

/// Why a migration is impossible, with the way out.
struct MigrationProblem: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) { self.description = description }
}
