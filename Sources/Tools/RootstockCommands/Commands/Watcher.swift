import RootstockBuild
import RootstockFoundation
import RootstockHTTP

/// Keeps the latest build of an app running on one port, where open tabs find it by reconnecting.
struct Watcher {
    private let request: BuildRequest
    private var roots: [URL]
    private let reportFile: URL
    private var environment: [String: String]

    init(request: BuildRequest, first build: AppBuild, port: UInt16, environment: [String: String]) throws {
        self.request = request
        roots = build.sourceFolders
        reportFile = build.folder.appending(path: "failure.txt")
        self.environment = environment
        do {
            let host = ProcessInfo.processInfo.environment["ROOTSTOCK_HOST"].flatMap { $0.isEmpty ? nil : $0 }
            let listener = try Listener(host: host ?? "127.0.0.1", port: port)
            listener.stop()
            self.environment["ROOTSTOCK_PORT"] = String(listener.port)
        } catch {
            throw CommandError(error.description)
        }
    }

    mutating func run() throws -> Never {
        var running: Subprocess?
        while true {
            // Taken first, so that a save during the build counts.
            let before = snapshot()
            let (program, arguments) = try build()
            running?.stop()
            running = try Subprocess(program, arguments, environment: environment)
            var hasEnded = false
            var lastLook = ContinuousClock.now
            while snapshot() == before {
                if running?.hasEndedByItself == true, !hasEnded {
                    Terminal.say("The app has ended. Save a file to start it again.")
                    hasEnded = true
                }
                // Often, but not so often that a large folder keeps a core busy.
                Thread.sleep(forTimeInterval: max(0.05, 10 * ((.now - lastLook) / .seconds(1))))
                lastLook = .now
            }
            // Editors and `git checkout` write several files in a row.
            var latest = before
            while case let next = snapshot(), next != latest {
                latest = next
                usleep(30_000)
            }
        }
    }

    /// The app, or else a page that says why there is none.
    private mutating func build() throws -> (program: URL, arguments: [String]) {
        do {
            let build = try request.plan()
            roots = build.sourceFolders
            return (try build.run(), [])
        } catch {
            let report = CommandError(error).description
            Terminal.say(report)
            try reportFile.deletingLastPathComponent().makeFolder()
            try Data(report.utf8).write(to: reportFile)
            return (.ownProgram, [FailureApp.verb, reportFile.path])
        }
    }

    /// Polling needs no watch for each folder, and works on shared and network drives.
    private func snapshot() -> [URL: Int] {
        // The app's data may lie among its sources.
        let data = ProcessInfo.processInfo.environment["ROOTSTOCK_DATA_DIR"].map { URL(fileURLWithPath: $0).normalized }
        // So may a file that takes the output, which every build changes.
        let outputs = [1, 2].map { URL(filePath: "/proc/self/fd/\($0)").resolvingSymlinksInPath().normalized }
        func isSkipped(_ url: URL) -> Bool {
            !roots.contains(url)
                && (ProjectFinder.isForeign(url) || url == data || outputs.contains(url)
                    || url.lastPathComponent == "xcuserdata")
        }
        let files = roots.flatMap { $0.files(isLeaf: isSkipped) }.filter { file in
            !isSkipped(file) && !["log", "swp"].contains(file.pathExtension) && !file.pathExtension.hasPrefix("store")
        }
        return Dictionary(files.map { ($0, $0.changeTime) }) { first, _ in first }
    }
}
