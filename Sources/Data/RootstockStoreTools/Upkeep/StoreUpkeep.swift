import RootstockData
import RootstockSQLite

/// Looking after a store without the app's models.
package enum StoreUpkeep {
    /// Copies a store with its external files, as of one moment, while it may be in use.
    /// Returns the copy's path, which by default is beside the store.
    @discardableResult
    package static func backUp(_ path: String, to destination: String?) throws -> String {
        // Opened this way first, for its clear refusal of anything that is not a sound store.
        let store = try BareStore(reading: path)
        let pool = try StoreFile.open(ModelConfiguration(url: URL(filePath: store.path), allowsSave: false))
        let copy = destination ?? Backup.place(beside: store.path).path
        try Backup.copy(pool, to: URL(filePath: copy))
        return copy
    }

    /// Puts a copy of a backup in a store's place. Returns where the store that was there is now.
    package static func restore(_ backup: String, to path: String) throws -> String? {
        let destination = URL(filePath: path).standardizedFileURL.resolvingSymlinksInPath()
        guard try BareStore(reading: backup).path != destination.path else {
            throw refusal("\(backup) is the store itself. Name a backup of it.")
        }
        guard !AppleStore.exists(at: destination) else {
            throw refusal(
                "\(path) is in Apple's format. The app works on \(ImportedCopy.place(beside: destination).path), so restore that."
            )
        }
        if let finding = try StoreCheck(path: backup).findings().first {
            throw refusal("The backup \(backup) is damaged: \(finding) `rootstock check` can salvage the rest of it.")
        }
        let fresh = "\(destination.path).\(UUID().uuidString).restoring"
        defer { StoreFile.remove(fresh) }
        try backUp(backup, to: fresh)
        let exists = StoreFile.hasTraces(at: destination.path)
        if exists, FileManager.default.fileExists(atPath: destination.path) {
            _ = try StoreFile.prepare(destination, isWritable: true)
        }
        let presence = StorePresence(path: destination.path, isWritable: true)
        return try presence.take(.opening) {
            guard !presence.isFileInUse else {
                throw refusal("A program has \(path) open. Quit it, and restore again.")
            }
            guard exists else {
                try StoreFile.move(fresh, to: destination.path)
                return nil
            }
            let replaced = Backup.place(beside: destination.path).path
            try StoreFile.replace(destination.path, with: fresh, keepingCopyAt: replaced)
            return replaced
        }
    }

    /// Drops models and properties, named as `Model` and `Model.property`, with their data.
    package static func prune(_ paths: [String], from path: String, isDryRun: Bool) throws -> StoreTask.Report {
        let store = try BareStore(reading: path)
        try check(paths, in: store.schema)
        var report = StoreTask.Report(store: store.path)
        guard isDryRun else {
            report.add(try drop(paths, from: store.path), isDryRun: false)
            return report
        }
        let mapping = SchemaMapping(from: store.schema, to: store.schema.dropping(paths), types: [])
        report.steps = mapping.descriptions
        report.losses = try store.snapshot { try mapping.losses(on: store.connection) }
        return report
    }

    static func drop(_ paths: [String], from path: String) throws -> Migration.Outcome {
        let pool = try StoreFile.open(ModelConfiguration(url: URL(filePath: path)))
        return try pool.presence.take(.opening) {
            try pool.write { connection in
                guard pool.presence.company != .anotherProcess else {
                    throw refusal("A program has \(path) open. Quit it, and prune again.")
                }
                let migration = Migration(of: pool, on: connection, company: .nobody)
                // The values must not stay behind in the file's free pages.
                try connection.execute("PRAGMA secure_delete = ON")
                do {
                    try migration.transaction { found in try found.map { try migration.drop(paths, from: $0) } }
                } catch let error where error is MigrationProblem || error is SQLiteError {
                    throw refusal("Cannot prune \(path), which is unchanged. \(error)")
                }
                try ExternalFiles(storePath: pool.path, connection: connection).reclaim(on: connection)
                return migration.outcome
            }
        }
    }

    private static func check(_ paths: [String], in schema: StoredSchema) throws {
        let known = schema.paths(hiddenFrom: []).flatMap { name in
            [name]
                + (schema.model(named: name).map { $0.attributes.map(\.name) + $0.relationships.map(\.name) } ?? []).map
            { "\(name).\($0)" }
        }
        if let stray = paths.first(where: { !known.contains($0) }) {
            let siblings = known.filter { $0.hasPrefix(stray.prefix { $0 != "." } + ".") }
            let choices = siblings.isEmpty ? schema.models.map(\.name) : siblings
            throw refusal("The store has no \(stray.debugDescription), only \(choices.joined(separator: ", ")).")
        }
        for model in schema.models where !paths.contains(model.name) {
            guard let parent = model.parent, paths.contains(parent),
                schema.model(named: parent).map(schema.columns)?.isEmpty == false
            else { continue }
            throw refusal(
                "\(model.name) inherits properties from \(parent). Prune both, or move those in a migration stage.")
        }
    }

    private static func refusal(_ cause: String) -> SwiftDataError { .storageFailure.because(cause) }
}
