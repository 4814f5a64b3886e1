import RootstockFoundation
import RootstockSupport

/// Results go to standard output; progress and problems go to standard error.
package enum Terminal {
    private static let isInteractive = isatty(STDERR_FILENO) == 1

    /// Ends the program if the result cannot be written, since a token that is shown once would be lost unnoticed.
    package static func output(_ text: String) {
        do {
            try FileHandle.standardOutput.write(contentsOf: Data("\(text)\n".utf8))
        } catch {
            say("Standard output cannot be written. \(error.localizedDescription)")
            exit(EXIT_FAILURE)
        }
    }

    package static func say(_ text: String) { write("\(text)\n") }

    package static func columns(_ rows: [(String, String)]) -> String {
        let width = rows.map(\.0.count).max() ?? 0
        return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)" }.joined(separator: "\n")
    }

    /// Tells a log of a step that a terminal shows in its line of progress.
    static func log(_ step: String) { if !isInteractive { say("\(step)…") } }

    /// Does slow work while showing the seconds so far, and whatever the work reports through its argument.
    package static func showingProgress<Result>(
        _ title: String, _ work: (@escaping @Sendable (String) -> Void) throws -> Result
    ) rethrows -> Result {
        let (start, detail) = (ContinuousClock.now, Guarded(""))
        let queue = DispatchQueue(label: "progress")
        let timer = DispatchSource.makeTimerSource(queue: queue)
        // A log gets a line now and then; a terminal gets one line that changes.
        let interval = isInteractive ? 0.5 : 15
        timer.schedule(deadline: .now() + interval, repeating: interval)
        timer.setEventHandler {
            let line = "\(title)… \(detail.current)\((.now - start).components.seconds) s"
            // A line that wrapped could not be overwritten.
            write(isInteractive ? "\r\u{1B}[K\u{1B}[?7l\(line)\u{1B}[?7h" : "\(line)\n")
        }
        write(isInteractive ? "\(title)…" : "\(title)…\n")
        timer.resume()
        defer {
            timer.cancel()
            queue.sync { if isInteractive { write("\r\u{1B}[K") } }
        }
        return try work { text in detail.withValue { $0 = text.isEmpty ? "" : "\(text), " } }
    }

    private static func write(_ text: String) { try? FileHandle.standardError.write(contentsOf: Data(text.utf8)) }
}
