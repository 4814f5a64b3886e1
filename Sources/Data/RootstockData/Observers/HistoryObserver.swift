import RootstockSupport

/// Counts the arrivals of matching saves, from any context or process. Observe ``eventCounter``, then fetch the history.
public final class HistoryObserver: Observable, @unchecked Sendable {
    // `progress` is the only mutable state.
    private struct Progress {
        var count = 0
        /// The last transaction that was looked at, by store identifier.
        var positions: [String: Int64] = [:]
    }

    /// The container whose stores are observed.
    public let modelContainer: ModelContainer
    /// The models that a save must touch to count. Empty means any.
    public let observedModels: [any PersistentModel.Type]
    /// The authors whose saves count. Empty means any.
    public let authors: Set<String>
    private let progress = Guarded(Progress())
    private let registrar = ObservationRegistrar()

    /// Starts observing, after the given tokens by store identifier, or else from now.
    public init(
        historyTokens: [String: any HistoryToken]? = nil, observedModels: [any PersistentModel.Type] = [],
        authors: Set<String> = [], modelContainer: ModelContainer, isolation: isolated (any Actor)? = #isolation
    ) throws {
        self.modelContainer = modelContainer
        self.observedModels = observedModels
        self.authors = authors
        for store in modelContainer.core.stores {
            let given = (historyTokens?[store.identifier] as? DefaultHistoryToken)?.tokenValue?[store.identifier]
            let position = try given ?? store.read(ChangeLog.latestTransaction)
            progress.withValue { $0.positions[store.identifier] = position }
        }
        modelContainer.core.historyObservers.withValue { $0 = $0.filter(\.isAlive) + [Weak(self)] }
        for store in modelContainer.core.stores { try look(at: store) }
    }

    /// How often matching transactions have arrived. Several at once may count as one.
    public var eventCounter: Int {
        registrar.access()
        return progress.withValue { $0.count }
    }

    func look(at store: Store) throws {
        let position = progress.withValue { $0.positions[store.identifier] ?? 0 }
        let arrived = try store.transactions(from: min(position, .max - 1) + 1)
        let lastMatch = arrived.last(where: matches)?.id ?? 0
        let didCount = progress.withValue { progress in
            let seen = progress.positions[store.identifier] ?? 0
            progress.positions[store.identifier] = max(seen, arrived.last?.id ?? 0)
            if lastMatch > seen { progress.count += 1 }
            return lastMatch > seen
        }
        if didCount { registrar.announce() }
    }

    private func matches(_ transaction: DefaultHistoryTransaction) -> Bool {
        guard authors.isEmpty || transaction.author.map(authors.contains) == true else { return false }
        guard !observedModels.isEmpty else { return true }
        let changes = ChangeSet(decoding: transaction.encodedChanges, in: transaction.store)
        return changes.isTotal
            || changes.changes.contains { change in
                observedModels.contains { change.entity.type.isKind(of: $0._$$type) }
            }
    }
}
