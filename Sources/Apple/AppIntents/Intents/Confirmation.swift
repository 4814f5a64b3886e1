/// The word on the button that confirms.
public enum ConfirmationActionName: Sendable {
    case add, addData, book, buy, call, checkIn, `continue`, create, `do`, download, filter, find, get, go, log, open
    case order, pay, play, playSound, post, request, run, search, send, set, share, start, startNavigation, toggle
    case turnOff, turnOn, view

    /// Words of the app's own. They are never shown, so any standard word can stand for them.
    public static func custom(
        acceptLabel: LocalizedStringResource, acceptAlternatives: [LocalizedStringResource],
        denyLabel: LocalizedStringResource, denyAlternatives: [LocalizedStringResource], destructive: Bool = false
    ) -> Self { .continue }
}

/// When to ask for confirmation. None means always.
public struct ConfirmationConditions: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Only if Siri is unsure that it has understood.
    public static let lowConfidenceSource = Self(rawValue: 1)
}

extension AppIntent {
    /// Throws, since nobody can be asked.
    public func requestConfirmation() async throws { throw AppIntentError.unasked(nil, about: "confirmation") }

    /// Throws, since nobody can be asked, unless the question is only for what Siri may have misheard.
    public func requestConfirmation(
        conditions: ConfirmationConditions = [], actionName: ConfirmationActionName = .continue, dialog: IntentDialog
    ) async throws {
        if conditions.isEmpty { throw AppIntentError.unasked(dialog, about: "confirmation") }
    }

    /// Throws, since nobody can be asked.
    public func requestConfirmation(
        result: some IntentResult, confirmationActionName: ConfirmationActionName = .continue, showPrompt: Bool = true
    ) async throws {
        try await requestConfirmation()
    }
}
