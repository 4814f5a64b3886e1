extension ModelContext {
    /// The model that an identifier names, loaded if need be.
    ///
    /// If there is no such model, the result is an empty one whose `modelContext` is nil.
    public func model(for persistentModelID: PersistentIdentifier) -> any PersistentModel {
        use {
            if let record = graph.attemptReading({ try record(for: persistentModelID, loads: true) }) ?? nil {
                return record.model
            }
            let entity = graph.core.entity(calledAt: persistentModelID)
            if let entity, let key = entity.key(for: persistentModelID) {
                return graph.standIn(for: key, of: entity).model
            }
            let standIn = (entity?.type ?? MissingModel._$$type).makeBlank()
            standIn.flags = .gone
            return standIn.model
        }
    }

    /// The model that an identifier names, if this context has it in memory.
    public func registeredModel<T: PersistentModel>(for persistentModelID: PersistentIdentifier) -> T? {
        use { (try? record(for: persistentModelID, loads: false)).flatMap { $0.has(.gone) ? nil : $0.object as? T } }
    }

    /// The model that an identifier names, or nil if it does not exist, is deleted or is of another class.
    ///
    /// ```swift
    /// for id in try context.fetchIdentifiers(FetchDescriptor<Book>()) {
    ///     guard let book: Book = try context.existingModel(for: id) else { continue }
    ///     print(book.title)
    /// }
    /// ```
    public func existingModel<T: PersistentModel>(for persistentModelID: PersistentIdentifier) throws -> T? {
        try use {
            try record(for: persistentModelID, loads: true).flatMap {
                $0.has([.gone, .deleted]) ? nil : $0.object as? T
            }
        }
    }

    func record(for identifier: PersistentIdentifier, loads: Bool) throws -> _Record? {
        var identifier = identifier
        if case .temporary(let token) = identifier.id.key {
            guard let saved = graph.core.savedTokens.withValue({ $0[token] }) else {
                return (pending.inserted + pending.merged).last { $0.existingExtras?.token == token }?.current
            }
            identifier = saved
        }
        guard let entity = graph.core.entity(calledAt: identifier) else { return nil }
        if loads, entity.key(for: identifier) == nil { try entity.store.mirror?.loadAll(of: entity, for: self) }
        guard let key = entity.key(for: identifier) else { return nil }
        guard loads else { return graph.loadedRecord(key, of: entity.type)?.current }
        try catchUp(with: entity.store)
        return try graph.record(key, of: entity.type)?.current
    }

    /// Merges everything that was saved before now, by any context or process.
    func catchUp(with store: Store) throws {
        try store.catchUp()
        graph.merge()
    }
}

/// What `model(for:)` returns for an identifier whose class the container does not have.
@Model
private final class MissingModel {
    init() {}
}
