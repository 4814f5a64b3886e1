/// What `didSave` tells.
struct SaveReport {
    var changes: [Change] = []
    var tokens: [String: any HistoryToken] = [:]

    /// Made once, because wrapping a string takes several casts. Nothing changes them.
    private nonisolated(unsafe) static let keys = (
        inserted: key(.insertedIdentifiers), updated: key(.updatedIdentifiers), deleted: key(.deletedIdentifiers),
        tokens: key(.historyTokens)
    )

    private static func key(_ key: ModelContext.NotificationKey) -> AnyHashable { key.rawValue }

    var userInfo: [AnyHashable: Any] {
        func identifiers(_ kind: Change.Kind) -> [PersistentIdentifier] {
            let changes = changes.filter { $0.kind == kind }
            var identifiers: [PersistentIdentifier] = []
            identifiers.reserveCapacity(changes.reduce(0) { $0 + $1.keys.count })
            for change in changes { change.entity.appendIdentifiers(for: change.keys, to: &identifiers) }
            return identifiers
        }
        // A row can be updated both by an edit and by a delete rule.
        var seen: Set<PersistentIdentifier> = []
        var updated = identifiers(.update)
        if changes.count(where: { $0.kind == .update }) > 1 { updated.removeAll { !seen.insert($0).inserted } }
        return [
            Self.keys.inserted: identifiers(.insert),
            Self.keys.updated: updated,
            Self.keys.deleted: identifiers(.delete),
            Self.keys.tokens: tokens,
        ]
    }
}
