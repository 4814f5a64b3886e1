import RootstockFoundation
import RootstockSupport

/// Ends all the processes of the tools that `rootstock` has started, even if it is killed itself.
///
/// The compiler puts each of its jobs in a process group of its own, so only their session tells whose they are.
enum ToolSessions {
    private struct State {
        var sessions: Set<pid_t> = []
        var watchman: (process: ChildProcess, lifeline: FileHandle)?
        var isEnding = false
    }

    /// It keeps the last list of sessions that it has read, and kills those when its input ends, as it does with this process.
    private static let watchmanScript = #"""
        while read -r line; do sessions=$line; done
        [ -n "$sessions" ] || exit 0
        for round in 1 2; do for file in /proc/[0-9]*/stat; do
            read -r line <"$file" || continue
            set -- ${line##*) }
            case " $sessions " in *" $4 "*) kill -KILL "${line%% *}" ;; esac
        done; done
        """#

    private static let state: Guarded<State> = {
        Termination.beforeExit(.stoppingChildren) {
            ToolSessions.state.withValue { $0.isEnding = true }
            release()
        }
        return Guarded(State())
    }()

    static func start(_ spawn: () throws -> ChildProcess) throws -> ChildProcess {
        let process: ChildProcess? = try state.withValue { state in
            guard !state.isEnding else { return nil }
            if state.watchman == nil { state.watchman = try startWatchman() }
            let process = try spawn()
            state.sessions.insert(process.id)
            announce(state)
            return process
        }
        guard let process else { awaitEnd() }
        return process
    }

    /// Kills what is left of a session whose leader has ended.
    static func end(_ session: pid_t) {
        let processes = URL(filePath: "/proc").children.compactMap { pid_t($0.lastPathComponent) }
        for process in processes where getsid(process) == session { kill(process, SIGKILL) }
        let isEnding = state.withValue { state in
            state.sessions.remove(session)
            announce(state)
            return state.isEnding
        }
        // The tool has not failed but was killed, so there is nothing to report.
        if isEnding { awaitEnd() }
    }

    /// Has the watchman do its work now, and waits for that.
    static func release() {
        guard let watchman = state.withValue({ $0.watchman.take() }) else { return }
        try? watchman.lifeline.close()
        watchman.process.wait()
    }

    private static func startWatchman() throws -> (ChildProcess, FileHandle) {
        let pipe = Pipe()
        let words = ["/bin/sh", "-c", watchmanScript, "rootstock-watchman"]
        let process = try ChildProcess(words, input: pipe.fileHandleForReading, hasOwnSession: true)
        return (process, pipe.fileHandleForWriting)
    }

    private static func announce(_ state: State) {
        let line = state.sessions.map(String.init).joined(separator: " ") + "\n"
        try? state.watchman?.lifeline.write(contentsOf: Data(line.utf8))
    }

    /// Another thread is about to end this process.
    private static func awaitEnd() -> Never {
        while true { pause() }
    }
}
