import RootstockSQLite

/// Takes one open store from the schema that it has to one that serves a program, through the stages of its plan.
///
/// A migration, with all its stages, is one transaction: it happens whole or the file stays as it was.
package final class Migration {
    /// What a migration has done, for the person who has asked for it.
    package struct Outcome {
        package var steps: [String] = []
        /// Each `Model` and `Model.property` whose stored values are gone.
        package var losses: [String] = []
        /// The store as it was, if anything could be lost.
        package var backup: URL?
    }

    private let pool: ConnectionPool
    private let connection: Connection
    private let company: StorePresence.Company
    package private(set) var outcome = Outcome()

    /// - Parameter connection: The pool's writer.
    package init(of pool: ConnectionPool, on connection: Connection, company: StorePresence.Company) {
        self.pool = pool
        self.connection = connection
        self.company = company
    }

    /// The schema that the store needs for some classes, without any stage.
    func schema(serving step: SchemaStep, in found: StoredSchema) throws -> StoredSchema {
        // Under other programs a renamed column keeps its name, until a program opens the store alone.
        try SchemaMerger.merge(
            step, into: found, isStage: false, isAlone: company == .nobody, keepingNames: company != .nobody,
            hasGaps: hasGaps(in: found))
    }

    private func hasGaps(in schema: StoredSchema) -> (StoredModel, String) throws -> Bool {
        { [connection] model, column in
            let rows = schema.rowCondition(for: schema.family(of: model))
            return try connection.integer(
                "SELECT 1 FROM \(name: model.table) WHERE \(raw: rows) AND \(name: column) IS NULL") == 1
        }
    }

    /// Runs `body` in the migration's transaction, with the schema that the store has if it has one.
    package func transaction(_ body: (StoredSchema?) throws -> Void) throws {
        do {
            try connection.transaction {
                let found = try connection.storedSchema()
                if let found {
                    // Whichever of these it gives up are reclaimed afterwards.
                    let files = try ExternalFiles(storePath: pool.path, connection: connection)
                    files.journal?.note(try files.referenced(by: found, in: connection))
                } else {
                    try StoreFormat.createBookkeeping(in: connection)
                }
                try body(found)
                // Programs that have the store open would take the commit for a change to any row.
                if outcome.steps.isEmpty { try connection.countQuietCommit() }
            }
        } catch {
            outcome.backup.map { StoreFile.remove($0.path) }
            throw error
        }
    }

    /// Adds what some classes need, and drops nothing.
    func infer(_ step: SchemaStep, from found: StoredSchema) throws -> StoredSchema {
        try change(from: found, to: schema(serving: step, in: found), types: step.types, mayDrop: false)
    }

    func run(_ stage: MigrationRoute.Stage, from found: StoredSchema, openContext: (SchemaStep) throws -> ModelContext)
        throws -> StoredSchema
    {
        let start = try infer(stage.from, from: found)
        guard stage.isDeclared else { return try infer(stage.to, from: start) }
        outcome.steps.append("Runs the stage from version \(stage.from.stored.version) to \(stage.to.stored.version).")
        try run(stage.willMigrate, on: stage.from, openContext)
        let kept = start.dropping(start.paths(declaredBy: stage.from.types, butNotBy: stage.to.types))
        let merged = try SchemaMerger.merge(
            stage.to, into: kept, isStage: true, isAlone: true, keepingNames: false, hasGaps: hasGaps(in: start))
        let end = try change(from: start, to: merged, types: stage.to.types, mayDrop: true)
        try run(stage.didMigrate, on: stage.to, openContext)
        return end
    }

    package func drop(_ paths: [String], from found: StoredSchema) throws {
        _ = try change(from: found, to: found.dropping(paths), types: [], mayDrop: true)
    }

    private func change(from old: StoredSchema, to new: StoredSchema, types: [_ModelType], mayDrop: Bool) throws
        -> StoredSchema
    {
        var new = new
        if old.models != new.models {
            var mapping = SchemaMapping(from: old, to: new, types: types)
            try mapping.separateKeys(on: connection)
            try check(mapping, mayDrop: mayDrop)
            outcome.steps += mapping.descriptions
            let files = try ExternalFiles(storePath: pool.path, connection: connection)
            try TableMigration(mapping, files: files, connection: connection).run()
            if !mapping.descriptions.isEmpty { try connection.noteForMirror(mapping) }
            for (index, model) in new.models.enumerated() {
                if let move = mapping.keyMove(of: model) {
                    new.models[index].keyMoves = (model.keyMoves ?? []) + [move]
                }
            }
        }
        try connection.setStoredSchema(new)
        return new
    }

    private func check(_ mapping: SchemaMapping, mayDrop: Bool) throws {
        if company == .anotherProcess, let moved = mapping.firstMoved {
            throw MigrationProblem(
                "Another program has it open, and could no longer save \(moved) after this migration. "
                    + "Quit that program, and start this one again.")
        }
        let lost = try mapping.losses(on: connection)
        guard !lost.isEmpty else { return }
        guard mayDrop else {
            throw MigrationProblem(
                "These models have no place for what \(lost.joined(separator: ", ")) holds, under a name that they use "
                    + "for something else. Give the new property another name, mark a renamed model with "
                    + "@Model(originalName:), or drop the data in a stage of a migration plan.")
        }
        try makeBackup()
        outcome.losses += lost
    }

    private func run(
        _ closure: ((ModelContext) throws -> Void)?, on step: SchemaStep,
        _ openContext: (SchemaStep) throws -> ModelContext
    ) throws {
        guard let closure else { return }
        // The app's own code may drop anything.
        try makeBackup()
        let context = try openContext(step)
        context.author = MirroredStore.migrationAuthor
        do {
            try closure(context)
            try context.save()
        } catch {
            throw MigrationProblem("The migration's custom stage failed on version \(step.stored.version): \(error)")
        }
    }

    private func makeBackup() throws {
        guard outcome.backup == nil, let path = pool.path else { return }
        let url = Backup.place(beside: path)
        try Backup.copy(pool, to: url)
        outcome.backup = url
    }
}

/// A schema that a migration passes through, with its classes.
struct SchemaStep {
    let types: [_ModelType]
    /// What a new store for these classes would have.
    let stored: StoredSchema

    init(_ types: [_ModelType], version: Schema.Version) {
        self.types = types
        stored = StoredSchema(types, version: version)
    }
}

/// Why a migration is impossible, with the way out.
package struct MigrationProblem: Error, CustomStringConvertible {
    package let description: String

    package init(_ description: String) { self.description = description }
}
