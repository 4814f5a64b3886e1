/// What `didSave` tells.
struct SaveReport {
    var changes: [Change] = []
    var tokens: [String: any HistoryToken] = [:]

    var userInfo: [AnyHashable: Any] {
        func identifiers(_ kind: Change.Kind) -> [PersistentIdentifier] {
            changes.filter { $0.kind == kind }.flatMap { change in change.keys.map { change.entity.identifier(for: $0) }
            }
        }
        // A row can be updated both by an edit and by a delete rule.
        var seen: Set<PersistentIdentifier> = []
        let updateCount = changes.count { $0.kind == .update }
        return [
            ModelContext.NotificationKey.insertedIdentifiers.rawValue: identifiers(.insert),
            ModelContext.NotificationKey.updatedIdentifiers.rawValue: identifiers(.update).filter {
                updateCount < 2 || seen.insert($0).inserted
            },
            ModelContext.NotificationKey.deletedIdentifiers.rawValue: identifiers(.delete),
            ModelContext.NotificationKey.historyTokens.rawValue: tokens,
        ]
    }
}
