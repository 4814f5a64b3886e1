import RootstockFoundation
import RootstockSupport

/// The test targets of a project and of its local packages.
package struct TestBuild {
    private let graph: ModuleGraph
    private let platform: Platform?
    private let targets: [Target]
    private let plans: [Document]
    private let reported = Guarded<Set<String>>([])

    /// - Parameter platform: Whose branches to take, if not those of each target's own.
    package init(_ project: Project, platform: Platform?, frameworks: Frameworks, options: BuildOptions) throws {
        graph = try ModuleGraph(project, frameworks: frameworks, options: options)
        self.platform = platform
        plans = try TestPlan.documents(in: graph.catalog.folders)
        targets = (graph.catalog.project.targets + graph.catalog.localTargets).filter {
            [.unitTests, .interfaceTests].contains($0.kind)
        }
        // Its tests would be left out unnoticed.
        if let problem = graph.catalog.packages.unreadable.first {
            throw CommandError("\(problem.title): \(problem.reason)")
        }
        guard !targets.isEmpty else {
            throw CommandError(
                "\(project.place.shown) has no tests. Add a test target, or without a project a folder whose name ends in Tests."
            )
        }
    }

    /// Builds and runs each target, and reports failures as they come.
    /// - Parameters:
    ///   - coverage: It collects the lines that the tests have run.
    ///   - cloud: Starts an empty cloud in a folder, and returns the variables that lead there.
    package func run(filter: TestFilter?, coverage: Coverage?, cloud: (URL) throws -> [String: String]) throws
        -> [TargetResult]
    {
        let named = targets.filter { filter?.names($0) == true }
        return try (named.isEmpty ? targets : named).map { target in
            let isShared = targets.count { $0.targetName == target.targetName } > 1
            let name = target.targetName + (isShared ? " of \(target.root.lastPathComponent)" : "")
            return TargetResult(name: name, outcome: try run(target, filter: filter, coverage: coverage, cloud: cloud))
        }
    }

    private func run(
        _ target: Target, filter: TestFilter?, coverage: Coverage?, cloud: (URL) throws -> [String: String]
    ) throws -> TargetResult.Outcome {
        guard target.kind == .unitTests else { return .skipped(reason: "UI tests need Apple's simulator") }
        guard target.ownPlatform != nil else { return .skipped(reason: "it is not for iPhone or Mac") }
        guard !target.sources.isEmpty else { return .skipped(reason: "it has no Swift files") }
        let program: TestProgram
        do {
            program = try build(target)
        } catch {
            let report = CommandError(error).description
            // Several targets may fail for the module that they all test.
            let isNew =
                reported.withValue { $0.insert(String(report.drop { $0 != "\n" })).inserted } || !report.contains("\n")
            Terminal.say(isNew ? "\(report)\n" : "\(target.targetName) did not build, for the same reasons.")
            return .didNotBuild(report: report)
        }
        let scratch = try ScratchFolder(for: "test")
        defer { scratch.remove() }
        let folder = scratch.url
        Terminal.say("Running \(target.targetName)…")
        let variables = try program.needsCloud ? cloud(folder.appending(path: "Cloud")) : [:]
        let results = try program.run(filter: filter?.applied(to: target), in: folder, variables: variables)
        for result in results where result.hasFailed { Terminal.output(result.report) }
        try coverage?.add(program, profiles: folder.appending(path: "Coverage"), toolchain: graph.frameworks.toolchain)
        return .ran(results)
    }

    private func build(_ target: Target) throws -> TestProgram {
        let platform = platform ?? ownPlatform(of: target)
        func tests() throws -> Module { try graph.module(for: target, on: platform) }
        let build = ProgramBuild(graph: graph, name: target.targetName) {
            try graph.runner(of: tests(), source: TestCases(in: tests()).runnerSource)
        }
        let program = try tests().folder.appending(path: "Bundle/\(target.moduleName).xctest")
        _ = try build.run(making: program)
        return TestProgram(url: program, module: try tests(), plan: TestPlan(for: target, among: plans))
    }

    /// A package is tested for the platform of the project's apps, or else for the iPhone unless it lists only the Mac.
    private func ownPlatform(of target: Target) -> Platform {
        guard let member = target.member else { return target.platform }
        let apps = Set(graph.catalog.project.apps.filter { $0.member == nil && $0.root != target.root }.map(\.platform))
        let listed = member.package.manifest.contents["platforms"].elements.map { $0["platformName"].string }
        return apps == [.macOS] || (listed.contains("macos") && !listed.contains("ios")) ? .macOS : .iOS
    }
}
