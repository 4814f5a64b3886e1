import RootstockSupport

extension ModelGraph {
    /// What is wrong with the identity maps and the link lists of the loaded models. See `Invariants`.
    var brokenInvariants: [String] {
        let maps = Set(core.stores.flatMap(\.entities).map(\.type.root.index)).compactMap { identityMaps[$0] }
        let unsaved = (context?.pending).map { $0.inserted + $0.changed + $0.deleted } ?? []
        guard sharedLock.withLock({ maps.reduce(unsaved.count) { $0 + $1.count } }) <= Invariants.sizeLimit else {
            return []
        }
        var mapped: [_Record] = []
        var broken = sharedLock.withLock { maps.flatMap { $0.brokenInvariants(keeping: &mapped) } }
        for record in mapped where record.graph !== self {
            broken.append("\(record.type.name) \(record.key) is listed by a context that it has left")
        }
        let listed = Set(mapped)
        for record in listed.union(unsaved) where record.graph === self && !record.has([.gone, .merged]) {
            let faults =
                identityFaults(of: record, among: listed) + record.type.relationships.flatMap(record.linkFaults)
            broken += faults.map { "\(record.type.name) \(record.key) \($0)" }
        }
        return broken
    }

    private func identityFaults(of record: _Record, among listed: Set<_Record>) -> [String] {
        let rules: KeyValuePairs = [
            "has a row but is not the model of its key": !record.has(.stored) || listed.contains(record),
            "has neither a row nor an insert to come": record.has([.stored, .inserted]),
        ]
        return rules.filter { !$0.value }.map(\.key)
    }
}

extension _Record {
    fileprivate func linkFaults(of relationship: RelationshipProperty) -> [String] {
        guard relationship.isToMany, let list = toMany(relationship).pointee.list else { return [] }
        var broken = list.brokenInvariants
        if let inverse = relationship.inverse, !inverse.isToMany, !list.isUnverified {
            // A stored link may have been changed by a save that is not merged yet, but an unsaved one is this context's.
            let strays = list.presentMembers.filter { member in
                !member.has([.gone, .merged, .rolledBack]) && (!member.has(.stored) || member.isChanged(inverse))
                    && member.toOne(inverse).pointee.target?.current != self
            }
            if !strays.isEmpty { broken.append("has a member whose \(inverse.name) is another") }
        }
        return broken.map { "in \(relationship.name) \($0)" }
    }
}
