import RootstockSQLite

/// Opens one store, and creates or migrates its tables.
package final class StoreOpener {
    private let configuration: ModelConfiguration
    /// The same, unless the store is an imported copy, which may migrate even if the app may not save.
    private var migrationConfiguration: ModelConfiguration
    private var target: SchemaStep
    private let plan: (any SchemaMigrationPlan.Type)?
    /// The names of the models that belong to the container's other stores.
    private let foreignModels: Set<String>
    /// A fault in an old version matters only to a store that has to migrate.
    private var route: Result<MigrationRoute, any Error>?
    private let isVersioned: Bool
    private var reached: ReachedVersion?
    package private(set) var outcome = Migration.Outcome()

    package init(
        _ configuration: ModelConfiguration, for types: [_ModelType], of schema: Schema,
        plan: (any SchemaMigrationPlan.Type)?
    ) {
        self.configuration = configuration
        migrationConfiguration = configuration
        target = SchemaStep(types, version: schema.version)
        foreignModels = Set(schema.entitiesByName.keys).subtracting(types.map(\.name))
        self.plan = plan
        isVersioned = schema.isVersioned
    }

    package func open() throws -> Store {
        route = plan.map { plan in Result { try MigrationRoute(plan, omitting: foreignModels) } }
        if let version = try? route?.get().version(of: target) { target = SchemaStep(target.types, version: version) }
        if let copy = try StoreTools.linked?.importedCopy(for: configuration) {
            migrationConfiguration = ModelConfiguration(configuration.name, schema: configuration.schema, url: copy)
        }
        let pool = try StoreFile.open(migrationConfiguration)
        let path = pool.path ?? "in memory"
        do {
            // Nobody can so read the schema while another, who takes itself to be alone, is changing it.
            return try pool.presence.take(.opening) {
                try pool.write { try bringUpToDate(pool, $0) }
                let store = try Store(target.types, pool: pool, configuration: configuration)
                try store.checkRequiredValues()
                pool.presence.arrive()
                return store
            }
        } catch let error as SwiftDataError where error == .backwardMigration || error == .unknownDataStoreSchema {
            throw error.because("Cannot open the store \(path). \(error)")
        } catch {
            throw SwiftDataError.loadIssueModelContainer.because(
                "Cannot open the store \(path), which is unchanged. \((error as? SQLiteError)?.explanation ?? "\(error)")"
            )
        }
    }

    private func bringUpToDate(_ pool: ConnectionPool, _ connection: Connection) throws {
        let found = try connection.storedSchema()
        reached = found == nil ? nil : try connection.reachedVersion()
        guard migrationConfiguration.allowsSave || pool.path == nil else {
            return try checkReadable(found, by: Migration(of: pool, on: connection, company: .anotherProcess))
        }
        // Also after a migration that fails. If this fails too, the files stay until next time.
        defer { try? ExternalFiles(storePath: pool.path, connection: connection).reclaim(on: connection) }
        let migration = Migration(of: pool, on: connection, company: pool.presence.company)
        if let found, (try? migration.schema(serving: target, in: found)) == found,
            (try? stages(from: found))?.isEmpty != false, versionReached(by: [], from: found) == reached
        {
            return
        }
        try migration.transaction { found in
            let versions = ((try? route?.get().steps) ?? []) + [target]
            var current =
                found?.numbered(among: versions.map(\.stored))
                ?? StoredSchema(version: target.stored.version, models: [])
            let stages = found == nil ? [] : try stages(from: current)
            if let version = versionReached(by: stages, from: found) { try connection.setReachedVersion(version) }
            for stage in stages {
                current = try migration.run(stage, from: current) { try context(for: $0, in: pool) }
            }
            _ = try migration.infer(target, from: current)
        }
        outcome = migration.outcome
    }

    private func stages(from found: StoredSchema) throws -> [MigrationRoute.Stage] {
        try route?.get().stages(from: found, at: reached?.version, to: target) ?? []
    }

    private func versionReached(by stages: [MigrationRoute.Stage], from found: StoredSchema?) -> ReachedVersion? {
        if let last = stages.last { return ReachedVersion(version: last.to.stored.version, isPlanned: true) }
        let own = ReachedVersion(
            version: target.stored.version, isPlanned: (try? route?.get().includes(target)) == true)
        return (own.isPlanned || isVersioned) && own.supersedes(reached, in: found) ? own : reached
    }

    /// A program that only reads needs no more than its properties, in a form that it can read.
    private func checkReadable(_ found: StoredSchema?, by migration: Migration) throws {
        if let found, let view = SchemaView(target.types, in: found), (try? stages(from: found))?.isEmpty != false,
            case let wanted = try migration.schema(serving: target, in: found),
            wanted.searchIndexes == found.searchIndexes,
            SchemaView(target.types, in: wanted)?.hasSameLayout(as: view) == true
        {
            return
        }
        throw MigrationProblem(
            "It is read-only, and lacks some of what these models need. Open it once with allowsSave: true, which adds that "
                + "and keeps the rest.")
    }

    private func context(for step: SchemaStep, in pool: ConnectionPool) throws -> ModelContext {
        let store = try Store(step.types, pool: pool, configuration: migrationConfiguration, isMigrating: true)
        let schema = Schema(step.types.map(\.modelClass), version: step.stored.version)
        return ModelContext(ModelContainer(core: ContainerCore(schema: schema, migrationPlan: plan, stores: [store])))
    }
}

extension Store {
    /// Throws if another build, for which a property is optional, has left it empty and this one has no value to show.
    fileprivate func checkRequiredValues() throws {
        for entity in entities {
            let model = view[entity.type]
            for property in entity.type.properties where !property.isOptional {
                let isGap =
                    model.attributes[property.index].map {
                        $0.mayBeNull && !property.hasDefault && (property as? AttributeProperty)?.emptyColumn == nil
                    }
                    ?? (model.relationships[property.index]?.isOptional == true)
                guard isGap, let column = entity.column(of: property) else { continue }
                let missing = try read {
                    try $0.integer(
                        "SELECT count(*) FROM \(name: entity.table.name) AS t0 WHERE \(name: column) IS NULL AND \(entity.rowCondition(alias: "t0") ?? "1")"
                    )
                }
                guard missing > 0 else { continue }
                throw MigrationProblem(
                    "\(property.path) is required here, but another build has saved \(missing) rows without it. "
                        + "Use that build, or make the property optional.")
            }
        }
    }
}
