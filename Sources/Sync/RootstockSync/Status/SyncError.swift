import RootstockCloud
import RootstockData

/// Why a store is not in step with the cloud. Its description names the cause and the way out.
///
/// ```swift
/// do {
///     try await container.syncNow()
/// } catch let error as SyncError where error.state == .offline {
///     print("The changes will be sent later.")
/// }
/// ```
public struct SyncError: Error, Hashable, CustomStringConvertible, LocalizedError {
    /// The state that this error puts sync in.
    public let state: SyncStatus.State
    /// What went wrong, and what to do about it.
    public let description: String
    /// The model that the error is about, if it is about one.
    public let modelID: PersistentIdentifier?

    /// The same text as ``description``.
    public var errorDescription: String? { description }

    init(_ state: SyncStatus.State, _ description: String, modelID: PersistentIdentifier? = nil) {
        self.state = state
        self.description = description
        self.modelID = modelID
    }

    init(_ error: any Error) {
        guard let error = error as? CKError else {
            self = error as? SyncError ?? SyncError(.failed, "\(error)")
            return
        }
        switch error.code {
        case .networkUnavailable, .networkFailure, .serviceUnavailable, .requestRateLimited, .zoneBusy,
            .serverResponseLost:
            self.init(.offline, error.localizedDescription)
        case .notAuthenticated: self.init(.signedOut, error.localizedDescription)
        case .zoneNotFound, .userDeletedZone:
            self.init(
                .zoneDeleted,
                "This store's data has been removed from the cloud, and is still on this device. "
                    + "Call uploadToCurrentAccount() to send it again, or erase() to remove it here too.")
        default: self.init(.failed, error.localizedDescription)
        }
    }

    /// One error for the problems of single records. Nil if there are none.
    init?(summing problems: [SyncError]) {
        guard let first = problems.first(where: { $0.state == .quotaExceeded }) ?? problems.first else { return nil }
        let others = problems.count > 1 ? " Other changes are held back too." : ""
        self.init(first.state, first.description + others, modelID: first.modelID)
    }

    static let nobodySignedIn = Self(.signedOut, "Nobody is signed in. Sign in, or set ROOTSTOCK_USER_TOKEN.")

    static func damaged(_ place: String) -> Self {
        Self(.failed, "\(place) is damaged. Restore the store from a backup, or erase() it to fetch it anew.")
    }
}
