import RootstockSQLite

/// One SQL value, and the Swift value that it encodes.
struct Scalar {
    var expression: SQLExpression
    /// The Swift type, which is not an optional.
    let type: Any.Type
    /// Nil for external storage, whose column may hold only the name of a file.
    let encoding: ColumnEncoding?
    let decode: (SQLValue) throws -> Any
    /// Set if the value is a column as it is stored.
    var source: (attribute: AttributeProperty, isIndexed: Bool)?

    init(_ expression: SQLExpression, of type: any ColumnValue.Type) {
        self.expression = expression
        self.type = type
        encoding = type.encoding
        decode = { column in
            guard let value = type.init(column: column) else { throw PredicateError.invalidInput }
            return value
        }
    }

    init?(constant: Any) {
        guard let value = constant as? any ColumnValue, Swift.type(of: value) == Swift.type(of: constant) else {
            return nil
        }
        self.init((constant as? Bool).map(SQLExpression.truth) ?? .value(value.column), of: Swift.type(of: value))
    }

    init(_ column: SQLExpression, attribute: AttributeProperty, of entity: EntityLayout) {
        expression = column
        type = attribute.wrappedType
        encoding = attribute.isExternal ? nil : attribute.access.encoding
        source = (attribute, entity.isIndexed(attribute))
        let files = entity.store.files
        decode = { column in
            do {
                return try attribute.access.decode(attribute.isExternal ? files.load(column) : column)
            } catch {
                throw SwiftDataError.storageFailure.because(
                    "\(attribute.path) cannot be read: \(error). Correct the row.")
            }
        }
    }

    /// How SQL can compare values of this type, or nil if only Swift can.
    var domain: Domain? {
        guard let native = type as? any ColumnValue.Type, native.encoding == encoding else { return nil }
        return switch native.encoding {
        case .bool, .integer: .integer
        case .real, .date: .real
        case .text: .text
        case .uuid, .data: .bytes
        default: nil
        }
    }

    enum Domain { case integer, real, text, bytes }
}
