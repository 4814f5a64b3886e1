extension PredicateNode {
    /// New values for constants that name a model as the fetching context would not: temporary identifiers of
    /// models that have since been saved, and other contexts' instances.
    func localReferences(in graph: ModelGraph) throws -> [Known] {
        guard case .constant(let value) = form else {
            return try children.flatMap { try $0.localReferences(in: graph) }
        }
        func saved(_ identifier: PersistentIdentifier) -> PersistentIdentifier {
            guard case .temporary(let token) = identifier.id.key else { return identifier }
            return graph.core.savedTokens.withValue { $0[token] } ?? identifier
        }
        func local(_ model: any PersistentModel) throws -> any PersistentModel {
            let record = model._$record.current
            guard record.graph !== graph, record.graph?.core === graph.core, record.has(.stored) else {
                return record.model
            }
            return try graph.record(record.key, of: record.type)?.model ?? model
        }
        // The type is tested first, because casting a collection tests each of its elements.
        let replacement: Any? =
            switch wrappedType(of: type) ?? type {
            case is PersistentIdentifier.Type: (value as? PersistentIdentifier).map(saved)
            case is [PersistentIdentifier].Type: (value as? [PersistentIdentifier])?.map(saved)
            case is Set<PersistentIdentifier>.Type: (value as? Set<PersistentIdentifier>).map { Set($0.map(saved)) }
            case is any PersistentModel.Type: try (value as? any PersistentModel).map(local)
            case is any RelationshipCollection.Type: try (value as? [any PersistentModel])?.map(local)
            default: nil
            }
        return replacement.map { [(self, $0)] } ?? []
    }
}
