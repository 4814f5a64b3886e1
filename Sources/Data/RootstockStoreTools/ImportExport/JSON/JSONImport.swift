import RootstockData
import RootstockSQLite

/// Reads what ``JSONExport`` has written. It goes through the file for the schema, for the rows, and for their links.
package struct JSONImport {
    private struct Row {
        let model: StoredModel
        let key: Int64
        /// The JSON of each property.
        let members: [String: String]
    }

    private let file: FileHandle
    private let schema: StoredSchema
    private let patterns = DateSpelling.Patterns()

    /// - Parameter file: It must allow seeking.
    package init(_ file: FileHandle) throws {
        self.file = file
        schema = try Self.schema(in: JSONFile(file))
    }

    /// Adds the rows to a store of the same models, or makes a store of them. If this throws, nothing has changed.
    package func run(into path: String, progress: (String) -> Void = { _ in }) throws -> ImportReport {
        var report = ImportReport()
        func fill(_ store: BareStore) throws -> [BareStore.Edit] {
            let writer = try ImportWriter(store)
            try copyRows(with: writer, to: store, progress: progress)
            defer { report = writer.report }
            return writer.finish()
        }
        if FileManager.default.fileExists(atPath: path) {
            let store = try BareStore(writing: path)
            try checkModels(of: store.schema)
            try store.write(author: ImportWriter.author) { try fill(store) }
        } else {
            _ = try BareStore.create(at: path, schema: schema, fill: fill)
        }
        return report
    }

    private static func schema(in reader: JSONFile) throws -> StoredSchema {
        var members: [String: String] = [:]
        try reader.forEachMember { name in
            guard members[name] == nil else { throw FileProblem("\(name.excerpt) comes twice.", line: reader.line) }
            guard name == "rows" else {
                members[name] = try reader.value()
                return
            }
            members[name] = ""
            try reader.forEachElement { _ = try reader.value() }
        }
        try reader.expectEnd()
        guard members["format"] == JSONText.string(JSONExport.format), members["rows"] != nil else {
            throw FileProblem("It is JSON, but neither an array of objects nor what `rootstock export` writes.")
        }
        guard members["version"] == String(JSONExport.version) else {
            throw FileProblem("Its format is not version \(JSONExport.version). Use the release that exported it.")
        }
        do {
            return try JSONDecoder().decode(StoredSchema.self, from: Data((members["schema"] ?? "").utf8)).laidOutAnew()
        } catch {
            throw FileProblem("Its schema cannot be used: \(error)")
        }
    }

    private func checkModels(of other: StoredSchema) throws {
        func outline(_ schema: StoredSchema) -> Set<[String]> {
            Set(
                schema.models.flatMap { model in
                    [[model.name, model.parent ?? ""]]
                        + model.attributes.map { ["\(model.name).\($0.name)", $0.encoding.rawValue] }
                        + model.relationships.map { ["\(model.name).\($0.name)", $0.destination, "\($0.isToMany)"] }
                })
        }
        let missing = outline(schema).subtracting(outline(other)).map { $0[0] }.sorted()
        guard missing.isEmpty else {
            throw FileProblem(
                "The store lacks these, or has them with other types: \(missing.joined(separator: ", ")). "
                    + "Import into a new store, which the app then migrates.")
        }
    }

    private func copyRows(with writer: ImportWriter, to store: BareStore, progress: (String) -> Void) throws {
        func rowProgress(_ count: Int) { progress("\(count) rows") }
        try forEachRow(in: store.schema, with: writer, progress: rowProgress) { row in
            let values = try store.schema.attributes(of: row.model).map { attribute in
                // The store may have attributes that the export's models lack.
                guard let json = row.members[attribute.exportedName] else {
                    return (attribute, try attribute.defaultValue ?? value("null", of: attribute))
                }
                return (attribute, try value(json, of: attribute))
            }
            try writer.insert(values, as: row.model, key: row.key)
        }
        if store.schema.models.allSatisfy(\.relationships.isEmpty) { return }
        func linkProgress(_ count: Int) { progress("the links of \(count) rows") }
        try forEachRow(in: store.schema, with: writer, progress: linkProgress) { row in
            for relationship in store.schema.relationships(of: row.model) {
                guard let json = row.members[relationship.exportedName], json != "null" else { continue }
                let isList = json.hasPrefix("[")
                guard isList == relationship.isToMany else {
                    let expected = relationship.isToMany ? "a list of _ids" : "one _id"
                    throw FileProblem("\(relationship.name) is \(json.excerpt), but must be \(expected).")
                }
                let offset = writer.lastKey(in: schema.destinationTable(of: relationship))
                let keys = try (isList ? json.dropFirst().dropLast() : json[...]).split(separator: ",")
                    .map { try ImportWriter.key(String($0), in: relationship.name, after: offset) }
                if isList {
                    try writer.link(relationship, of: row.key, toAll: keys)
                } else {
                    try writer.link(relationship, of: row.key, to: keys[0])
                }
            }
        }
        if let (model, key, problem) = try writer.firstFaultyRow() {
            let own = key - writer.lastKey(in: model.table)
            let row = own > 0 ? "with the _id \(own)" : "\(key), which the store has already,"
            throw FileProblem("The \(model.name) \(row) \(problem).")
        }
    }

    private func forEachRow(
        in schema: StoredSchema, with writer: ImportWriter, progress: (Int) -> Void, _ body: (Row) throws -> Void
    ) throws {
        let names = schema.models.reduce(into: [String: Set<String>]()) { names, model in
            names[model.name] = Set(
                schema.attributes(of: model).map(\.exportedName) + schema.relationships(of: model).map(\.exportedName))
        }
        let reader = try JSONFile(file)
        var count = 0
        func readRow() throws -> Row {
            var members: [String: String] = [:]
            try reader.forEachMember { name in
                guard members.updateValue(try reader.value(), forKey: name) == nil else {
                    throw FileProblem("\(name.excerpt) comes twice.")
                }
            }
            let name = members.removeValue(forKey: "_model").flatMap(JSONText.string(in:)) ?? ""
            guard let model = schema.model(named: name) else {
                throw FileProblem("_model is \(name.excerpt), which names no model.")
            }
            let written = members.removeValue(forKey: "_id") ?? ""
            if let stray = members.keys.filter({ names[name]?.contains($0) != true }).min() {
                throw FileProblem("\(name) has no property \(stray.excerpt).")
            }
            let key = try ImportWriter.key(written, in: "_id", after: writer.lastKey(in: model.table))
            return Row(model: model, key: key, members: members)
        }
        try reader.forEachMember { name in
            guard name == "rows" else {
                _ = try reader.value()
                return
            }
            try reader.forEachElement {
                try FileProblem.at(line: reader.line) { try body(readRow()) }
                count += 1
                if count % 1_000 == 0 { progress(count) }
            }
        }
    }

    private func value(_ json: String, of attribute: StoredAttribute) throws -> SQLValue {
        if json == "null" {
            guard attribute.isOptional else {
                throw FileProblem("\(attribute.name) is required, but has no value.")
            }
            return .null
        }
        var text = json
        if attribute.encoding == .json {
            if json.utf8.starts(with: JSONExport.wrapperStart.utf8) {
                text = String(
                    decoding: json.utf8.dropFirst(JSONExport.wrapperStart.utf8.count).dropLast(), as: UTF8.self)
            }
        } else if let string = JSONText.string(in: json) {
            text = string
        } else if ![.bool, .integer, .real, .decimal].contains(attribute.encoding) {
            throw attribute.misfit(json)
        }
        guard let value = attribute.value(for: text) ?? date(text, of: attribute) else { throw attribute.misfit(text) }
        return value
    }

    /// Other tools write other zones than UTC.
    private func date(_ text: String, of attribute: StoredAttribute) -> SQLValue? {
        guard attribute.encoding == .date else { return nil }
        let spelling = DateSpelling(text, zone: .gmt, patterns: patterns)
        return spelling.lacksZone || spelling.lacksCentury ? nil : spelling.readings[.ymd].map(SQLValue.real)
    }
}
