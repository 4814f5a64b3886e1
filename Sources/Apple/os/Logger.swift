/// Writes messages to a log. See ``OSLog`` for where they go.
public struct Logger: Sendable {
    private let destination: OSLog

    /// Creates a logger that writes to a log.
    public init(_ log: OSLog = .default) {
        destination = log
    }

    /// Creates a logger whose messages carry a subsystem and a category.
    public init(subsystem: String, category: String) {
        destination = OSLog(subsystem: subsystem, category: category)
    }

    /// Whether messages of a level are written.
    public func isEnabled(type: OSLogType) -> Bool { destination.isEnabled(type: type) }

    /// Writes a message at a level.
    public func log(level: OSLogType = .default, _ message: OSLogMessage) { destination.write(message, at: level) }

    /// Writes a message at the debug level.
    public func trace(_ message: OSLogMessage) { log(level: .debug, message) }

    /// Writes a message at the debug level.
    public func debug(_ message: OSLogMessage) { log(level: .debug, message) }

    /// Writes a message at the info level.
    public func info(_ message: OSLogMessage) { log(level: .info, message) }

    /// Writes a message at the default level.
    public func notice(_ message: OSLogMessage) { log(level: .default, message) }

    /// Writes a message at the error level.
    public func warning(_ message: OSLogMessage) { log(level: .error, message) }

    /// Writes a message at the error level.
    public func error(_ message: OSLogMessage) { log(level: .error, message) }

    /// Writes a message at the fault level.
    public func critical(_ message: OSLogMessage) { log(level: .fault, message) }

    /// Writes a message at the fault level.
    public func fault(_ message: OSLogMessage) { log(level: .fault, message) }
}
