import RootstockSQLite

/// Writes values as `JSONEncoder` writes the Swift values that they stand for.
package enum JSONText {
    package static func string(_ text: String) -> String {
        guard text.utf8.contains(where: { $0 < 0x20 || $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "\\") }) else {
            return "\"\(text)\""
        }
        let encoder = JSONEncoder()
        encoder.outputFormatting = .withoutEscapingSlashes
        return String(decoding: (try? encoder.encode(text)) ?? Data(), as: UTF8.self)
    }

    static func number(_ real: Double) -> String {
        guard real.isFinite else { return real.isNaN ? "\"NaN\"" : real > 0 ? "\"Infinity\"" : "\"-Infinity\"" }
        return real.description
    }

    package static func object(_ members: [(key: String, json: String)]) -> String {
        "{" + members.sorted { $0.key < $1.key }.map { "\(string($0.key)):\($0.json)" }.joined(separator: ",") + "}"
    }

    /// The value of a column of our own format.
    package static func value(_ column: SQLValue, encoding: ColumnEncoding) -> String {
        switch (column, encoding) {
        case (.null, _): "null"
        case (.integer(let integer), .bool): integer == 0 ? "false" : "true"
        case (.integer(let integer), _): String(integer)
        case (.real(let real), _): number(real)
        case (.text(let text), .json), (.text(let text), .decimal): text
        case (.text(let text), _): string(text)
        case (.blob, .uuid): string(UUID(column: column)?.uuidString ?? "")
        case (.blob(let bytes), _): string(Data(bytes).base64EncodedString())
        }
    }
}
