import RootstockBuild
import RootstockData
import RootstockStoreTools
import RootstockSupport

/// Has an app do a ``StoreTask``. The app is a project, which is built first, or a program.
struct StoreTaskRun {
    /// How long an app may take to make its container. The task itself may take as long as it needs.
    private static let patience: Duration = .seconds(30)

    private let kind: StoreTask.Kind
    private let arguments: Arguments

    init(_ kind: StoreTask.Kind, _ arguments: Arguments) {
        self.kind = kind
        self.arguments = arguments
    }

    func reports() throws -> [StoreTask.Report] {
        if let store = arguments[.store], !URL(filePath: store).exists { throw CommandError("There is no \(store).") }
        let program = try program()
        let scratch = try ScratchFolder(for: "store")
        defer { scratch.remove() }
        let folder = scratch.url
        let report = folder.appending(path: "report.json")
        let store = arguments[.store].map { URL(filePath: $0).absoluteURL.path }
        let task = StoreTask(kind, isDryRun: arguments.has(.dryRun), store: store, reportPath: report.path)
        // An app that shows screens must not take its usual port, nor reach its cloud.
        let environment = [
            StoreTask.variable: String(decoding: try JSONEncoder().encode(task), as: UTF8.self), "ROOTSTOCK_PORT": "0",
            "ROOTSTOCK_CLOUD_URL": "",
        ]
        let output = Pipe()
        let said = Guarded(Data())
        output.fileHandleForReading.readabilityHandler = { handle in said.withValue { $0 += handle.availableData } }
        defer { output.fileHandleForReading.readabilityHandler = nil }
        let app = try Subprocess(program, [], environment: environment, output: output)
        let deadline = ContinuousClock.now + Self.patience
        while app.isRunning, report.exists || .now < deadline { usleep(10_000) }
        app.stop()
        guard let reports = try? JSONDecoder().decode([StoreTask.Report].self, from: Data(contentsOf: report)) else {
            let cause =
                report.exists
                ? "ended in the middle of the work, which is undone"
                : "opened no \(store.map { "store at \($0)" } ?? "store")"
            let words = String(decoding: said.current.suffix(4_000), as: UTF8.self)
            throw CommandError("\(program.lastPathComponent) \(cause)." + (words.isEmpty ? "" : " It said:\n\(words)"))
        }
        return reports
    }

    private func program() throws -> URL {
        let url = URL(filePath: arguments.operand ?? ".").absoluteURL
        guard url.exists, !url.isFolder, url.pathExtension != "swift" else {
            return try BuildRequest(arguments, linkage: .whole).plan().run()
        }
        guard FileManager.default.isExecutableFile(atPath: url.path) else {
            let other = kind == .prune ? ", or say with --drop what to drop from a store" : ""
            throw CommandError(misuse: "Only an app knows its models. Name its folder or its program\(other).")
        }
        // A program that does not know the task would simply run.
        guard
            try Data(contentsOf: url, options: .alwaysMapped).range(of: Data(StoreTask.variable.utf8)) != nil
                || Self.usesSharedFrameworks(url)
        else {
            throw CommandError(
                "\(url.shown) was not built with this release of Rootstock. Name the app's folder, or build it again.")
        }
        return url
    }

    private static func usesSharedFrameworks(_ program: URL) -> Bool {
        (try? Data(contentsOf: program, options: .alwaysMapped).range(of: Data("RootstockFrameworks.so".utf8))) != nil
    }
}
