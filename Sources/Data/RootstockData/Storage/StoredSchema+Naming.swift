extension StoredSchema {
    /// Lays out these classes, which must include their superclasses and everything they link to.
    init(_ types: [_ModelType], version: Schema.Version) {
        self.init(layingOut: types.map(StoredModel.init(describing:)), version: version)
    }

    /// Gives tables and columns to models that have none yet, and whose keys and indexes list properties.
    /// - Parameter keepingNames: Whether the tables and columns that some of them have already stay as they are.
    package init(layingOut models: [StoredModel], version: Schema.Version, keepingNames: Bool = false) {
        let models = (keepingNames ? models : models.map(\.unplaced)).sorted { $0.name < $1.name }
        var namer = Namer(schema: StoredSchema(version: version, models: models))
        namer.layOut()
        self = namer.schema
    }

    /// The models with properties in place of columns in their keys and indexes, as laying out takes them.
    var drafts: [StoredModel] {
        models.map { model in
            let columns = columns(of: model)
            func properties(_ names: [String]) -> [String] {
                names.compactMap { name in columns.first { $0.column == name }?.property }
            }
            var draft = model
            draft.uniqueKeys = model.uniqueKeys.map(properties)
            draft.indexes = model.indexes.map(properties)
            draft.searchColumns = model.searchColumns.map(properties)
            return draft
        }
    }
}

extension StoredModel {
    /// The draft without a table or columns.
    fileprivate var unplaced: StoredModel {
        var draft = self
        draft.table = ""
        for index in attributes.indices { draft.attributes[index].column = "" }
        for index in relationships.indices { draft.relationships[index].link = .unplaced }
        return draft
    }

    fileprivate init(describing type: _ModelType) {
        self.init(name: type.name, parent: type.parent?.name)
        let blanks = (type.makeBlank(), type.makeBlank())
        for property in type.declaredProperties {
            if let attribute = property as? AttributeProperty, !attribute.isEphemeral {
                attributes.append(
                    StoredAttribute(
                        name: attribute.name, type: StoredField.signature(of: attribute.valueType),
                        encoding: attribute.access.encoding ?? .json, isOptional: attribute.isOptional,
                        isExternal: attribute.isExternal, hashModifier: attribute.hashModifier,
                        fallback: StoredFallback(of: attribute, in: blanks), shape: ValueShape(of: attribute)))
            } else if let relationship = property as? RelationshipProperty {
                relationships.append(
                    StoredRelationship(
                        name: relationship.name, destination: relationship.destination.name,
                        inverse: relationship.inverse?.name, isToMany: relationship.isToMany,
                        isOptional: relationship.isOptional, deleteRule: relationship.deleteRule,
                        hashModifier: relationship.hashModifier))
            }
        }
        uniqueKeys = type.uniqueKeys.map { $0.map(\.name) }
        indexes = type.indexes.map { $0.map(\.name) }
        let searched = type.declaredProperties.filter { ($0 as? AttributeProperty)?.isFullText == true }
        searchColumns = searched.isEmpty ? nil : searched.map(\.name)
    }
}

/// Chooses table and column names: the Swift names, unless SQLite, which ignores case, would see a clash.
private struct Namer {
    var schema: StoredSchema
    /// The names in use within each table, and among the tables under the empty name.
    var taken: [String: Set<String>] = [:]

    mutating func layOut() {
        claimPresentNames()
        // Superclasses first, so that adding a subclass renames nothing.
        let depths = schema.models.map { schema.lineage(of: $0).count }
        let order = schema.models.indices.sorted { (depths[$0], $0) < (depths[$1], $1) }
        for index in order {
            let model = schema.models[index]
            guard model.table.isEmpty else { continue }
            let table = schema.model(named: model.parent)?.table ?? claimTable(model.name)
            schema.models[index].table = table
        }
        for index in order { nameColumns(ofModelAt: index) }
        for index in order {
            for place in schema.models[index].relationships.indices { layOutList(at: place, ofModelAt: index) }
        }
    }

    private mutating func claimPresentNames() {
        for model in schema.models where !model.table.isEmpty {
            note(model.table, in: "")
            for attribute in model.attributes { note(attribute.column, in: model.table) }
            for link in model.relationships.map(\.link) where link != .unplaced {
                note(link.table, in: "")
                for column in [link.source, link.target, link.position ?? link.target] { note(column, in: link.table) }
            }
        }
    }

    /// Returns false if the name was taken already.
    @discardableResult
    private mutating func note(_ name: String, in table: String) -> Bool {
        taken[table, default: [StoreFormat.keyColumn, StoreFormat.modelColumn]].insert(name.lowercased()).inserted
    }

    private mutating func nameColumns(ofModelAt index: Int) {
        var model = schema.models[index]
        for place in model.attributes.indices where model.attributes[place].column.isEmpty {
            model.attributes[place].column = claim(model.attributes[place].name, in: model.table)
        }
        for place in model.relationships.indices where !model.relationships[place].isToMany {
            guard model.relationships[place].link == .unplaced else { continue }
            let column = claim(model.relationships[place].name, in: model.table)
            model.relationships[place].link = LinkColumns(
                table: model.table, source: StoreFormat.keyColumn, target: column)
        }
        let columns = schema.columns(of: model)
        func named(_ properties: [String]) -> [String] {
            properties.compactMap { property in columns.first { $0.property == property }?.column }
        }
        model.uniqueKeys = model.uniqueKeys.map(named)
        model.indexes = model.indexes.map(named)
        model.searchColumns = model.searchColumns.map(named)
        schema.models[index] = model
    }

    private mutating func layOutList(at place: Int, ofModelAt index: Int) {
        let relationship = schema.models[index].relationships[place]
        guard relationship.link.table.isEmpty else { return }
        let (owner, inverse) = (schema.models[index].name, schema.inverse(of: relationship))
        if let inverse, !inverse.isToMany {
            let position = claim("_\(inverse.name)_position", in: inverse.link.table)
            schema.models[index].relationships[place].link = LinkColumns(
                table: inverse.link.table, source: inverse.link.target, target: StoreFormat.keyColumn,
                position: position)
            return
        }
        let table = claimTable("\(owner)_\(relationship.name)")
        let target = claim(relationship.name, in: table)
        // A relationship that is its own inverse, such as friends, stores each link in both directions.
        let isOwnInverse = relationship.destination == owner && inverse?.name == relationship.name
        let other = isOwnInverse ? nil : inverse
        let source = claim(other?.name ?? "owner", in: table)
        let position = claim("_\(target)_position", in: table)
        schema.models[index].relationships[place].link = LinkColumns(
            table: table, source: source, target: target, position: position)
        guard let other, let otherIndex = schema.models.firstIndex(where: { $0.name == relationship.destination }),
            let otherPlace = schema.models[otherIndex].relationships.firstIndex(of: other)
        else { return }
        let otherPosition = claim("_\(source)_position", in: table)
        schema.models[otherIndex].relationships[otherPlace].link = LinkColumns(
            table: table, source: target, target: source, position: otherPosition)
    }

    private mutating func claimTable(_ name: String) -> String {
        let isReserved = ["sqlite_", StoreFormat.prefix].contains(where: name.lowercased().hasPrefix)
        return claim(isReserved ? "model_" + name : name, in: "")
    }

    private mutating func claim(_ name: String, in table: String) -> String {
        var (candidate, number) = (name, 1)
        while !note(candidate, in: table) {
            number += 1
            candidate = "\(name)_\(number)"
        }
        return candidate
    }
}

extension StoredSchema {
    /// The attributes and to-ones of a model, inherited ones included.
    package func columns(of model: StoredModel) -> [(property: String, column: String)] {
        attributes(of: model).map { ($0.name, $0.column) }
            + relationships(of: model).filter { !$0.isToMany }.map { ($0.name, $0.link.target) }
    }
}
