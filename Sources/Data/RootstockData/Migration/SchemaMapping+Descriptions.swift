extension SchemaMapping {
    /// A sentence for each change to the models, the properties and their rules.
    package var descriptions: [String] {
        removedModels.map { "Drops \($0.name)." } + new.models.flatMap(descriptions)
    }

    private func descriptions(of model: StoredModel) -> [String] {
        guard let former = predecessor(of: model) else { return ["Adds \(model.name)."] }
        let names = newNames(in: former)
        var lines = former.name == model.name ? [] : ["Renames \(former.name) to \(model.name)."]
        if old.model(named: former.parent).flatMap(successor)?.name != model.parent {
            lines.append("Makes \(model.name) \(model.parent.map { "a subclass of \($0)" } ?? "a class of its own").")
        }
        let oldTypes = Self.types(old.attributes(of: former), old.relationships(of: former))
        for (name, type) in Self.types(model.attributes, model.relationships).sorted(by: <) {
            let path = "\(model.name).\(name)"
            guard let oldName = names.first(where: { $1 == name })?.key else {
                lines.append("Adds \(path).")
                continue
            }
            if oldName != name { lines.append("Renames \(model.name).\(oldName) to \(name).") }
            if let oldType = oldTypes[oldName], oldType != type {
                lines.append("Changes \(path) from \(oldType) to \(type).")
            }
        }
        let dropped = Self.types(former.attributes, former.relationships).keys.filter { names[$0] == nil }
        lines += dropped.sorted().map { "Drops \(model.name).\($0)." }
        if (former.uniqueKeys, former.indexes, former.searchColumns) != (
            model.uniqueKeys, model.indexes, model.searchColumns
        ) {
            lines.append("Changes the unique keys or indexes of \(model.name).")
        }
        return lines
    }

    /// The type of each property, by its name.
    private static func types(_ attributes: [StoredAttribute], _ relationships: [StoredRelationship]) -> [String:
        String]
    {
        let types =
            attributes.map {
                ($0.name, $0.type + ($0.isOptional ? "?" : "") + ($0.isExternal ? ", stored externally" : ""))
            }
            + relationships.map {
                ($0.name, ($0.isToMany ? "[\($0.destination)]" : $0.destination) + ($0.isOptional ? "?" : ""))
            }
        return Dictionary(types) { first, _ in first }
    }
}
