import RootstockSupport

// An app that makes its engine both on first use and in a task can make two. Its delegate then adds zones to the second,
// while a caller still holds the first, whose records need those zones.
extension CKSyncEngine {
    struct Link {
        weak var engine: CKSyncEngine?
        weak var delegate: (any CKSyncEngineDelegate)?
    }

    private static let newest = Guarded<[Link]>([])

    func replaceEarlierEngine(of delegate: any CKSyncEngineDelegate) {
        let earlier = Self.newest.withValue { links in
            links.removeAll { $0.delegate == nil || $0.engine == nil }
            defer { links.append(Link(engine: self, delegate: delegate)) }
            return links.filter { $0.delegate === delegate }.compactMap(\.engine)
        }
        for engine in earlier
        where engine.subscriptionID == subscriptionID && engine.database.connection === database.connection {
            engine.replacement.withValue { $0.engine = self }
        }
    }

    func letReplacementSend(_ options: SendChangesOptions) async throws {
        // The delegate may make the second engine, or add to it, when it learns of the account.
        if !knowsUser { try await perform { try await self.requireAccount() } }
        // The delegate learns of what fails there, and this engine has changes of its own to send.
        try? await replacement.current.engine?.sendChanges(options)
    }
}
