import RootstockData

/// Why a file cannot be imported, or a store exported.
package struct FileProblem: LocalizedError, CustomStringConvertible {
    private let cause: String
    private var line: Int?

    init(_ cause: String, line: Int? = nil) {
        self.cause = cause
        self.line = line
    }

    package var description: String { line.map { "Line \($0): \(cause)" } ?? cause }
    package var errorDescription: String? { description }

    /// Runs `body`, and gives a line to its problem if that has none.
    static func at<Result>(line: Int, _ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch let problem as Self {
            throw Self(problem.cause, line: problem.line ?? line)
        }
    }
}

extension String {
    /// Users' text as a message shows it: short, and without the control characters that a terminal would obey.
    var excerpt: String {
        let start = unicodeScalars.prefix(60)
        return String(start).debugDescription + (start.endIndex < unicodeScalars.endIndex ? "…" : "")
    }
}
