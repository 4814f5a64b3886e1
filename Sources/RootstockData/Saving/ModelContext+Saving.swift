import RootstockSQLite

extension ModelContext {
    /// Posted at the start of every save, with the context as its object.
    public static let willSave = Notification.Name("ModelContextWillSave")
    /// Posted after a save that wrote something, with the context as its object. See ``NotificationKey``.
    public static let didSave = Notification.Name("ModelContextDidSave")

    /// The keys, by raw value, of ``didSave``'s `userInfo`.
    public enum NotificationKey: String, Sendable {
        /// The `[PersistentIdentifier]` of the inserted models.
        case insertedIdentifiers = "inserted"
        /// The `[PersistentIdentifier]` of the updated models.
        case updatedIdentifiers = "updated"
        /// The `[PersistentIdentifier]` of the deleted models.
        case deletedIdentifiers = "deleted"
        /// Never present, because a save never invalidates models.
        case invalidatedAllIdentifiers = "invalidatedAll"
        /// Never present, because a context always reads the latest data.
        case queryGeneration = "newQueryGeneration"
        /// The history's position after the save, as `[String: any HistoryToken]` by store identifier.
        case historyTokens
    }

    /// Writes every unsaved change, in one transaction for each store.
    ///
    /// If it throws, nothing was written and the changes stay pending. With several stores, a failure of the disk
    /// between two commits can leave only some of them saved.
    public func save() throws {
        try use(followsCascades: false) {
            NotificationCenter.default.post(name: Self.willSave, object: self)
            let report = try graph.settingCascadesAside(writePendingChanges)
            guard !report.changes.isEmpty else { return }
            NotificationCenter.default.post(name: Self.didSave, object: self, userInfo: report.userInfo)
        }
    }

    /// Saves without posting notifications.
    func writePendingChanges() throws -> SaveReport {
        pending.settle()
        if let problem = graph.problem.take() { throw problem }
        var report = SaveReport()
        let stores = graph.core.stores.filter { !pending.isEmpty(in: $0) }
        try save(to: stores[...], report: &report)
        pending.settle()
        if pending.isEmpty { autosave.settle() }
        for store in stores { graph.attempt { try store.mirror?.didSave(self) } }
        return report
    }

    /// Each store's transaction stays open around the next, so that an invalid change in any leaves all unchanged.
    private func save(to stores: ArraySlice<Store>, report: inout SaveReport) throws {
        guard let store = stores.first else { return }
        try store.mirror?.willSave(self)
        let save = Save(context: self, store: store)
        var transaction: Int64?
        do {
            try store.write(from: graph, author: author) { connection in
                graph.merge()
                try save.write(on: connection)
                try self.save(to: stores.dropFirst(), report: &report)
                return save.allChanges
            } committed: {
                transaction = $0
                save.finish()
            }
        } catch {
            save.abandon()
            throw error
        }
        report.changes += save.allChanges.changes
        report.tokens[store.identifier] =
            store.mirror.map(\.lastHistoryToken) ?? transaction.map { DefaultHistoryToken($0, in: store.identifier) }
    }

    /// Deletes every model that matches a predicate, by the delete rules, without loading them.
    ///
    /// It acts on the store at once. Inside ``transaction(block:)``, or while the context has unsaved changes to
    /// relationships, which decide what the rules reach, it marks the models as ``delete(_:)`` does, for the next save.
    public func delete<T: PersistentModel>(
        model: T.Type, where predicate: Predicate<T>? = nil, includeSubclasses: Bool = true
    ) throws {
        try use {
            func fetch() throws -> Fetch<T> {
                try Fetch(FetchDescriptor(predicate: predicate), in: self, includesSubclasses: includeSubclasses)
            }
            pending.settle()
            if pending.involvesLinks || transactionDepth > 0 {
                for model in try fetch().models() { graph.delete(model._$record) }
                return
            }
            let entity = try graph.core.requireEntity(for: T._$$type)
            let deletion = Deletion(store: entity.store, graph: graph)
            var items: [FetchedItem] = []
            // A custom store refreshes its cache for a fetch, which cannot happen inside the transaction.
            let mirrored = try entity.store.mirror.map { _ in try fetch().items() }
            try entity.store.write(from: graph, author: author) { connection in
                items = try mirrored ?? fetch().items()
                try deletion.add(KeySet(items.compactMap(\.key)), of: entity, on: connection)
                try deletion.run(on: connection)
                try CountCheck(store: entity.store, connection: connection).check(deletion.changes)
                return ChangeSet(store: entity.store, changes: deletion.changes)
            } committed: { _ in
                deletion.finish()
                for case .unsaved(let record) in items { graph.discard(record) }
            }
        }
    }
}
