/// SQL text with the arguments for its `?` placeholders, in order.
///
/// Interpolation keeps values out of the text: `\(value)` binds, `\(name:)` quotes, and only `\(raw:)` pastes.
package struct SQL: ExpressibleByStringInterpolation {
    package enum Argument {
        case value(SQLValue)
        /// An object for a custom function, bound as a pointer of type ``Statement/objectPointerType``.
        case object(AnyObject)
    }

    package var text: String
    package var arguments: [Argument]

    package init(text: String, arguments: [Argument] = []) {
        self.text = text
        self.arguments = arguments
    }

    package init(stringLiteral text: String) { self.init(text: text) }
    package init(stringInterpolation: StringInterpolation) { self = stringInterpolation.sql }

    package struct StringInterpolation: StringInterpolationProtocol {
        var sql = SQL(text: "")

        package init(literalCapacity: Int, interpolationCount: Int) {
            // Growing a string piece by piece would be most of the cost of a small query.
            if literalCapacity > 8 { sql.text.reserveCapacity(literalCapacity + 32 * interpolationCount) }
        }

        package mutating func appendLiteral(_ text: String) { sql.text += text }
        package mutating func appendInterpolation(raw text: String) { sql.text += text }
        package mutating func appendInterpolation(name: String) { sql.text += SQL.quote(name) }
        package mutating func appendInterpolation(_ other: SQL) { sql += other }
        package mutating func appendInterpolation(_ integer: Int64) { appendInterpolation(.integer(integer)) }

        package mutating func appendInterpolation(_ value: SQLValue) {
            sql.text += "?"
            sql.arguments.append(.value(value))
        }

        /// The right side of `IN` for any number of keys, as one argument.
        package mutating func appendInterpolation(keys: some Sequence<Int64>) {
            sql += "(SELECT value FROM json_each(\(.keys(keys))))"
        }
    }

    package static func += (sql: inout SQL, other: SQL) {
        sql.text += other.text
        if !other.arguments.isEmpty { sql.arguments += other.arguments }
    }

    /// A name as an SQL identifier, whatever it contains.
    package static func quote(_ name: String) -> String { enclose(name, in: "\"") }

    /// Text as an SQL literal, for schema definitions, which cannot have arguments.
    package static func literal(_ text: String) -> String { enclose(text, in: "'") }

    private static func enclose(_ text: String, in mark: Unicode.Scalar) -> String {
        guard text.utf8.contains(UInt8(ascii: mark)) else { return String(mark) + text + String(mark) }
        var result = String(mark).unicodeScalars
        for scalar in text.unicodeScalars {
            if scalar == mark { result.append(mark) }
            result.append(scalar)
        }
        result.append(mark)
        return String(result)
    }
}

extension [SQL] {
    package func joined(separator: String) -> SQL {
        var parts = makeIterator()
        var joined = parts.next() ?? ""
        while let part = parts.next() {
            joined.text += separator
            joined += part
        }
        return joined
    }
}
