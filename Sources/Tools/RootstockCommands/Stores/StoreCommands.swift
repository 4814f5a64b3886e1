import RootstockBuild
import RootstockData
import RootstockStoreTools

struct StoreBackupCommand: Command {
    private static let output = Usage.Option(
        name: "output", value: "FILE", help: "The new store. Default: beside the store, named after the time.")

    var usage: Usage {
        Usage(
            name: "store backup", operand: "STORE",
            summary: "Copies a store with its external files, while it stays in use.", options: [Self.output, .json])
    }

    func run(_ arguments: Arguments) throws {
        let destination = try arguments.has(Self.output) ? arguments.required(Self.output) : nil
        let backup = try StoreUpkeep.backUp(arguments.storePath(), to: destination)
        let files = URL(filePath: backup + "-external").exists ? " Keep it together with \(backup)-external." : ""
        try arguments.report(["backup": backup], "The backup is \(backup).\(files)")
    }
}

struct StoreRestoreCommand: Command {
    private static let into = Usage.Option(name: "into", value: "STORE", help: "The store to replace, or to make.")

    var usage: Usage {
        Usage(
            name: "store restore", operand: "BACKUP",
            summary: "Puts a backup in a store's place, and keeps the store that was there.",
            options: [Self.into, .json])
    }

    func run(_ arguments: Arguments) throws {
        let backup = try arguments.requiredOperand("the backup's file")
        let store = try arguments.required(Self.into)
        let replaced = try StoreUpkeep.restore(backup, to: store)
        try arguments.report(
            ["store": store, "replaced": replaced],
            "\(store) is now a copy of \(backup)." + (replaced.map { " The store that was there is \($0)." } ?? ""))
    }
}

struct StoreMigrateCommand: Command {
    var usage: Usage {
        Usage(
            name: "store migrate", operand: "[APP]",
            summary: "Migrates an app's store as its start would, and lists each change.",
            options: [.dryRun, .store] + BuildRequest.options + [.json])
    }

    func run(_ arguments: Arguments) throws { try arguments.report(on: StoreTaskRun(.migrate, arguments).reports()) }
}

struct StorePruneCommand: Command {
    private static let drop = Usage.Option(
        name: "drop", value: "NAME", help: "With a store: a Model or Model.property to drop. It may be repeated.")

    var usage: Usage {
        Usage(
            name: "store prune", operand: "[APP | STORE]",
            summary: "Drops from a store what an app no longer declares, or what --drop names.",
            options: [Self.drop, .dryRun, .store] + BuildRequest.options + [.json])
    }

    func run(_ arguments: Arguments) throws {
        guard arguments.has(Self.drop) else {
            return try arguments.report(on: StoreTaskRun(.prune, arguments).reports())
        }
        let names = arguments.all(Self.drop).flatMap { $0.split { $0 == "," || $0 == " " }.map(String.init) }
        let store = try arguments[.store] ?? arguments.storePath()
        try arguments.report(on: [StoreUpkeep.prune(names, from: store, isDryRun: arguments.has(.dryRun))])
    }
}

extension Usage.Option {
    static let dryRun = Self(name: "dry-run", help: "Only says what would happen.")
    static let store = Self(
        name: "store", value: "FILE", help: "Which of the app's stores. Default: those of its first container.")
}

extension Arguments {
    fileprivate func report(on reports: [StoreTask.Report]) throws {
        let text = reports.filter { $0.failure == nil }.flatMap(lines).joined(separator: "\n")
        if has(.json) || !text.isEmpty { try report(reports, text) }
        if let failure = reports.compactMap(\.failure).first { throw CommandError(failure) }
    }

    private func lines(of report: StoreTask.Report) -> [String] {
        let isDryRun = has(.dryRun)
        var lines = [
            report.store
                + (report.steps.isEmpty ? " needs no change." : isDryRun ? " is unchanged. The real run:" : ":")
        ]
        lines += report.steps.map { "  " + $0 }
        if !report.losses.isEmpty {
            lines.append(
                "Stored values \(isDryRun ? "would be" : "were") dropped from \(report.losses.joined(separator: ", "))."
            )
        }
        if let backup = report.backup { lines.append("The store as it was is at \(backup).") }
        if !report.hidden.isEmpty {
            lines.append(
                "Kept, and hidden from this app: \(report.hidden.joined(separator: ", ")). `rootstock store prune` drops them."
            )
        }
        return lines
    }
}
