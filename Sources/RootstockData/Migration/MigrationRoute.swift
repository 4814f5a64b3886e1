/// Finds a store's place in a migration plan, and the stages that lead on from there.
struct MigrationRoute {
    struct Stage {
        let from: SchemaStep
        let to: SchemaStep
        var willMigrate: ((ModelContext) throws -> Void)?
        var didMigrate: ((ModelContext) throws -> Void)?
    }

    private let plan: any SchemaMigrationPlan.Type
    private let versions: [any VersionedSchema.Type]
    let steps: [SchemaStep]

    init(_ plan: any SchemaMigrationPlan.Type, omitting foreignModels: Set<String>) throws {
        self.plan = plan
        var seen: Set<ObjectIdentifier> = []
        versions = (plan.schemas + plan.stages.flatMap { [$0.versions.from, $0.versions.to] })
            .filter { seen.insert(ObjectIdentifier($0)).inserted }
            .sorted { $0.versionIdentifier < $1.versionIdentifier }
        steps = try versions.map { version in
            let schema = Schema(versionedSchema: version)
            try SchemaValidator.validate(schema)
            return SchemaStep(schema.types.filter { !foreignModels.contains($0.name) }, version: schema.version)
        }
    }

    /// The version that these models have in the plan, if the app gave their schema none.
    func version(of target: SchemaStep) -> Schema.Version? {
        // Two versions may have one shape and a stage between them, so the classes themselves count first.
        let own = steps.filter {
            Set($0.types.map(ObjectIdentifier.init)) == Set(target.types.map(ObjectIdentifier.init))
        }
        let candidates = own.isEmpty ? steps.filter { $0.stored.models == target.stored.models } : own
        return candidates.contains { $0.stored == target.stored } ? nil : candidates.last?.stored.version
    }

    func stages(from found: StoredSchema, to target: StoredSchema) throws -> [Stage] {
        guard !steps.isEmpty else { return [] }
        var position = position(of: found)
        let end = steps.lastIndex { $0.stored == target } ?? steps.count - 1
        guard position <= end else {
            throw SwiftDataError.backwardMigration.because(
                "It has version \(steps[position].stored.version) of the schema, which is later than \(target.version). "
                    + "Open it with the models of its own version.")
        }
        var stages: [Stage] = []
        while position < end {
            let declared = plan.stages.first { stage in
                stage.versions.from == versions[position]
                    && index(of: stage.versions.to).map((position + 1...end).contains) == true
            }
            let next = declared.flatMap { index(of: $0.versions.to) } ?? position + 1
            var stage = Stage(from: steps[position], to: steps[next])
            if case .custom(_, _, let willMigrate, let didMigrate)? = declared {
                (stage.willMigrate, stage.didMigrate) = (willMigrate, didMigrate)
            }
            stages.append(stage)
            position = next
        }
        return stages
    }

    private func index(of version: any VersionedSchema.Type) -> Int? { versions.firstIndex { $0 == version } }

    /// A store that matches no version, such as one from before the plan, counts as the one with its number,
    /// or else as the first, and gets there by inference.
    private func position(of found: StoredSchema) -> Int {
        steps.firstIndex { $0.stored == found } ?? steps.firstIndex { $0.stored.models == found.models }
            ?? steps.lastIndex { $0.stored.version <= found.version } ?? 0
    }
}
