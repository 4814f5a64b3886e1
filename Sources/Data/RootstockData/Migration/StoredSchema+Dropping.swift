/// Taking models and properties out of a schema.
extension StoredSchema {
    /// Each `Model` and `Model.property` that the store has and some classes do not declare.
    package func paths(hiddenFrom types: [_ModelType]) -> [String] {
        let match = SchemaMatch(types, in: self)
        return models.flatMap { model -> [String] in
            // A superclass is in use as long as a known class has properties in it.
            let heirs = family(of: model).filter { match.type(for: $0) != nil }
            guard !heirs.isEmpty else { return [model.name] }
            return (model.attributes.map(\.name) + model.relationships.map(\.name))
                .filter { name in heirs.allSatisfy { match.property(storedAs: name, in: $0) == nil } }
                .map { "\(model.name).\($0)" }
        }
    }

    /// What a stage drops: the models and properties that its first version declares and its second does not.
    func paths(declaredBy former: [_ModelType], butNotBy types: [_ModelType]) -> [String] {
        let (before, after) = (SchemaMatch(former, in: self), SchemaMatch(types, in: self))
        return models.filter { before.type(for: $0) != nil }.flatMap { model -> [String] in
            guard after.type(for: model) != nil else {
                // A subclass that neither version knows keeps its superclass.
                return family(of: model).allSatisfy { before.type(for: $0) != nil } ? [model.name] : []
            }
            return (model.attributes.map(\.name) + model.relationships.map(\.name))
                .filter {
                    before.property(storedAs: $0, in: model) != nil && after.property(storedAs: $0, in: model) == nil
                }
                .map { "\(model.name).\($0)" }
        }
    }

    /// The schema without some models and properties, and without the relationships that lead to those models.
    package func dropping(_ paths: [String]) -> StoredSchema {
        guard !paths.isEmpty else { return self }
        let kept = drafts.filter { !paths.contains($0.name) }.map { draft in
            var draft = draft
            draft.parent = lineage(of: draft).dropFirst().first { !paths.contains($0.name) }?.name
            draft.attributes.removeAll { [name = draft.name] in paths.contains("\(name).\($0.name)") }
            draft.relationships.removeAll { [name = draft.name] in
                paths.contains("\(name).\($0.name)") || paths.contains($0.destination)
            }
            return draft
        }
        return StoredSchema(layingOut: StoredSchema(version: version, models: kept).tidied.models, version: version)
    }

    /// Drafts without what other changes have left without a meaning.
    var tidied: StoredSchema {
        var schema = self
        for (index, model) in models.enumerated() {
            // A property that has moved to a superclass is there alone.
            let inherited = Set(
                lineage(of: model).dropFirst().flatMap { $0.attributes.map(\.name) + $0.relationships.map(\.name) })
            schema.models[index].attributes.removeAll { inherited.contains($0.name) }
            schema.models[index].relationships.removeAll { inherited.contains($0.name) }
            let columns = Set(columns(of: model).map(\.property))
            let searched = (model.searchColumns ?? []).filter { columns.contains($0) && !inherited.contains($0) }
            schema.models[index].uniqueKeys.removeAll { !columns.isSuperset(of: $0) }
            schema.models[index].indexes.removeAll { !columns.isSuperset(of: $0) }
            schema.models[index].searchColumns = searched.isEmpty ? nil : searched
        }
        let paired = schema
        for (index, model) in paired.models.enumerated() {
            for (place, relationship) in model.relationships.enumerated() where relationship.inverse != nil {
                let inverse = paired.inverse(of: relationship)
                let leadsBack = inverse?.inverse == relationship.name && inverse?.destination == model.name
                if !leadsBack { schema.models[index].relationships[place].inverse = nil }
                // Where a to-many's links are depends on its inverse.
                if relationship.isToMany, !leadsBack || inverse?.link == .unplaced {
                    schema.models[index].relationships[place].link = .unplaced
                }
            }
        }
        return schema
    }
}
