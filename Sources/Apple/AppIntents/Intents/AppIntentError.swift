/// Why an intent could not go on.
public struct AppIntentError: Error, CustomStringConvertible, LocalizedError {
    /// What went wrong, and what to do about it.
    public let description: String

    /// The same text as ``description``.
    public var errorDescription: String? { description }

    init(_ description: String) { self.description = description }

    /// Only Siri and Shortcuts put an intent's questions, so no answer is made up in their place.
    static func unasked(_ question: IntentDialog?, about subject: String) -> Self {
        let quoted = question.map { " (\"\($0)\")" } ?? ""
        return Self("This device has neither Siri nor Shortcuts to ask for \(subject)\(quoted).")
    }
}
