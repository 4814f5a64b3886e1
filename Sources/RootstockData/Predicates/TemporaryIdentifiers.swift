extension PredicateNode {
    /// New values for the constants that hold temporary identifiers of models that have since been saved.
    func savedIdentifiers(in store: Store) -> [Known] {
        guard case .constant(let value) = form else { return children.flatMap { $0.savedIdentifiers(in: store) } }
        func saved(_ identifier: PersistentIdentifier) -> PersistentIdentifier {
            guard case .temporary(let token) = identifier.id.key else { return identifier }
            return store.core?.savedTokens.withValue { $0[token] } ?? identifier
        }
        // The type is tested first, because casting a collection tests each of its elements.
        let replacement: Any? =
            switch wrappedType(of: type) ?? type {
            case is PersistentIdentifier.Type: (value as? PersistentIdentifier).map(saved)
            case is [PersistentIdentifier].Type: (value as? [PersistentIdentifier])?.map(saved)
            case is Set<PersistentIdentifier>.Type: (value as? Set<PersistentIdentifier>).map { Set($0.map(saved)) }
            default: nil
            }
        return replacement.map { [(self, $0)] } ?? []
    }
}
