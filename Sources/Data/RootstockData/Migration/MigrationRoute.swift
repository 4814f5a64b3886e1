/// Finds a store's place in a migration plan, and the stages that lead on from there.
struct MigrationRoute {
    struct Stage {
        let from: SchemaStep
        let to: SchemaStep
        /// False for a step between versions that the plan has no stage for, which is inferred and drops nothing.
        let isDeclared: Bool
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
        let candidates = positions(of: target).map { steps[$0].stored.version }
        return candidates.contains(target.stored.version) ? nil : candidates.last
    }

    func includes(_ target: SchemaStep) -> Bool { !positions(of: target).isEmpty }

    /// No stages if the store has arrived, or is later than the target and the plan has no way back.
    /// - Parameter reached: The version whose stages the store has been through, if that is known.
    func stages(from found: StoredSchema, at reached: Schema.Version?, to target: SchemaStep) -> [Stage] {
        let version = reached ?? found.version
        let exact = positions(of: target).last { steps[$0].stored.version == target.stored.version }
        guard !steps.isEmpty, let end = exact ?? (version > target.stored.version ? nil : steps.count - 1) else {
            return []
        }
        let start = position(of: found, at: reached)
        guard start <= end else {
            return steps[start].stored.version == version ? stagesBack(from: start, to: end) ?? [] : []
        }
        var stages: [Stage] = []
        var position = start
        while position < end {
            let declared = declaredStages(from: position).first { (position + 1...end).contains($0.end) }
            stages.append(declared?.stage ?? Stage(from: steps[position], to: steps[position + 1], isDeclared: false))
            position = declared?.end ?? position + 1
        }
        return stages
    }

    /// Going back is never inferred, so every step needs a stage.
    private func stagesBack(from position: Int, to end: Int) -> [Stage]? {
        guard position != end else { return [] }
        return declaredStages(from: position).lazy.filter { (end..<position).contains($0.end) }
            .compactMap { stage, next in stagesBack(from: next, to: end).map { [stage] + $0 } }.first
    }

    private func declaredStages(from position: Int) -> [(stage: Stage, end: Int)] {
        plan.stages.filter { $0.versions.from == versions[position] }.compactMap { declared in
            guard let end = versions.firstIndex(where: { $0 == declared.versions.to }) else { return nil }
            var stage = Stage(from: steps[position], to: steps[end], isDeclared: true)
            if case .custom(_, _, let willMigrate, let didMigrate) = declared {
                (stage.willMigrate, stage.didMigrate) = (willMigrate, didMigrate)
            }
            return (stage, end)
        }
    }

    private func positions(of target: SchemaStep) -> [Int] {
        // Two versions may have one shape and a stage between them, so the classes themselves count first.
        let classes = Set(target.types.map(ObjectIdentifier.init))
        let own = steps.indices.filter { Set(steps[$0].types.map(ObjectIdentifier.init)) == classes }
        return own.isEmpty ? steps.indices.filter { steps[$0].stored.outline == target.stored.outline } : own
    }

    /// The version with the store's number. A store that has never been told its version may be further than its
    /// number says: at a version that it matches exactly, or whose additions it has.
    private func position(of found: StoredSchema, at reached: Schema.Version?) -> Int {
        let outline = found.outline
        let numbered = steps.lastIndex { $0.stored.version <= reached ?? found.version } ?? 0
        let first = steps.firstIndex { $0.stored.version == steps[numbered].stored.version } ?? numbered
        let candidates = first...(reached == nil ? steps.count - 1 : numbered)
        if let exact = candidates.first(where: { steps[$0].stored.outline == outline }) { return exact }
        return candidates.reduce(first) { position, next in
            let later = steps[next].stored.outline
            return later.isSubset(of: outline) && !later.isSubset(of: steps[position].stored.outline) ? next : position
        }
    }
}

extension StoredSchema {
    /// Each model, property and unique key, with its type.
    fileprivate var outline: Set<[String]> {
        var outline: Set<[String]> = []
        for model in drafts {
            outline.insert([model.name, model.parent ?? ""])
            for key in model.uniqueKeys { outline.insert([model.name, "#Unique"] + key) }
            for stored in model.attributes {
                outline.insert([model.name, stored.name, stored.type, "\(stored.isOptional)"])
            }
            for stored in model.relationships {
                outline.insert([model.name, stored.name, stored.destination, "\(stored.isToMany) \(stored.isOptional)"])
            }
        }
        return outline
    }
}
