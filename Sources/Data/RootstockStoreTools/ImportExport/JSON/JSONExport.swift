import RootstockData

/// A whole store as JSON, a row to a line. `docs/guides/bring-your-data.md` describes the format.
package enum JSONExport {
    static let format = "rootstock-export"
    static let version = 1
    /// Starts the wrapper of a `Codable` value that could be taken for nil, or for this wrapper.
    static let wrapperStart = #"{"_json":"#

    /// Passes the text on in pieces. It shows the store as of one moment.
    package static func write(_ store: BareStore, to output: (String) throws -> Void) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        try store.snapshot {
            let schema = String(decoding: try encoder.encode(store.schema), as: UTF8.self)
            try output("{\"format\":\"\(format)\",\"version\":\(version),\n\"schema\":\(schema),\n\"rows\":[")
            var separator = "\n"
            for root in store.schema.models where root.parent == nil {
                try store.forEachRow(of: root) { row in
                    try output(separator + json(of: row, in: store))
                    separator = ",\n"
                }
            }
            try output("\n]}\n")
        }
    }

    private static func json(of row: ExportedRow, in store: BareStore) throws -> String {
        var members = [("_model", JSONText.string(row.model.name)), ("_id", String(row.key))]
        for attribute in store.schema.attributes(of: row.model) {
            members.append(
                (attribute.exportedName, row.texts[attribute.name].map { json($0, of: attribute) } ?? "null"))
        }
        for relationship in store.schema.relationships(of: row.model) {
            let targets = relationship.isToMany ? try store.targets(of: relationship, from: row.key) : nil
            let list = targets.map { "[\($0.map(String.init).joined(separator: ","))]" }
            members.append((relationship.exportedName, list ?? row.texts[relationship.name] ?? "null"))
        }
        return "{" + members.map { "\(JSONText.string($0)):\($1)" }.joined(separator: ",") + "}"
    }

    private static func json(_ text: String, of attribute: StoredAttribute) -> String {
        switch attribute.encoding {
        case .json:
            let value = JSONText.compact(text) ?? text
            return value == "null" || value.utf8.starts(with: wrapperStart.utf8) ? "\(wrapperStart)\(value)}" : value
        case .bool: return text
        // A decimal is text, since most readers of JSON would round it.
        case .integer, .real: return attribute.isNumber(text) ? text : JSONText.string(text)
        default: return JSONText.string(text)
        }
    }
}
