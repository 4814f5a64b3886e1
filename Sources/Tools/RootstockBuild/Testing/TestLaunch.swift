import RootstockFoundation

/// Starts the runner of some tests, and learns how it has ended.
struct TestLaunch {
    /// How a runner has ended.
    struct Ending {
        let status: Int32
        let description: String
        /// The innermost line of the project's own code, if it has crashed.
        let place: TestPlace?
    }

    /// Swift Testing's status when no test matches.
    private static let noTests: Int32 = 69

    let tool: Tool
    let folder: URL
    let module: Module

    var events: URL { folder.appending(path: "events.jsonl") }
    private var backtrace: URL { folder.appending(path: "crash.txt") }

    func run(_ arguments: [String], into results: inout TestEvents) throws -> Ending {
        try Data().write(to: events)
        unlink(backtrace.path)
        var lastWords: String?
        let watch = HangWatch(events: events, after: results)
        defer { watch.stop() }
        let outcome = try tool.run(arguments) { line in
            if line.contains("Fatal error") || line.contains("Precondition failed") || line.contains("Assertion failed")
            {
                lastWords = line
            }
            if !line.hasPrefix("*** Signal"), !line.isEmpty { Terminal.say(line) }
        }
        results.read(events)
        let own = Set(module.withDependencies.filter(\.isOwn).flatMap(\.sources).map(\.url.path))
        let places = backtrace.lines.compactMap { $0.firstMatch(of: /\sat (\/.+?):([1-9]\d*)(?::\d+)?$/) }
            .map { TestPlace(path: String($0.1), line: Int($0.2) ?? 1) }
        let signal = outcome.status > 128 ? String(cString: strsignal(outcome.status - 128)) : nil
        let reason =
            lastWords
            ?? backtrace.lines.first { $0.contains("runtime failure: ") }?.firstMatch(of: /failure: (.*?)(?: in |$)/)
            .map { String($0.1) }
        return Ending(
            status: outcome.status,
            description: signal.map { "It crashed: \(reason ?? $0)" }
                ?? "It ended the program, with the status \(outcome.status).",
            place: places.first { own.contains($0.path) })
    }

    /// A runner that has failed fails the run, even if each of its tests has passed.
    func checkEnding(_ ending: Ending, in events: inout TestEvents) {
        let isExplained = ending.status == EXIT_FAILURE && events.results.contains(where: \.hasFailed)
        guard ending.status != EXIT_SUCCESS, ending.status != Self.noTests, !isExplained else { return }
        events.fail(nil, at: ending.place, "Outside any test: \(ending.description)")
    }
}
