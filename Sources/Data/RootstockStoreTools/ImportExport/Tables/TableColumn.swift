import RootstockData

/// A column of a model's table.
struct TableColumn: Hashable {
    static let key = Self(name: "_id", property: nil)
    static let model = Self(name: "_model", property: nil)

    let name: String
    let property: String?
    /// For a relationship, the attribute of its targets that the cells hold, or `_id`. Nil if the cells must tell.
    var targetKey: String?
    var formerNames: [String] = []

    /// The attributes and to-ones, as an export has them.
    static func all(of model: StoredModel, in schema: StoredSchema) -> [Self] {
        let family = [model] + schema.family(of: model).filter { $0.name != model.name }
        let properties = family.flatMap { model -> [any ExportedProperty] in
            schema.attributes(of: model) + schema.relationships(of: model).filter { !$0.isToMany }
        }
        var seen: Set<String> = []
        return [.key] + (family.count > 1 ? [.model] : [])
            + properties.filter { seen.insert($0.name).inserted }.map {
                Self(name: $0.exportedName, property: $0.name, formerNames: $0.formerNames ?? [])
            }
    }

    /// The further ways to name a model's links: `author.name`, and a to-many whose targets have a unique attribute.
    static func links(of model: StoredModel, in schema: StoredSchema) -> [Self] {
        var seen: Set<String> = []
        let relationships = ([model] + schema.family(of: model)).flatMap(schema.relationships).filter {
            seen.insert($0.name).inserted
        }
        return relationships.flatMap { relationship -> [Self] in
            guard let destination = schema.model(named: relationship.destination) else { return [] }
            let keys = [key.name] + schema.attributes(of: destination).filter { !$0.isExternal }.map(\.name)
            let isPlain = relationship.isToMany && schema.soleUniqueAttribute(of: destination) != nil
            return keys.map { Self(name: "\(relationship.name).\($0)", property: relationship.name, targetKey: $0) }
                + (isPlain ? [Self(name: relationship.name, property: relationship.name)] : [])
        }
    }
}

extension StoredSchema {
    /// The attribute that alone tells a model's rows apart, if there is just one.
    func soleUniqueAttribute(of model: StoredModel) -> StoredAttribute? {
        let keys = lineage(of: model).flatMap(\.uniqueKeys)
        let unique = attributes(of: model).filter { keys.contains([$0.column]) }
        // People seldom have a UUID to hand if there is a name too.
        let candidates = unique.count > 1 ? unique.filter { $0.encoding != .uuid } : unique
        return candidates.count == 1 ? candidates[0] : nil
    }

    /// The model that a person means by a name.
    func model(called name: String) throws -> StoredModel {
        let alike = models.filter { $0.name.lowercased() == name.lowercased() }
        guard let model = model(named: name) ?? (alike.count == 1 ? alike[0] : models.first { $0.answers(to: name) })
        else {
            throw FileProblem(
                "There is no model \(name.excerpt), only \(models.map(\.name).joined(separator: ", ")).")
        }
        return model
    }
}
