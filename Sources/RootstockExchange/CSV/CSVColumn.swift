import RootstockData

/// A column of a model's table.
struct CSVColumn: Hashable {
    static let key = Self(name: "_id", property: nil)
    static let model = Self(name: "_model", property: nil)

    let name: String
    /// An attribute or a to-one.
    let property: String?

    static func all(of model: StoredModel, in schema: StoredSchema) -> [Self] {
        let family = [model] + schema.family(of: model).filter { $0.name != model.name }
        let properties = family.flatMap { model -> [any ExportedProperty] in
            schema.attributes(of: model) + schema.relationships(of: model).filter { !$0.isToMany }
        }
        var seen: Set<String> = []
        return [.key] + (family.count > 1 ? [.model] : [])
            + properties.filter { seen.insert($0.name).inserted }.map { Self(name: $0.exportedName, property: $0.name) }
    }

    /// The column that a heading means, whatever its case and its spaces.
    static func named(_ heading: String, among columns: [Self]) -> Self? {
        let heading = FormulaGuard.unguarding(heading).trimmingCharacters(in: .whitespacesAndNewlines)
        if let exact = columns.first(where: { $0.name == heading }) { return exact }
        let outline = outline(of: heading)
        let alike = columns.filter { Self.outline(of: $0.name) == outline }
        return alike.count == 1 ? alike[0] : nil
    }

    /// An underscore in front stays, since it tells `_id` from a property `id`.
    private static func outline(of name: String) -> String {
        (name.hasPrefix("_") ? "_" : "") + name.lowercased().filter { $0.isLetter || $0.isNumber }
    }
}

extension StoredSchema {
    /// The model that a person means by a name.
    func model(called name: String) throws -> StoredModel {
        let alike = models.filter { $0.name.lowercased() == name.lowercased() }
        guard let model = model(named: name) ?? (alike.count == 1 ? alike[0] : nil) else {
            throw ExchangeProblem(
                "There is no model \(name.excerpt), only \(models.map(\.name).joined(separator: ", ")).")
        }
        return model
    }
}
