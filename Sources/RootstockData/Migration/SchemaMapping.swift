import RootstockSQLite

/// Pairs each model and property of a new schema with the one that it continues in the old.
struct SchemaMapping {
    let old: StoredSchema
    let new: StoredSchema
    let types: [_ModelType]
    private(set) var inferredRenames: [(old: String, new: String)] = []
    /// By the new model's name.
    private var predecessors: [String: StoredModel] = [:]

    init(from old: StoredSchema, to step: SchemaStep) {
        (self.old, new, types) = (old, step.stored, step.types)
        for type in types {
            let renamed = new.model(named: type.originalName) == nil ? old.model(named: type.originalName) : nil
            predecessors[type.name] = old.model(named: type.name) ?? renamed
        }
        inferRenamedModels()
    }

    var removedModels: [StoredModel] { old.models.filter { !predecessors.values.contains($0) } }

    func predecessor(of model: StoredModel) -> StoredModel? { predecessors[model.name] }

    func property(named name: String, of model: StoredModel) -> Property? {
        types.first { $0.name == model.name }?.property(named: name)
    }

    /// The old attribute that an attribute of `model`, its own or inherited, takes its values from.
    func predecessor(of attribute: StoredAttribute, in model: StoredModel) -> StoredAttribute? {
        guard let candidates = predecessor(of: model).map(old.attributes) else { return nil }
        return names(for: attribute.name, in: model, among: candidates.map(\.name)).lazy
            .compactMap { name in candidates.first { $0.name == name } }.first
    }

    /// The old relationships that one declared by `model` takes its links from. Several, if it moved to a superclass.
    func predecessors(of relationship: StoredRelationship, in model: StoredModel) -> [StoredRelationship] {
        guard let destination = new.model(named: relationship.destination) else { return [] }
        let oldDestinations = Set(new.family(of: destination).compactMap(predecessor).map(\.table))
        var found: [StoredRelationship] = []
        for candidates in new.family(of: model).compactMap(predecessor).map({
            old.lineage(of: $0).flatMap(\.relationships)
        }) {
            let match = names(for: relationship.name, in: model, among: candidates.map(\.name)).lazy
                .compactMap { name in candidates.first { $0.name == name } }.first
            guard let match, !found.contains(match),
                old.model(named: match.destination).map({ oldDestinations.contains($0.table) }) == true
            else { continue }
            found.append(match)
        }
        return found
    }

    /// Names what the old store holds and the new schema has no place for.
    func losses(on connection: Connection) throws -> [String] {
        func exists(_ table: String, where condition: String) throws -> Bool {
            try connection.integer("SELECT EXISTS (SELECT 1 FROM \(name: table) WHERE \(raw: condition))") == 1
        }
        var losses = try removedModels.filter { try exists($0.table, where: old.rowCondition(for: [$0])) }.map(\.name)
        let keptLinks = new.models.flatMap { model in model.relationships.flatMap { predecessors(of: $0, in: model) } }
        for model in new.models {
            guard let source = predecessor(of: model) else { continue }
            // A struct that has lost a field loses that field's values as its rows are saved again.
            let kept = new.attributes(of: model).compactMap { attribute in
                predecessor(of: attribute, in: model).flatMap {
                    $0.fieldNames.isSubset(of: attribute.fieldNames) ? $0 : nil
                }
            }
            for attribute in old.attributes(of: source) where !kept.contains(attribute) {
                let condition = "\(old.rowCondition(for: [source])) AND \(SQL.quote(attribute.column)) NOT NULL"
                if try exists(source.table, where: condition) { losses.append("\(source.name).\(attribute.name)") }
            }
            for relationship in source.relationships
            where !keptLinks.contains(relationship) && old.inverse(of: relationship).map(keptLinks.contains) != true {
                let link = relationship.link
                let condition = "\(SQL.quote(link.source)) NOT NULL AND \(SQL.quote(link.target)) NOT NULL"
                if try exists(link.table, where: condition) { losses.append("\(source.name).\(relationship.name)") }
            }
        }
        return losses
    }

    /// The old names to look for, best first. `originalName` stays in an app's source long after its migration,
    /// so it counts only until the store has the new name, and one old property never feeds two new ones.
    private func names(for name: String, in model: StoredModel, among oldNames: [String]) -> [String] {
        guard let type = types.first(where: { $0.name == model.name }) else { return [name] }
        let isTaken = type.properties.contains { $0.originalName == name && !oldNames.contains($0.name) }
        return [isTaken ? nil : name, type.property(named: name)?.originalName].compactMap { $0 }
    }

    /// A model that disappears while one with exactly its attributes appears has been renamed.
    private mutating func inferRenamedModels() {
        let added = new.models.filter { predecessors[$0.name] == nil }
        let removed = removedModels
        func matches(_ model: StoredModel, _ candidate: StoredModel) -> Bool {
            let attributes = new.attributes(of: model)
            let oldAttributes = old.attributes(of: candidate)
            return !attributes.isEmpty && attributes.count == oldAttributes.count
                && attributes.allSatisfy { attribute in
                    let names = names(for: attribute.name, in: model, among: oldAttributes.map(\.name))
                    return oldAttributes.contains { names.contains($0.name) && $0.encoding == attribute.encoding }
                }
        }
        for model in added {
            let candidates = removed.filter { matches(model, $0) }
            guard let only = candidates.first, candidates.count == 1, added.count(where: { matches($0, only) }) == 1
            else { continue }
            predecessors[model.name] = only
            inferredRenames.append((only.name, model.name))
        }
    }
}

extension StoredAttribute {
    /// The names of the fields in the signature of a struct.
    fileprivate var fieldNames: Set<Substring> {
        Set(type.split(separator: ":").dropLast().compactMap { $0.split { " {".contains($0) }.last })
    }
}
