import RootstockSQLite

/// One SQL statement and its arguments.
///
/// What a literal interpolates is bound as an argument, never pasted: `"SELECT * FROM Person WHERE name = \(name)"`
/// is safe for any name. Values are encoded as attributes are, and a saved model as its key.
///
/// ```swift
/// let table = "Book"
/// let query: RawSQL = "SELECT count(*) FROM \(name: table) WHERE title = \(search)"
/// ```
public struct RawSQL: ExpressibleByStringInterpolation {
    private var text: String
    private var arguments: [(any Encodable)?]

    /// Creates a statement from text with `?` placeholders, and an argument for each.
    public init(_ text: String, arguments: [(any Encodable)?]) {
        self.text = text
        self.arguments = arguments
    }

    /// Creates a statement without arguments.
    public init(stringLiteral text: String) { self.init(text, arguments: []) }

    /// Creates a statement whose interpolated values are its arguments.
    public init(stringInterpolation: StringInterpolation) { self = stringInterpolation.sql }

    /// Collects the text and the arguments of a literal.
    public struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var sql: RawSQL = ""

        /// Starts an empty statement.
        public init(literalCapacity: Int, interpolationCount: Int) {}

        /// Adds SQL text.
        public mutating func appendLiteral(_ text: String) { sql.text += text }

        /// Adds a value as an argument.
        @_disfavoredOverload
        public mutating func appendInterpolation(_ value: (any Encodable)?) {
            sql.text += "?"
            sql.arguments.append(value)
        }

        /// Adds a saved model's key as an argument.
        public mutating func appendInterpolation(_ model: some PersistentModel) {
            appendInterpolation(model.persistentModelID)
        }

        /// Adds the name of a table or a column, quoted.
        public mutating func appendInterpolation(name: String) { sql.text += SQL.quote(name) }
    }

    func bound() throws -> SQL {
        SQL(text: text, arguments: try arguments.map { .value(try $0.map { try Self.column(for: $0) } ?? .null) })
    }

    private static func column<Value: Encodable>(for value: Value) throws -> SQLValue {
        if let identifier = value as? PersistentIdentifier {
            guard case .row(let key) = identifier.id.key else {
                throw SwiftDataError.missingModelContext.because(
                    "An unsaved \(identifier.entityName) has no key for SQL. Save it first.")
            }
            return .integer(key)
        }
        guard let codec = ColumnCodec<Value>.standard() else {
            throw SwiftDataError.storageFailure.because(
                "A \(Value.self) cannot be an argument of SQL. Make it Codable.")
        }
        return try codec.encode(value)
    }
}

/// One row of the result of ``ModelContext/rows(_:configurationNamed:)``.
///
/// ```swift
/// for row in try context.rows("SELECT title, pages FROM Book") {
///     print(row.columnNames, try row.value("pages", as: Int.self))
/// }
/// ```
public struct RawRow: Sendable {
    /// The names of the columns, in order.
    public let columnNames: [String]
    let columns: [SQLValue]

    /// The value of a column, decoded as an attribute of its type is. Ask for an optional type if it may be NULL.
    public func value<Value: Codable>(_ name: String, as type: Value.Type = Value.self) throws -> Value {
        guard let index = columnNames.firstIndex(of: name) else {
            throw SwiftDataError.storageFailure.because("The row has no column \(name), only \(columnNames).")
        }
        return try value(at: index)
    }

    /// The value of the column at a position, counted from 0.
    public func value<Value: Codable>(at index: Int, as type: Value.Type = Value.self) throws -> Value {
        guard columns.indices.contains(index), let codec = ColumnCodec<Value>.standard() else {
            throw SwiftDataError.storageFailure.because("The row has no column \(index), only \(columnNames).")
        }
        do {
            return try codec.decode(columns[index])
        } catch {
            throw SwiftDataError.storageFailure.because("The column \(columnNames[index]) cannot be read: \(error).")
        }
    }
}
