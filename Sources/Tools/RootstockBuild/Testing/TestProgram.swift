import RootstockFoundation

/// The runner of one target's tests. If a test crashes, it is started again for the rest.
package struct TestProgram {
    /// The variables that could lead a test to the user's own data, cloud or port.
    private static var inheritedVariables: [String] {
        ProcessInfo.processInfo.environment.keys.filter { $0.hasPrefix("ROOTSTOCK_") }
    }

    let url: URL
    let module: Module
    let plan: TestPlan

    /// Whether the tests themselves talk to CloudKit.
    package var needsCloud: Bool { module.sources.contains { $0.facts.mentionedModules.contains("CloudKit") } }

    /// - Parameters:
    ///   - folder: An empty one, for all that the tests store.
    ///   - variables: Those that lead to a cloud, if the tests need one.
    package func run(filter: TestFilter?, in folder: URL, variables: [String: String]) throws -> [TestResult] {
        var environment = Dictionary(uniqueKeysWithValues: Self.inheritedVariables.map { ($0, "") })
        environment.merge(plan.environment.filter { !$0.key.hasPrefix("ROOTSTOCK_") }) { $1 }
        for (name, place) in ["ROOTSTOCK_DATA_DIR": "Data", "XDG_CONFIG_HOME": "Config", "TMPDIR": "Temporary"] {
            try folder.appending(path: place).makeFolder()
            environment[name] = folder.appending(path: place).path
        }
        // Apps look for these to learn that they are being tested.
        environment["XCTestConfigurationFilePath"] = folder.appending(path: "tests.txt").path
        environment["XCTestBundlePath"] = url.path
        // Only then do the events tell the arguments of a test.
        environment["SWT_EXPERIMENTAL_EVENT_STREAM_FIELDS_ENABLED"] = "1"
        environment["LLVM_PROFILE_FILE"] = folder.appending(path: "Coverage/%p.profraw").path
        environment["SWIFT_BACKTRACE"] =
            "enable=yes,interactive=no,color=no,threads=crashed,registers=none,images=none,symbolicate=full,"
            + "warnings=suppressed,output-to=\(folder.appending(path: "crash.txt").path)"
        let launch = TestLaunch(
            tool: Tool(url, environment: environment.merging(variables) { $1 }), folder: folder, module: module)
        let cases = TestCases(in: module).tests.filter { filter?.matches($0.identifier) ?? true }
        let wanted = cases.filter { !plan.skips($0) }
        var results = try runXCTest(wanted, launch) + cases.filter(plan.skips).map(\.skipped)
        if module.importedNames.contains("Testing") {
            results += try runSwiftTesting(filter: filter, launch)
        }
        return results.filter { !$0.isSuite || $0.hasFailed }
    }

    private func runXCTest(_ cases: [TestResult], _ launch: TestLaunch) throws -> [TestResult] {
        var events = TestEvents(of: module.name, expecting: cases)
        let list = launch.folder.appending(path: "tests.txt")
        while let next = events.unfinished.first {
            try list.write(ifDifferent: Data(events.unfinished.map(\.identifier).joined(separator: "\n").utf8))
            let before = events.unfinished.count
            let ending = try launch.run(["--xctest", launch.events.path, list.path], into: &events)
            if let running = events.unfinished.first(where: { $0.state == .running }) {
                events.fail(running.identifier, at: ending.place, ending.description)
            } else if events.unfinished.count == before {
                // Each case's properties and `class func setUp` come before its first test.
                events.fail(next.identifier, at: ending.place, "Before it could start: \(ending.description)")
            } else {
                launch.checkEnding(ending, in: &events)
            }
        }
        return events.results
    }

    private func runSwiftTesting(filter: TestFilter?, _ launch: TestLaunch) throws -> [TestResult] {
        var events = TestEvents(of: module.name, expecting: [])
        // Where tests run side by side, only running them one at a time tells which has crashed.
        var shared: (ending: TestLaunch.Ending, tests: [TestResult])?
        var isSerial = !plan.isParallel
        while true {
            let over = events.results.filter { !$0.isSuite && $0.isOver }.map(\.identifier)
            let arguments =
                [
                    "--event-stream-output-path", launch.events.path, "--event-stream-version", "6.3", "--verbosity",
                    "\(Int.min)",
                ]
                + (filter.map { ["--filter", $0.pattern] } ?? []) + (isSerial ? ["--no-parallel"] : [])
                + (over.map { "^\(NSRegularExpression.escapedPattern(for: $0))$" } + plan.skippedPatterns).flatMap {
                    ["--skip", $0]
                }
            events.forgetWhatIsRunning()
            let ending = try launch.run(arguments, into: &events)
            let running = events.unfinished.filter { $0.state == .running }
            if running.count == 1 {
                events.fail(running[0].identifier, at: ending.place, ending.description)
                shared = nil
            } else if running.count > 1, !isSerial {
                shared = (ending, running)
            } else {
                for test in events.unfinished { events.fail(test.identifier, "It did not run. \(ending.description)") }
                launch.checkEnding(ending, in: &events)
                break
            }
            isSerial = true
        }
        if let (ending, tests) = shared {
            events.fail(
                nil, at: ending.place,
                "\(ending.description)\nThat happened only while these ran side by side: \(tests.shortList)"
            )
        }
        return events.results
    }
}
