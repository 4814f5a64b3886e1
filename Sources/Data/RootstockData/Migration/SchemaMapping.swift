import RootstockSQLite

/// Pairs each model and property of a store's new schema with the one that it continues in the old.
package struct SchemaMapping {
    /// The classes of the program that migrates, which may be few or none, in the old schema and in the new.
    let before: SchemaMatch
    let after: SchemaMatch
    /// What the keys of an old table's rows get added, by the old table and then the new one.
    private var keyOffsets: [String: [String: KeyMove]] = [:]

    var old: StoredSchema { before.schema }
    var new: StoredSchema { after.schema }
    var types: [_ModelType] { after.types }

    package init(from old: StoredSchema, to new: StoredSchema, types: [_ModelType]) {
        before = SchemaMatch(types, in: old)
        after = SchemaMatch(types, in: new)
    }

    var removedModels: [StoredModel] { old.models.filter { successor(of: $0) == nil } }

    func predecessor(of model: StoredModel) -> StoredModel? {
        after.type(for: model).map(before.model) ?? old.model(named: model.name)
    }

    func successor(of model: StoredModel) -> StoredModel? {
        before.type(for: model).map(after.model) ?? new.model(named: model.name)
    }

    /// The old attribute that an attribute of `model`, its own or inherited, takes its values from.
    func predecessor(of attribute: StoredAttribute, in model: StoredModel) -> StoredAttribute? {
        let name = oldName(of: attribute.name, in: model)
        return predecessor(of: model).flatMap { old.attributes(of: $0).first { $0.name == name } }
    }

    /// The old relationships that one declared by `model` takes its links from. Several, if it moved to a superclass.
    func predecessors(of relationship: StoredRelationship, in model: StoredModel) -> [StoredRelationship] {
        guard let destination = new.model(named: relationship.destination) else { return [] }
        let oldDestinations = Set(new.family(of: destination).compactMap(predecessor).map(\.table))
        var found: [StoredRelationship] = []
        for heir in new.family(of: model) {
            let name = oldName(of: relationship.name, in: heir)
            guard let match = predecessor(of: heir).flatMap({ old.relationships(of: $0).first { $0.name == name } }),
                !found.contains(match), oldDestinations.contains(old.destinationTable(of: match))
            else { continue }
            found.append(match)
        }
        return found
    }

    /// The new name of each of an old model's properties that stays.
    func newNames(in model: StoredModel) -> [String: String] {
        guard let successor = successor(of: model) else { return [:] }
        let names = new.attributes(of: successor).map(\.name) + new.relationships(of: successor).map(\.name)
        return names.reduce(into: [:]) { newNames, name in
            if let former = oldName(of: name, in: successor) { newNames[former] = name }
        }
    }

    private func oldName(of name: String, in model: StoredModel) -> String? {
        guard let predecessor = predecessor(of: model) else { return nil }
        guard let property = after.property(storedAs: name, in: model) else {
            // What a subclass's property is renamed to, its hidden siblings have too.
            let former = (new.attributes(of: model).map { $0 as any Renamable } + new.relationships(of: model)).first {
                $0.name == name
            }
            let present = Set(
                old.attributes(of: predecessor).map(\.name) + old.relationships(of: predecessor).map(\.name))
            return ([name] + (former?.formerNames ?? []).reversed()).first {
                present.contains($0) && before.property(storedAs: $0, in: predecessor) == nil
            }
        }
        return before.storedName(of: property, in: predecessor)
    }

    // MARK: Keys

    /// Gives the rows of tables that become one keys of their own. The new keys lie above all the old, so that an
    /// identifier from before still names one row only.
    mutating func separateKeys(on connection: Connection) throws {
        for (table, models) in Dictionary(grouping: new.models, by: \.table) {
            let sources = Set(models.compactMap(predecessor).map(\.table)).sorted {
                ($0 == table ? "" : $0) < ($1 == table ? "" : $1)
            }
            guard sources.count > 1 else { continue }
            let lastKeys = try sources.map { ($0, try connection.lastKey(in: $0)) }.filter { $1 > 0 }
            var offset = lastKeys.map(\.1).max() ?? 0
            for (source, last) in lastKeys.dropFirst() {
                keyOffsets[source, default: [:]][table] = KeyMove(last: last, offset: offset)
                let (next, overflows) = offset.addingReportingOverflow(last)
                guard !overflows else {
                    throw MigrationProblem("The keys of \(source) are too high to share \(table). Lower its _id.")
                }
                offset = next
            }
        }
    }

    /// How the keys of a new model's rows differ from the old ones, if they do.
    func keyMove(of model: StoredModel) -> KeyMove? {
        predecessor(of: model).flatMap { keyOffsets[$0.table]?[model.table] }
    }

    func keyOffset(from oldTable: String, to table: String) -> Int64 { keyOffsets[oldTable]?[table]?.offset ?? 0 }

    // MARK: Effects

    /// The first thing that a program which has the store open would no longer find where it was.
    var firstMoved: String? {
        for model in old.models {
            guard let successor = successor(of: model), successor.table == model.table, keyMove(of: successor) == nil
            else { return model.name }
            let names = newNames(in: model)
            let (attributes, relationships) = (new.attributes(of: successor), new.relationships(of: successor))
            let attribute = model.attributes.first { old in
                attributes.first { $0.name == names[old.name] }?.placement != old.placement
            }
            let relationship = model.relationships.first { old in
                relationships.first { $0.name == names[old.name] }?.link != old.link
            }
            if let name = attribute?.name ?? relationship?.name { return "\(model.name).\(name)" }
        }
        return nil
    }

    /// Names what the old store holds and the new schema has no place for.
    package func losses(on connection: Connection) throws -> [String] {
        func exists(_ table: String, where condition: SQL) throws -> Bool {
            try connection.integer("SELECT EXISTS (SELECT 1 FROM \(name: table) WHERE \(condition))") == 1
        }
        var losses = try removedModels.filter { try exists($0.table, where: SQL(text: old.rowCondition(for: [$0]))) }
            .map(\.name)
        let keptLinks = keptLinks
        for model in new.models {
            guard let source = predecessor(of: model) else { continue }
            // Unless its fields are mixed, a struct that has lost a field loses its values.
            let kept = new.attributes(of: model).compactMap { attribute in
                predecessor(of: attribute, in: model).flatMap {
                    attribute.hasMixedFields == true || $0.isGuessed == true
                        || $0.fieldPaths.isSubset(of: attribute.fieldPaths) ? $0 : nil
                }
            }
            for attribute in old.attributes(of: source) where !kept.contains(attribute) {
                let condition: SQL = "\(raw: old.rowCondition(for: [source])) AND \(name: attribute.column) NOT NULL"
                if try exists(source.table, where: condition) { losses.append("\(source.name).\(attribute.name)") }
            }
            for relationship in source.relationships {
                let link = relationship.link
                let destination = old.model(named: relationship.destination) ?? source
                let admitted = keptLinks.filter { $0.relationship == relationship }.flatMap(\.targets)
                let lost = old.family(of: destination).filter { !admitted.contains($0.name) }
                // Links to a model that goes are part of its loss, unless they go with their relationship.
                guard admitted.isEmpty || lost.contains(where: { successor(of: $0) != nil }) else { continue }
                let targets: SQL =
                    "SELECT _id FROM \(name: destination.table) WHERE \(raw: old.rowCondition(for: lost))"
                if try exists(
                    link.table, where: "\(name: link.source) NOT NULL AND \(name: link.target) IN (\(targets))")
                {
                    losses.append("\(source.name).\(relationship.name)")
                }
            }
        }
        return losses
    }

    /// The old relationships whose links stay, by either side, with the old models that those may lead to.
    private var keptLinks: [(relationship: StoredRelationship, targets: [String])] {
        func oldFamily(_ model: StoredModel?) -> [String] {
            model.map(new.family)?.compactMap(predecessor).map(\.name) ?? []
        }
        return new.models.flatMap { model in
            model.relationships.flatMap { relationship in
                predecessors(of: relationship, in: model).flatMap { former in
                    [(former, oldFamily(new.model(named: relationship.destination)))]
                        + (old.inverse(of: former).map { [($0, oldFamily(model))] } ?? [])
                }
            }
        }
    }
}
