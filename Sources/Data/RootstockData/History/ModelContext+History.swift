import RootstockSQLite

extension ModelContext {
    /// The saves that match a descriptor, oldest first unless it sorts them.
    ///
    /// - Throws: ``SwiftDataError/historyTokenExpired`` if the predicate asks for what came after a token, and some
    ///   of that has been removed.
    public func fetchHistory<H: HistoryTransaction>(_ descriptor: HistoryDescriptor<H>) throws -> [H] {
        var found = try historyProviders(of: H.self).flatMap { try $0.fetch(descriptor) }
        if graph.core.stores.count > 1 { found = descriptor.arrange(found.sorted { $0.timestamp < $1.timestamp }) }
        return found
    }

    /// Removes the saves that match a descriptor from the history. The models are not affected.
    public func deleteHistory<H: HistoryTransaction>(_ descriptor: HistoryDescriptor<H>) throws {
        for provider in try historyProviders(of: H.self) { try provider.delete(descriptor) }
    }

    private func historyProviders<H>(of _: H.Type) throws -> [HistorySource<H>] {
        let providers = graph.core.stores.compactMap { store in
            let provider: (any HistoryProviding)? = store.mirror.map(\.history) ?? store
            return provider?.source as? HistorySource<H>
        }
        guard !providers.isEmpty else {
            throw SwiftDataError.invalidTransactionFetchRequest.because(
                "No store of this container keeps a history of \(H.self). The default store's is DefaultHistoryTransaction."
            )
        }
        return providers
    }
}

private struct HistorySource<H: HistoryTransaction> {
    let fetch: (HistoryDescriptor<H>) throws -> [H]
    let delete: (HistoryDescriptor<H>) throws -> Void
}

extension HistoryProviding {
    fileprivate var source: Any { HistorySource(fetch: fetchHistory, delete: deleteHistory) }
}

extension HistoryDescriptor {
    fileprivate func arrange(_ transactions: [TransactionType]) -> [TransactionType] {
        Array(transactions.sorted(using: sortBy).prefix(fetchLimit == 0 ? .max : Int(clamping: fetchLimit)))
    }
}

extension Store: HistoryProviding {
    package static var historyType: DefaultHistoryTransaction.Type { DefaultHistoryTransaction.self }

    package func fetchHistory(_ descriptor: HistoryDescriptor<DefaultHistoryTransaction>) throws
        -> [DefaultHistoryTransaction]
    {
        let start = (descriptor.predicate?.expression as? any TokenBound)?.firstTransaction(in: identifier)
        let found = try matches(of: descriptor, from: start ?? 0)
        // Checked last, so that what is removed during the fetch counts too.
        if let start, try start <= read({ try $0.meta(.lastRemovedTransaction) }) ?? Int64(0) {
            throw SwiftDataError.historyTokenExpired.because(
                "Transactions after the token have been removed from the history of \(name). "
                    + "Fetch the models afresh, or raise the container's historyLimit.")
        }
        return found
    }

    package func deleteHistory(_ descriptor: HistoryDescriptor<DefaultHistoryTransaction>) throws {
        try write { connection in
            let numbers = try matches(of: descriptor, from: 0).map(\.id)
            try connection.execute("DELETE FROM _rootstock_history WHERE id IN \(keys: numbers)")
            try connection.raiseMeta(.lastRemovedTransaction, to: numbers.max() ?? 0)
            return ChangeSet(store: self)
        }
    }

    func transactions(from start: Int64) throws -> [DefaultHistoryTransaction] {
        try read { connection in
            try connection.rows(
                "SELECT id, timestamp, author, program, process, changes FROM _rootstock_history WHERE id >= \(start) ORDER BY id"
            ) { row in
                DefaultHistoryTransaction(
                    transactionIdentifier: row.integer(at: 0),
                    timestamp: Date(column: row.value(at: 1)) ?? .distantPast,
                    author: String(column: row.value(at: 2)), bundleIdentifier: row.text(at: 3),
                    processIdentifier: row.text(at: 4), store: self, encodedChanges: row.value(at: 5))
            }
        }
    }

    private func matches(of descriptor: HistoryDescriptor<DefaultHistoryTransaction>, from start: Int64) throws
        -> [DefaultHistoryTransaction]
    {
        descriptor.arrange(try transactions(from: start).filter { try descriptor.predicate?.evaluate($0) ?? true })
    }
}

/// A predicate's node that may say "after this token".
private protocol TokenBound {
    func firstTransaction(in store: String) -> Int64?
}

extension PredicateExpressions.Conjunction: TokenBound {
    fileprivate func firstTransaction(in store: String) -> Int64? {
        [lhs as? any TokenBound, rhs as? any TokenBound].compactMap { $0?.firstTransaction(in: store) }.max()
    }
}

extension PredicateExpressions.Comparison: TokenBound {
    fileprivate func firstTransaction(in store: String) -> Int64? {
        // Without bindings only the captured side can be evaluated.
        let isGreater = op == .greaterThan || op == .greaterThanOrEqual
        let bound = isGreater ? try? rhs.evaluate(PredicateBindings()) : try? lhs.evaluate(PredicateBindings())
        guard let number = (bound as? DefaultHistoryToken)?.tokenValue?[store], number < .max else { return nil }
        return op == .greaterThan || op == .lessThan ? number + 1 : number
    }
}
