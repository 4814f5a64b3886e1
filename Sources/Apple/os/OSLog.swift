/// A destination for log messages, named by a subsystem and a category.
///
/// Messages go to standard error. Those of the debug level appear only if `ROOTSTOCK_LOG` is `debug`, and private
/// values only then too. Where standard error is systemd's journal, text is private unless it is marked public.
public final class OSLog: Sendable {
    /// The name of a group of related messages.
    public struct Category: RawRepresentable, Hashable, Sendable {
        /// The name as text.
        public let rawValue: String

        /// Creates a category.
        public init(rawValue: String) {
            self.rawValue = rawValue
        }

        /// The category of notable events.
        public static let pointsOfInterest = Self(rawValue: "PointsOfInterest")
    }

    /// The log that has no subsystem or category.
    public static let `default` = OSLog(subsystem: "", category: "")

    /// The log that discards every message.
    public static let disabled = OSLog(label: "", disclosure: .publicValues, output: nil)

    private static let disclosure: Disclosure = {
        let environment = ProcessInfo.processInfo.environment
        if environment["ROOTSTOCK_LOG"] == "debug" { return .allValues }
        // A terminal that systemd started passes the variable on, so only a match shows where the output goes.
        var file = stat()
        let isJournal =
            fstat(STDERR_FILENO, &file) == 0 && environment["JOURNAL_STREAM"] == "\(file.st_dev):\(file.st_ino)"
        return isJournal ? .publicValues : .unmarkedValues
    }()

    private let label: String
    private let disclosure: Disclosure
    private let output: (@Sendable (String) -> Void)?

    package init(label: String, disclosure: Disclosure, output: (@Sendable (String) -> Void)?) {
        self.label = label
        self.disclosure = disclosure
        self.output = output
    }

    /// Creates a log.
    public convenience init(subsystem: String, category: String) {
        let label = [subsystem, category].filter { !$0.isEmpty }.joined(separator: ":")
        self.init(label: label, disclosure: Self.disclosure) {
            // There is nowhere left to report that standard error is closed.
            try? FileHandle.standardError.write(contentsOf: Data($0.utf8))
        }
    }

    /// Creates a log.
    public convenience init(subsystem: String, category: Category) {
        self.init(subsystem: subsystem, category: category.rawValue)
    }

    /// Whether messages of a level are written.
    public func isEnabled(type: OSLogType) -> Bool {
        output != nil && (disclosure == .allValues || type != .debug)
    }

    func write(_ message: OSLogMessage, at level: OSLogType) {
        guard isEnabled(type: level) else { return }
        let source = label.isEmpty ? "" : " [\(label)]"
        output?("\(level.name)\(source): \(message.text(showing: disclosure))\n")
    }
}

/// The level of a log message.
public struct OSLogType: RawRepresentable, Hashable, Sendable {
    /// The level's number.
    public let rawValue: UInt8

    /// Creates a level.
    public init(rawValue: UInt8) {
        self.rawValue = rawValue
    }

    /// For things worth noticing.
    public static let `default` = Self(rawValue: 0)
    /// For helpful information.
    public static let info = Self(rawValue: 1)
    /// For detail that matters only during development.
    public static let debug = Self(rawValue: 2)
    /// For errors.
    public static let error = Self(rawValue: 16)
    /// For bugs.
    public static let fault = Self(rawValue: 17)

    fileprivate var name: String {
        [.info: "info", .debug: "debug", .error: "error", .fault: "fault"][self] ?? "notice"
    }
}
