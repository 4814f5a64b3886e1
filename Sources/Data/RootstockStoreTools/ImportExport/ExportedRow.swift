import RootstockData
import RootstockSQLite

/// One row on its way out of a store.
struct ExportedRow {
    let key: Int64
    let model: StoredModel
    /// The text of each attribute that is not nil, and the key of each to-one's target, by property.
    var texts: [String: String] = [:]
}

extension BareStore {
    /// Reads the rows of a model and its subclasses one at a time, in the order of their keys.
    func forEachRow(of model: StoredModel, _ body: (ExportedRow) throws -> Void) throws {
        let family = schema.family(of: model)
        let columns = Set(family.flatMap(schema.columns).map(\.column)).sorted()
        let places = Dictionary(uniqueKeysWithValues: zip(columns, Int32(2)...))
        let selection = ["_id", schema.isShared(table: model.table) ? "_model" : "NULL"] + columns.map(SQL.quote)
        let classes = family.map { ($0, schema.attributes(of: $0), schema.relationships(of: $0)) }
        // A row of an unknown class must be noticed, so the root takes the whole table.
        let rows = model.parent == nil ? "1" : scope(of: model)
        try connection.withStatement(
            "SELECT \(raw: selection.joined(separator: ", ")) FROM \(name: model.table) WHERE \(rows) ORDER BY _id"
        ) { statement in
            func column(_ name: String) -> SQLValue { places[name].map(statement.value) ?? .null }
            while try statement.step() {
                let key = statement.integer(at: 0)
                let name = statement.value(at: 1) == .null ? model.name : statement.text(at: 1)
                guard let (model, attributes, relationships) = classes.first(where: { $0.0.name == name }) else {
                    throw FileProblem.damage("\(model.name) \(key) is of an unknown class")
                }
                var row = ExportedRow(key: key, model: model)
                for attribute in attributes {
                    let stored = column(attribute.column)
                    if stored == .null, attribute.isOptional { continue }
                    let value = try? value(stored, of: attribute)
                    if value == nil, hasGivenUp(file: stored) {
                        throw FileProblem(
                            "The app has just replaced \(attribute.name) of \(model.name) \(key). Export again.")
                    }
                    guard let value, let text = ValueText.text(of: value, as: attribute.encoding),
                        attribute.encoding != .json || JSONText.compact(text) != nil
                    else { throw FileProblem.damage("\(attribute.name) of \(model.name) \(key) cannot be read") }
                    row.texts[attribute.name] = text
                }
                for relationship in relationships where !relationship.isToMany {
                    row.texts[relationship.name] = ValueText.text(of: column(relationship.link.target), as: .integer)
                }
                try body(row)
            }
        }
    }
}

extension FileProblem {
    fileprivate static func damage(_ cause: String) -> Self {
        Self("\(cause). `rootstock check` finds the damage, and can salvage the rest.")
    }
}
