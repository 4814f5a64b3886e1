extension StoredSchema {
    /// Lays out these classes, which must include their superclasses and everything they link to.
    init(_ types: [_ModelType], version: Schema.Version) {
        var namer = Namer(types.sorted { $0.name < $1.name })
        self.init(version: version, models: namer.models())
    }
}

/// Chooses table and column names: the Swift names, unless SQLite, which ignores case, would see a clash.
private struct Namer {
    private let types: [_ModelType]
    private var tables: [String: String] = [:]
    private var columns: [Property: String] = [:]
    private var links: [Property: LinkColumns] = [:]
    /// The names in use within each table, and among the tables under the empty name.
    private var taken: [String: Set<String>] = [:]

    init(_ types: [_ModelType]) { self.types = types }

    mutating func models() -> [StoredModel] {
        for type in types where type.parent == nil { tables[type.name] = claimTable(type.name) }
        // Superclasses first, so that adding a subclass renames nothing.
        let properties = types.sorted { ($0.lineage.count, $0.name) < ($1.lineage.count, $1.name) }
            .flatMap(\.declaredProperties)
        for property in properties where (property as? RelationshipProperty)?.isToMany != true {
            columns[property] = claim(property.name, in: table(of: property.owner))
        }
        for case let relationship as RelationshipProperty in properties where links[relationship] == nil {
            layOut(relationship)
        }
        return types.map(model)
    }

    private mutating func layOut(_ relationship: RelationshipProperty) {
        let (key, inverse) = (StoreFormat.keyColumn, relationship.inverse)
        if let column = columns[relationship] {
            links[relationship] = LinkColumns(table: table(of: relationship.owner), source: key, target: column)
        } else if let inverse, let column = columns[inverse] {
            let table = table(of: relationship.destination)
            let position = claim("_\(inverse.name)_position", in: table)
            links[relationship] = LinkColumns(table: table, source: column, target: key, position: position)
        } else {
            let table = claimTable("\(relationship.owner.name)_\(relationship.name)")
            let target = claim(relationship.name, in: table)
            // A relationship that is its own inverse, such as friends, stores each link in both directions.
            let other = inverse === relationship ? nil : inverse
            let source = claim(other?.name ?? "owner", in: table)
            links[relationship] = LinkColumns(
                table: table, source: source, target: target, position: claim("_\(target)_position", in: table))
            guard let other else { return }
            links[other] = LinkColumns(
                table: table, source: target, target: source, position: claim("_\(source)_position", in: table))
        }
    }

    private func model(_ type: _ModelType) -> StoredModel {
        var model = StoredModel(name: type.name, parent: type.parent?.name, table: table(of: type))
        for property in type.declaredProperties {
            if let attribute = property as? AttributeProperty, !attribute.isEphemeral, let column = columns[property] {
                model.attributes.append(
                    StoredAttribute(
                        name: attribute.name, column: column, type: StoredField.signature(of: attribute.valueType),
                        encoding: attribute.access.encoding ?? .json, isOptional: attribute.isOptional,
                        isExternal: attribute.isExternal, hashModifier: attribute.hashModifier))
            } else if let relationship = property as? RelationshipProperty, let link = links[property] {
                model.relationships.append(
                    StoredRelationship(
                        name: relationship.name, destination: relationship.destination.name,
                        inverse: relationship.inverse?.name, isToMany: relationship.isToMany,
                        isOptional: relationship.isOptional, deleteRule: relationship.deleteRule, link: link,
                        hashModifier: relationship.hashModifier))
            }
        }
        model.uniqueKeys = type.uniqueKeys.map { $0.compactMap { columns[$0] } }
        model.indexes = type.indexes.map { $0.compactMap { columns[$0] } }
        let searched = type.declaredProperties.filter { ($0 as? AttributeProperty)?.isFullText == true }
        model.searchColumns = searched.isEmpty ? nil : searched.compactMap { columns[$0] }
        return model
    }

    private func table(of type: _ModelType) -> String { tables[type.root.name] ?? type.root.name }

    private mutating func claimTable(_ name: String) -> String {
        let isReserved = ["sqlite_", StoreFormat.prefix].contains(where: name.lowercased().hasPrefix)
        return claim(isReserved ? "model_" + name : name, in: "")
    }

    private mutating func claim(_ name: String, in table: String) -> String {
        var (candidate, number) = (name, 1)
        while !taken[table, default: [StoreFormat.keyColumn, StoreFormat.modelColumn]]
            .insert(candidate.lowercased()).inserted
        {
            number += 1
            candidate = "\(name)_\(number)"
        }
        return candidate
    }
}
