/// Names one use of an intent that Siri was told of.
public struct IntentDonationIdentifier: Hashable, Sendable {
    private let id = UUID()
}

/// Tells Siri what people do, so that it can make suggestions. This device has no Siri to tell.
public struct IntentDonationManager: Sendable {
    /// The manager.
    public static let shared = IntentDonationManager()

    /// Does nothing. This form has no way to tell of a failure.
    @discardableResult
    public func donate(intent: some AppIntent) -> IntentDonationIdentifier { IntentDonationIdentifier() }

    /// Throws.
    @discardableResult
    public func donate(intent: some AppIntent) async throws -> IntentDonationIdentifier {
        throw AppIntentError("This device has no Siri to tell of \(type(of: intent)).")
    }
}

extension AppIntent {
    /// Does nothing. This form has no way to tell of a failure.
    @discardableResult
    public func donate() -> IntentDonationIdentifier { IntentDonationManager.shared.donate(intent: self) }

    /// Throws, since this device has no Siri to tell.
    @discardableResult
    public func donate() async throws -> IntentDonationIdentifier {
        try await IntentDonationManager.shared.donate(intent: self)
    }
}
