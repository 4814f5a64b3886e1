import RootstockData
import RootstockSQLite
import RootstockSupport
import RootstockWire

/// One store's copy of a zone. Each step of sync is one transaction on it, so a crash between any two loses nothing.
final class Replica: @unchecked Sendable {
    // The store is thread-safe, and a lock guards the layout.
    let store: MirroredStore
    let dependencies: SyncDependencies
    private let siblings: [MirroredStore]
    private let lastLayout: Guarded<CloudLayout>
    private let queue = DispatchQueue(label: "Rootstock.Sync")

    init(_ store: MirroredStore, siblings: [MirroredStore] = [], dependencies: SyncDependencies = SyncDependencies()) {
        self.store = store
        self.dependencies = dependencies
        self.siblings = siblings
        lastLayout = Guarded(CloudLayout(store.schema, siblings: siblings))
    }

    /// For use outside a transaction.
    var layout: CloudLayout { layout(of: store.schema) }

    private func layout(of schema: MirroredSchema) -> CloudLayout {
        lastLayout.withValue { layout in
            if layout.schema !== schema { layout = CloudLayout(schema, siblings: siblings) }
            return layout
        }
    }

    /// Runs `body` on the records, after they have taken in every save. Then makes the rows show them.
    func update<Result>(_ body: (Ledger) throws -> Result) throws -> Result {
        let result = try store.write { rows in
            let ledger = try caughtUpLedger(on: rows)
            let result = try body(ledger)
            try Projection(ledger).run()
            try ledger.saveState()
            try Invariants.check(ledger.brokenInvariants())
            try dependencies.checkpoint()
            return result
        }
        try dependencies.checkpoint()
        return result
    }

    /// The records, once they have taken in every save.
    func caughtUpLedger(on rows: MirrorTransaction) throws -> Ledger {
        let layout = layout(of: rows.schema)
        if let clash = layout.clash { throw clash }
        try SyncTables.createIfMissing(on: rows.connection)
        let stored = try SyncState.read(from: rows.connection)
        let identity = try rows.fileIdentity()
        let ledger = Ledger(rows: rows, layout: layout, state: stored ?? newState(identity), dependencies: dependencies)
        ledger.savedState = stored
        try adapt(ledger, toFile: identity)
        try Staging(ledger).run()
        try Projection(ledger).run()
        return ledger
    }

    /// Runs `body` on the records as they are. Nil if the store has none yet.
    func read<Result>(_ body: (Ledger) throws -> Result) throws -> Result? {
        try store.read { rows in
            guard try SyncTables.exist(on: rows.connection), let state = try SyncState.read(from: rows.connection)
            else { return nil }
            return try body(
                Ledger(rows: rows, layout: layout(of: rows.schema), state: state, dependencies: dependencies))
        }
    }

    /// Like ``update(_:)``, without holding up a thread of Swift's tasks while it waits for the store.
    func updateInBackground<Result: Sendable>(_ body: @escaping @Sendable (Ledger) throws -> Result) async throws
        -> Result
    {
        try await withCheckedThrowingContinuation { continuation in
            queue.async { continuation.resume(with: Swift.Result { try self.update(body) }) }
        }
    }

    private func newState(_ identity: String) -> SyncState {
        SyncState(
            device: dependencies.random(), fileIdentity: identity, generation: dependencies.random(),
            layout: layout.fingerprint, reader: layout.reader,
            siblingTypes: layout.siblingTypes)
    }

    /// A copy of a store is another device. It reconciles, so that what has been deleted since a backup was made can be
    /// restored, and so does a store that needs records which it has passed over.
    private func adapt(_ ledger: Ledger, toFile identity: String) throws {
        let isCopy = ledger.state.fileIdentity != identity
        if isCopy { ledger.state.device = dependencies.random() }
        if isCopy || !ledger.state.siblingTypes.isSubset(of: ledger.layout.siblingTypes) {
            try ledger.beginReconciliation(generation: dependencies.random())
        }
        ledger.state.fileIdentity = identity
        ledger.state.siblingTypes = ledger.layout.siblingTypes
    }
}
