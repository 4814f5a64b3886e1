import RootstockData

/// What `rootstock store` asks of an app, since only the app has its models and its migration plan.
///
/// The command starts the app with the task in its environment. The first container with a store that the task is
/// about does the work in place of opening, writes a report and ends the process.
package struct StoreTask: Codable, Sendable {
    package enum Kind: String, Codable, Sendable { case migrate, prune }

    /// What was done to one store, or would be.
    package struct Report: Codable, Sendable {
        package var store: String
        package var steps: [String] = []
        /// Each `Model` and `Model.property` whose stored values are dropped.
        package var losses: [String] = []
        /// Each that stays in the store although the app does not declare it.
        package var hidden: [String] = []
        package var backup: String?
        package var failure: String?
    }

    package static let variable = "ROOTSTOCK_STORE_TASK"
    static let requested = ProcessInfo.processInfo.environment[variable].flatMap {
        try? JSONDecoder().decode(Self.self, from: Data($0.utf8))
    }

    private let kind: Kind
    private let isDryRun: Bool
    /// The one store to work on. Without it, all those of the first container that has any.
    private let store: String?
    private let reportPath: String

    package init(_ kind: Kind, isDryRun: Bool, store: String?, reportPath: String) {
        self.kind = kind
        self.isDryRun = isDryRun
        self.store = store
        self.reportPath = reportPath
    }

    /// Returns only for a container that the task is not about, whose stores then open in memory and refuse saves.
    func run(on assignments: [StoreAssignment], of schema: Schema, plan: (any SchemaMigrationPlan.Type)?)
        -> [StoreAssignment]
    {
        let reports = assignments.compactMap { assignment -> Report? in
            guard let configuration = assignment.configuration as? ModelConfiguration,
                !configuration.isStoredInMemoryOnly,
                store.map({ URL(filePath: $0).resolvingSymlinksInPath() == configuration.url.resolvingSymlinksInPath() }
                ) != false
            else { return nil }
            // The empty file tells the command that the work has begun.
            try? Data().write(to: URL(filePath: reportPath))
            var report = Report(store: configuration.url.path)
            do {
                try work(on: configuration, for: assignment.types, of: schema, plan: plan, report: &report)
            } catch {
                report.failure = "\(error)"
            }
            return report
        }
        guard reports.isEmpty else {
            let isWritten = (try? JSONEncoder().encode(reports).write(to: URL(filePath: reportPath))) != nil
            // None of the app's own ending may run, since it has not started.
            _exit(isWritten ? EXIT_SUCCESS : EXIT_FAILURE)
        }
        return assignments.map { assignment in
            guard let file = assignment.configuration as? ModelConfiguration else { return assignment }
            let scratch = ModelConfiguration(
                file.name, schema: file.schema, isStoredInMemoryOnly: true, allowsSave: false, cloudKitDatabase: .none)
            return StoreAssignment(configuration: scratch, types: assignment.types)
        }
    }

    private func work(
        on configuration: ModelConfiguration, for types: [_ModelType], of schema: Schema,
        plan: (any SchemaMigrationPlan.Type)?,
        report: inout Report
    ) throws {
        guard FileManager.default.fileExists(atPath: configuration.url.path) else {
            throw StoreFile.failure(configuration.url.path, "it does not exist yet")
        }
        let original = try ImportedCopy.upToDate(for: configuration) ?? configuration.url
        // A dry run does the real work on a copy, so that it meets every value and runs every stage.
        let copy = URL(filePath: reportPath).deletingLastPathComponent().appending(path: "\(UUID().uuidString).store")
        if isDryRun { try StoreUpkeep.backUp(original.path, to: copy.path) }
        let url = isDryRun ? copy : original
        let opener = StoreOpener(
            ModelConfiguration(configuration.name, schema: configuration.schema, url: url), for: types, of: schema,
            plan: plan)
        do {
            report.hidden = try opener.open().schema.paths(hiddenFrom: types)
        } catch {
            throw MigrationProblem("\(error)".replacing(copy.path, with: original.path))
        }
        report.add(opener.outcome, isDryRun: isDryRun)
        guard kind == .prune, !report.hidden.isEmpty else { return }
        report.add(try StoreUpkeep.drop(exchange(&report.hidden, with: []), from: url.path), isDryRun: isDryRun)
    }
}

extension StoreTask.Report {
    mutating func add(_ outcome: Migration.Outcome, isDryRun: Bool) {
        steps += outcome.steps
        losses += outcome.losses
        if !isDryRun { backup = backup ?? outcome.backup?.path }
    }
}
