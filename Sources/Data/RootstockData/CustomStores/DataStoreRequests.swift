/// A context's request for models.
public struct DataStoreFetchRequest<T: PersistentModel>: Sendable {
    /// What to fetch.
    public let descriptor: FetchDescriptor<T>
    /// Who asks.
    public let editingState: EditingState
}

/// A store's answer to a fetch.
public struct DataStoreFetchResult<T: PersistentModel, Snapshot: DataStoreSnapshot>: Sendable {
    /// What was fetched.
    public let descriptor: FetchDescriptor<T>
    /// The matching models.
    public let fetchedSnapshots: [Snapshot]
    /// Models that those link to.
    public let relatedSnapshots: [PersistentIdentifier: Snapshot]

    /// Creates an answer.
    public init(
        descriptor: FetchDescriptor<T>, fetchedSnapshots: [Snapshot],
        relatedSnapshots: [PersistentIdentifier: Snapshot] = [:]
    ) {
        self.descriptor = descriptor
        self.fetchedSnapshots = fetchedSnapshots
        self.relatedSnapshots = relatedSnapshots
    }
}

/// A context's changes, after the delete rules and unique keys have been applied.
public struct DataStoreSaveChangesRequest<Snapshot: DataStoreSnapshot>: Sendable {
    /// The new models, under temporary identifiers.
    public let inserted: [Snapshot]
    /// The changed models, whole.
    public let updated: [Snapshot]
    /// The deleted models, as they last were.
    public let deleted: [Snapshot]
    /// Who saves.
    public let editingState: EditingState
}

/// A store's answer to a save.
public final class DataStoreSaveChangesResult<Snapshot: DataStoreSnapshot>: Sendable {
    /// The store's identifier.
    public let storeIdentifier: String
    /// The permanent identifier of each temporary one.
    public let remappedIdentifiers: [PersistentIdentifier: PersistentIdentifier]
    /// Models whose values the store changed as it saved them.
    public let snapshotsToReregister: [PersistentIdentifier: Snapshot]
    /// The history's position after the save, if the store keeps one.
    public let historyToken: (any HistoryToken)?

    /// Creates an answer.
    public init(
        for storeIdentifier: String, remappedIdentifiers: [PersistentIdentifier: PersistentIdentifier] = [:],
        snapshotsToReregister: [PersistentIdentifier: Snapshot] = [:], historyToken: (any HistoryToken)? = nil
    ) {
        self.storeIdentifier = storeIdentifier
        self.remappedIdentifiers = remappedIdentifiers
        self.snapshotsToReregister = snapshotsToReregister
        self.historyToken = historyToken
    }
}

/// A request to delete every model that matches a predicate.
public struct DataStoreBatchDeleteRequest<T: PersistentModel>: Sendable {
    /// The condition that a model must meet. Nil matches all.
    public let predicate: Predicate<T>?
    /// Whether instances of subclasses match.
    public let includeSubclasses: Bool
    /// Who asks.
    public let editingState: EditingState
}
