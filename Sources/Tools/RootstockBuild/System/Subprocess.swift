import RootstockFoundation
import RootstockSupport

/// Another program. It ends when `rootstock` does.
package final class Subprocess: Sendable {
    typealias Outcome = (succeeded: Bool, output: String)

    /// An app bounds its own hooks, so only a very large save or a hung program takes this long.
    private static let patience = Duration.seconds(60)
    /// Nil once `rootstock` is ending.
    private static let running: Guarded<[Subprocess]?> = {
        Termination.beforeExit(.stoppingChildren) { stop(Subprocess.running.withValue { $0.take() } ?? []) }
        return Guarded([])
    }()

    private let process = Process()
    private let wasStopped = Guarded(false)

    package var isRunning: Bool { process.isRunning }
    package var hasEndedByItself: Bool { !isRunning && !wasStopped.current }

    package init(_ program: URL, _ arguments: [String], environment: [String: String] = [:], output: Pipe? = nil) throws
    {
        process.executableURL = program
        process.arguments = arguments
        process.environment = Self.ownEnvironment(with: environment)
        // An app ends by itself if the process of this number is killed.
        process.environment?["_ROOTSTOCK_PARENT"] = String(getpid())
        // It has a process group of its own, so reading the terminal would stop it.
        process.standardInput = FileHandle.nullDevice
        if let output { (process.standardOutput, process.standardError) = (output, output) }
        let isStarted = try Self.running.withValue { running in
            guard let others = running else { return false }
            try process.run()
            running = others.filter(\.isRunning) + [self]
            return true
        }
        // Nothing would stop a child that started now. Another thread is about to end this process.
        while !isStarted { pause() }
    }

    /// Waits for the program's end, and returns its status as a shell would report it.
    package func wait() -> Int32 {
        process.waitUntilExit()
        return process.terminationStatus + (process.terminationReason == .uncaughtSignal ? 128 : 0)
    }

    /// Runs a program to its end, and passes on what it writes as that comes.
    static func run(
        _ program: URL, _ arguments: [String], environment: [String: String] = [:],
        onOutput: (String) -> Void = { _ in }
    ) throws -> Outcome {
        let pipe = Pipe()
        let child = try Subprocess(program, arguments, environment: environment, output: pipe)
        var output = Data()
        while case let chunk = pipe.fileHandleForReading.availableData, !chunk.isEmpty {
            output += chunk
            onOutput(String(decoding: chunk, as: UTF8.self))
        }
        child.process.waitUntilExit()
        return (child.process.terminationStatus == 0, String(decoding: output, as: UTF8.self))
    }

    /// Becomes another program, which then gets the signals and gives the exit status.
    package static func replaceSelf(with program: URL, environment: [String: String]) throws -> Never {
        let variables = ownEnvironment(with: environment).map { strdup("\($0)=\($1)") }
        execve(program.path, [strdup(program.path), nil], variables + [nil])
        throw CommandError("\(program.path) cannot be started: \(String(cString: strerror(errno))).")
    }

    private static func ownEnvironment(with changes: [String: String]) -> [String: String] {
        ProcessInfo.processInfo.environment.merging(changes) { $1 }
    }

    /// The program of this name on the `PATH`.
    static func find(_ name: String) -> URL? {
        let folders = (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
        return folders.map { "\($0)/\(name)" }.first(where: FileManager.default.isExecutableFile).map {
            URL(filePath: $0)
        }
    }

    /// Gives the program and its children time to save, and then kills them.
    package func stop() { Self.stop([self]) }

    private static func stop(_ children: [Subprocess]) {
        for child in children { child.wasStopped.withValue { $0 = true } }
        let alive = children.filter(\.isRunning)
        for (signal, patience) in [(SIGTERM, patience), (SIGKILL, .seconds(2))] {
            // A group may outlast its leader, as a compiler's jobs do.
            for child in alive where kill(-child.process.processIdentifier, signal) != 0 && child.isRunning {
                kill(child.process.processIdentifier, signal)
            }
            let deadline = ContinuousClock.now + patience
            while alive.contains(where: \.isRunning), .now < deadline { usleep(10_000) }
        }
    }
}
