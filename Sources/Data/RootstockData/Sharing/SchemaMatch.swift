/// Finds a program's classes and properties in a stored schema, which may have more, and other names for some.
struct SchemaMatch {
    let schema: StoredSchema
    let types: [_ModelType]
    /// By the stored model's name.
    private var typesByModel: [String: _ModelType] = [:]
    /// For each stored model, the stored name of each property of its nearest known class.
    private var names: [String: [Property: String]] = [:]

    init(_ types: [_ModelType], in schema: StoredSchema) {
        self.schema = schema
        self.types = types
        let declared = Set(types.map(\.name))
        let claims = types.map { ($0.name, $0.originalName.flatMap { declared.contains($0) ? nil : $0 }) }
        for (type, name) in zip(types, Self.resolve(claims, among: schema.models)) {
            if let name { typesByModel[name] = type }
        }
        for model in schema.models {
            guard let type = nearestType(for: model) else { continue }
            let attributes: [Property] = type.attributes.filter { !$0.isEphemeral }
            let found =
                Self.resolve(
                    attributes.map { ($0.name, $0.originalName) }, among: schema.attributes(of: model),
                    maySwap: model.isDescribed)
                + Self.resolve(
                    type.relationships.map { ($0.name, $0.originalName) }, among: schema.relationships(of: model),
                    maySwap: model.isDescribed)
            names[model.name] = zip(attributes + type.relationships, found).reduce(into: [:]) { $0[$1.0] = $1.1 }
        }
    }

    func model(for type: _ModelType) -> StoredModel? { schema.model(named: typesByModel.first { $1 === type }?.key) }

    /// Nil for a model that is hidden from the program.
    func type(for model: StoredModel) -> _ModelType? { typesByModel[model.name] }

    /// The class of a model or, if that is hidden, of the nearest superclass that is not.
    func nearestType(for model: StoredModel) -> _ModelType? { schema.lineage(of: model).lazy.compactMap(type).first }

    func storedName(of property: Property, in model: StoredModel) -> String? { names[model.name]?[property] }

    /// Nil for a property that is hidden from the program.
    func property(storedAs name: String, in model: StoredModel) -> Property? {
        names[model.name]?.first { $1 == name }?.key
    }

    func attribute(for property: Property, in model: StoredModel) -> StoredAttribute? {
        let name = storedName(of: property, in: model)
        return schema.attributes(of: model).first { $0.name == name }
    }

    func relationship(for property: Property, in model: StoredModel) -> StoredRelationship? {
        let name = storedName(of: property, in: model)
        return schema.relationships(of: model).first { $0.name == name }
    }

    /// The stored name that each declaration continues. One stored thing never serves two declarations.
    ///
    /// `originalName` stays in an app's source long after its migration, so it counts only until the store has the new
    /// name. Last come the store's former names, by which an older build finds what has been renamed since.
    /// - Parameter maySwap: Whether the former names are on record, and so tell if two names have been swapped yet.
    private static func resolve(
        _ claims: [(name: String, originalName: String?)], among stored: [some Renamable], maySwap: Bool = false
    )
        -> [String?]
    {
        let present = Set(stored.map(\.name))
        var unclaimed = present
        func awaitsSwap(_ name: String, from original: String) -> Bool {
            maySwap && claims.contains { $0.name != name && $0.originalName == name }
                && stored.contains { $0.name == name && !$0.answers(to: original) }
        }
        var found = claims.map { claim in
            claim.originalName.flatMap {
                !present.contains(claim.name) || awaitsSwap(claim.name, from: $0) ? unclaimed.remove($0) : nil
            }
        }
        for index in claims.indices where found[index] == nil { found[index] = unclaimed.remove(claims[index].name) }
        for (index, claim) in claims.enumerated() where found[index] == nil {
            let renamed = stored.first { item in
                unclaimed.contains(item.name)
                    && [claim.name, claim.originalName ?? claim.name].contains(where: item.answers)
            }
            found[index] = renamed.flatMap { unclaimed.remove($0.name) }
        }
        return found
    }
}
