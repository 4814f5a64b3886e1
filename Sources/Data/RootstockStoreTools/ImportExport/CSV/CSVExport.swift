import RootstockData

/// The rows of one model and its subclasses as a table.
package enum CSVExport {
    /// Passes the text on in pieces. It starts with a byte order mark, without which Excel does not read UTF-8.
    package static func write(_ name: String, of store: BareStore, to output: (String) throws -> Void) throws {
        let model = try store.schema.model(called: name)
        let columns = TableColumn.all(of: model, in: store.schema)
        try output("\u{FEFF}" + line(columns.map { FormulaGuard.guarding($0.name) }))
        try store.snapshot {
            try store.forEachRow(of: model) { row in
                let attributes = store.schema.attributes(of: row.model)
                let cells = columns.map { column in
                    guard let property = column.property else {
                        return column == .key ? String(row.key) : FormulaGuard.guarding(row.model.name)
                    }
                    guard let text = row.texts[property] else { return "" }
                    guard let attribute = attributes.first(where: { $0.name == property }) else { return text }
                    let isPlain =
                        attribute.isNumber(text) || (text.isEmpty && !attribute.isOptional && !attribute.isRawValue)
                    return isPlain ? text : FormulaGuard.guarding(text)
                }
                try output(line(cells))
            }
        }
    }

    private static func line(_ cells: [String]) -> String { cells.map(quoted).joined(separator: ",") + "\r\n" }

    private static func quoted(_ cell: String) -> String {
        let scalars = cell.unicodeScalars
        let hasEdges = [scalars.first, scalars.last].contains { $0?.properties.isWhitespace == true }
        guard hasEdges || cell.utf8.contains(where: ",;|\"\t\r\n".utf8.contains) else { return cell }
        let bytes = cell.utf8.flatMap { $0 == UInt8(ascii: "\"") ? [$0, $0] : [$0] }
        return "\"\(String(decoding: bytes, as: UTF8.self))\""
    }
}
