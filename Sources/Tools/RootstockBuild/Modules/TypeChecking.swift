import RootstockFoundation
import RootstockSource

/// Compiles a module's bodies, and keeps the compiler from searching for minutes for what is wrong with one.
///
/// That search is exponential in the nesting of a view's closures, and only the limit on the solver's memory holds for a
/// whole body. So the compiler first gets little, and more only for a module that has shown no error.
struct TypeChecking {
    private struct Effort {
        /// In bytes, for each body.
        let memory: Int?
        /// In seconds of the processor, for each file.
        var time: Int?

        /// Enough to confirm that a name is missing.
        static let slight = Effort(memory: 3_000_000)
        /// Enough for a body of a hundred rows.
        static let usual = Effort(memory: 20_000_000)
    }

    /// The limits come from the environment, since other flags would make the compiler start afresh.
    private static let launcherScript = """
        #!/bin/sh
        ulimit -c 0
        [ -z "$_ROOTSTOCK_SECONDS" ] || ulimit -S -t "$_ROOTSTOCK_SECONDS"
        exec "$_ROOTSTOCK_FRONTEND" "$@" $_ROOTSTOCK_LIMITS

        """

    let module: Module
    let frameworks: Frameworks
    let arguments: [String]

    func run() throws -> Tool.Outcome {
        let unknown = try UnknownNames(in: module, frameworks: frameworks)
        let isDoomed = unknown.hasAny || module.sources.contains { !$0.facts.objectiveC.isEmpty }
        var outcome = Tool.Outcome()
        for effort in (isDoomed ? [Effort.slight] : []) + [.usual] {
            outcome = try compile(with: effort)
            let errors = CompilerError.all(in: outcome.output)
            let bodies = errors.compactMap { error in
                module.file(at: error.path).map { (file: $0, lines: $0.body(around: error.line)) }
            }
            let hasCause =
                !errors.allSatisfy(\.isSurrender)
                || bodies.contains { !unknown.members(in: $0.file, lines: $0.lines).isEmpty }
            guard !errors.isEmpty, !hasCause else { return outcome }
        }
        return try compilePatiently() ?? outcome
    }

    /// Gives the compiler ever more time, as long as it has found nothing wrong. Nil if it has, and cannot say what.
    private func compilePatiently() throws -> Tool.Outcome? {
        var seconds = 4
        while true {
            let outcome = try compile(with: Effort(memory: nil, time: seconds))
            let ranOut = outcome.output.contains("signal \(SIGXCPU)")
            guard ranOut, CompilerError.all(in: outcome.output).isEmpty else { return outcome }
            // A compiler that is stopped prints its stack, and it is in this function only for a body that is wrong.
            if outcome.output.contains("ConstraintSystem::salvage") { return nil }
            seconds *= 4
        }
    }

    private func compile(with effort: Effort) throws -> Tool.Outcome {
        let launcher = BuildCache.folder.appending(path: "limited-frontend")
        try launcher.write(script: Self.launcherScript)
        let environment = [
            "SWIFT_DRIVER_SWIFT_FRONTEND_EXEC": launcher.path,
            "_ROOTSTOCK_FRONTEND": try frameworks.toolchain.tool("swift-frontend").program.path,
            "_ROOTSTOCK_LIMITS": effort.memory.map { "-solver-memory-threshold=\($0)" } ?? "",
            "_ROOTSTOCK_SECONDS": effort.time.map(String.init) ?? "",
        ]
        let mode =
            effort.time == nil ? ["-enable-batch-mode", "-continue-building-after-errors"] : ["-disable-batch-mode"]
        let cores = "\(ProcessInfo.processInfo.activeProcessorCount)"
        return try frameworks.runCompiler(arguments + mode + ["-j", cores], environment: environment)
    }
}
