/// Following cascades in memory, and putting that off for large ones.
///
/// A save applies the delete rules in SQL, whatever is loaded, and loading a model costs more than deleting its row.
/// So a context that only deletes leaves a large cascade alone. Any other use of it or its models follows that first.
extension ModelGraph {
    /// So many deleted models are loaded in any case, so that their owners can still list them after the save.
    private static let loadedCascadeLimit = 1_000

    /// The models that deleting one takes with it, unless they are left for later.
    func cascade(from record: _Record, by relationship: RelationshipProperty, mayPostpone: Bool) -> [_Record] {
        guard mayPostpone, let pending = context?.pending, canPostpone(relationship, of: record, pending: pending)
        else { return record.targets(of: relationship) }
        pending.postponedCascades.append((record, relationship))
        hasPostponedCascades = true
        return []
    }

    @inline(__always)
    func followPostponedCascades() {
        guard hasPostponedCascades else { return }
        for (record, relationship) in takePostponedCascades() where record.has(.deleted) {
            for target in record.targets(of: relationship) { delete(target) }
        }
    }

    /// Runs a save, which needs no cascade followed unless it fails.
    func settingCascadesAside<Result>(_ save: () throws -> Result) rethrows -> Result {
        guard hasPostponedCascades else { return try save() }
        let postponed = takePostponedCascades()
        do {
            return try save()
        } catch {
            context?.pending.postponedCascades += postponed
            hasPostponedCascades = true
            throw error
        }
    }

    private func takePostponedCascades() -> [PendingChanges.Link] {
        hasPostponedCascades = false
        return context.map { exchange(&$0.pending.postponedCascades, with: []) } ?? []
    }

    private func canPostpone(_ relationship: RelationshipProperty, of record: _Record, pending: PendingChanges) -> Bool
    {
        guard relationship.isToMany, record.toMany(relationship).pointee.list == nil, record.has(.stored),
            pending.inserted.isEmpty, pending.changed.isEmpty, !recordsUndo,
            listeners.allSatisfy({ $0.object == nil }), let entity = core.entity(for: record.type),
            entity.store.mirror == nil
        else { return false }
        let room = Int64(Self.loadedCascadeLimit - pending.deleted.count)
        guard room > 0, !hasPostponedCascades else { return true }
        let link = entity.link(of: relationship)
        let beyondRoom = try? entity.store.read {
            try $0.integer(
                "SELECT 1 FROM \(name: link.table) WHERE \(name: link.source) = \(record.key) LIMIT 1 OFFSET \(room)")
        }
        return beyondRoom == 1
    }
}
