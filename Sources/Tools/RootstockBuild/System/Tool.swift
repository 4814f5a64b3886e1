import RootstockFoundation
import RootstockSupport

/// A program that runs to its end, such as a compiler. Neither it nor what it starts outlives `rootstock`.
struct Tool {
    struct Outcome: Codable {
        /// As a shell would report it.
        var status: Int32 = 0
        /// With standard error.
        var output = ""

        var succeeded: Bool { status == 0 }
    }

    let program: URL
    /// Variables to set. An empty one counts as unset for Rootstock's programs.
    var environment: [String: String] = [:]

    init(_ program: URL, environment: [String: String] = [:]) {
        self.program = program
        self.environment = environment
    }

    /// The program of this name on the `PATH`.
    init?(named name: String) {
        let folders = (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
        guard let path = folders.map({ "\($0)/\(name)" }).first(where: FileManager.default.isExecutableFile) else {
            return nil
        }
        self.init(URL(filePath: path))
    }

    /// - Parameter onLine: It gets each line as that comes.
    func run(_ arguments: [String], onLine: ((String) -> Void)? = nil) throws -> Outcome {
        let pipe = Pipe()
        let writer = pipe.fileHandleForWriting
        let process = try ToolSessions.start {
            try ChildProcess(
                starting: program, arguments, environment: Subprocess.ownEnvironment(with: environment), output: writer,
                errors: writer)
        }
        try writer.close()
        // What the program has left running would keep the pipe open.
        let status = Guarded<Int32>(0)
        let ending = DispatchSemaphore(value: 0)
        Thread.detachNewThread {
            let result = process.wait()
            status.withValue { $0 = result }
            ToolSessions.end(process.id)
            ending.signal()
        }
        var output = Data()
        var lineStart = 0
        while case let chunk = pipe.fileHandleForReading.availableData, !chunk.isEmpty {
            output += chunk
            while let onLine, let end = output[lineStart...].firstIndex(of: UInt8(ascii: "\n")) {
                onLine(String(decoding: output[lineStart..<end], as: UTF8.self))
                lineStart = end + 1
            }
        }
        if lineStart < output.count { onLine?(String(decoding: output[lineStart...], as: UTF8.self)) }
        ending.wait()
        return Outcome(status: status.current, output: String(decoding: output, as: UTF8.self))
    }

    /// The output of a run that must succeed.
    func output(of arguments: [String]) throws -> String {
        let outcome = try run(arguments)
        guard outcome.succeeded else {
            throw CommandError("\(program.lastPathComponent) has failed. It says:\n\n\(outcome.output.suffix(2_000))")
        }
        return outcome.output
    }
}
