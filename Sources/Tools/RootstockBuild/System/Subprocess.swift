import RootstockFoundation
import RootstockSupport

/// A program that runs beside `rootstock`, such as an app. It ends when `rootstock` does, with time to save.
package final class Subprocess: Sendable {
    /// An app bounds its own hooks, so only a very large save or a hung program takes this long.
    private static let patience = Duration.seconds(60)
    /// Nil once `rootstock` is ending.
    private static let running: Guarded<[Subprocess]?> = {
        Termination.beforeExit(.stoppingChildren) { stop(Subprocess.running.withValue { $0.take() } ?? []) }
        return Guarded([])
    }()

    private let id: pid_t
    private let status = Guarded<Int32?>(nil)
    private let ending = DispatchGroup()
    private let wasStopped = Guarded(false)

    package var isRunning: Bool { status.current == nil }
    package var hasEndedByItself: Bool { !isRunning && !wasStopped.current }

    package init(_ program: URL, _ arguments: [String], environment: [String: String] = [:], output: Pipe? = nil) throws
    {
        // An app ends by itself if the process of this number is killed.
        let variables = Self.ownEnvironment(with: environment).merging(["_ROOTSTOCK_PARENT": String(getpid())]) { $1 }
        let process = try ChildProcess(
            starting: program, arguments, environment: variables,
            output: output?.fileHandleForWriting ?? .standardOutput,
            errors: output?.fileHandleForWriting ?? .standardError)
        try output?.fileHandleForWriting.close()
        id = process.id
        ending.enter()
        Thread.detachNewThread { [status, ending] in
            let result = process.wait()
            status.withValue { $0 = result }
            ending.leave()
        }
        let isListed = Self.running.withValue { running in
            running = running.map { $0.filter(\.isRunning) + [self] }
            return running != nil
        }
        // Another thread is about to end this process, and no longer looks for children.
        if !isListed { stop() }
    }

    /// Waits for the program's end, and returns its status as a shell would report it.
    package func wait() -> Int32 {
        ending.wait()
        return status.current ?? EXIT_FAILURE
    }

    /// Becomes another program, which then gets the signals and gives the exit status.
    package static func replaceSelf(with program: URL, environment: [String: String]) throws -> Never {
        ToolSessions.release()
        let variables = ownEnvironment(with: environment).map { strdup("\($0)=\($1)") }
        execve(program.path, [strdup(program.path), nil], variables + [nil])
        throw CommandError("\(program.path) cannot be started: \(String(cString: strerror(errno))).")
    }

    static func ownEnvironment(with changes: [String: String]) -> [String: String] {
        ProcessInfo.processInfo.environment.merging(changes) { $1 }
    }

    /// Gives the program and its children time to save, and then kills them.
    package func stop() { Self.stop([self]) }

    private static func stop(_ children: [Subprocess]) {
        for child in children { child.wasStopped.withValue { $0 = true } }
        let alive = children.filter(\.isRunning)
        for (signal, patience) in [(SIGTERM, patience), (SIGKILL, .seconds(2))] {
            // Each leads a group of processes, which may outlast it.
            for child in alive { kill(-child.id, signal) }
            let deadline = ContinuousClock.now + patience
            while alive.contains(where: \.isRunning), .now < deadline { usleep(10_000) }
        }
    }
}

extension ChildProcess {
    /// Starts a program in a session of its own, where it cannot read the terminal or get its signals.
    init(
        starting program: URL, _ arguments: [String], environment: [String: String], output: FileHandle,
        errors: FileHandle
    ) throws(CommandError) {
        do {
            try self.init(
                [program.path] + arguments, environment: environment, output: output, errors: errors,
                hasOwnSession: true)
        } catch {
            let reason = (error as? POSIXError).map { String(cString: strerror($0.code.rawValue)) } ?? "\(error)"
            throw CommandError("\(program.path) cannot be started: \(reason).")
        }
    }
}
