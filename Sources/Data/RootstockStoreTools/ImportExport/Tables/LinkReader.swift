import RootstockData
import RootstockSQLite

/// Turns one relationship's cells into the keys of the rows that they name, by `_id` or by an attribute.
struct LinkReader {
    private let relationship: StoredRelationship
    private let destination: StoredModel
    private let store: BareStore
    /// The attribute that names a target, if there is one that may.
    private let attribute: StoredAttribute?
    private var reader: CellReader?
    private var list = ListSpelling()
    /// Whether the cells are known to hold that attribute, or known to hold `_id`s. If neither, each must tell.
    private var isByAttribute: Bool
    private let isByKey: Bool
    private(set) var note: String?

    /// - Parameter isExported: Whether the file has the rows' own `_id`s, as an export does.
    init(
        _ relationship: StoredRelationship, in column: TableColumn, of store: BareStore, options: TableImport.Options,
        isExported: Bool
    ) throws {
        self.relationship = relationship
        self.store = store
        destination = try store.schema.model(called: relationship.destination)
        let attributes = store.schema.attributes(of: destination)
        attribute =
            attributes.first { $0.name == column.targetKey } ?? store.schema.soleUniqueAttribute(of: destination)
        reader = attribute.map { CellReader($0, options: options) }
        isByKey =
            column.targetKey == TableColumn.key.name || (column.targetKey == nil && (isExported || attribute == nil))
        isByAttribute = column.targetKey != nil && !isByKey
    }

    mutating func survey(_ cell: String) {
        if relationship.isToMany { list.survey(cell) }
        let isKeys = (relationship.isToMany ? ListSpelling().items(in: cell) : [cell]).allSatisfy { Int64($0) != nil }
        if !isKeys, attribute != nil { isByAttribute = true }
    }

    mutating func targets(in cell: String) throws -> [Int64] {
        try (relationship.isToMany ? list.items(in: cell) : [cell]).map { try target(named: $0) }
    }

    private mutating func target(named cell: String) throws -> Int64 {
        let text = try member(attribute?.name, in: cell) ?? cell
        guard isByAttribute, let attribute else {
            let key = try ImportWriter.key(text, in: relationship.name)
            guard !isByKey, let attribute, case let other = (try? rows(with: text))?.first, other != key else {
                return key
            }
            guard other != nil || attribute.encoding == .integer else {
                note = "The numbers in \(relationship.name) are no \(attribute.name)s, and were read as _ids."
                return key
            }
            throw FileProblem(
                "\(relationship.name) is \(text.excerpt), which may be an _id or a \(attribute.name). Say which with "
                    + "--map 'HEADING=\(relationship.name).\(attribute.name)' or --map 'HEADING=\(relationship.name)._id'."
            )
        }
        let keys = try rows(with: text)
        guard keys.count == 1 else {
            let advice = keys.isEmpty ? "Import those first." : "Link by an attribute that is unique."
            throw FileProblem(
                "\(relationship.name) is \(text.excerpt), which is the \(attribute.name) of \(keys.isEmpty ? "no" : "more than one") \(destination.name). \(advice)"
            )
        }
        return keys[0]
    }

    /// JSON often has a whole object in place of its key.
    private func member(_ name: String?, in cell: String) throws -> String? {
        guard let name, cell.hasPrefix("{"), case .object(let members)? = JSONValue(.text(cell)),
            let json = members[name]?.text
        else { return nil }
        return JSONText.string(in: json).map(FormulaGuard.guarding) ?? json
    }

    private mutating func rows(with text: String) throws -> [Int64] {
        guard let attribute, let value = try reader?.value(of: text) else { return [] }
        let column: SQL = "\(name: attribute.column)"
        let condition: SQL =
            if case .text(let text) = value { Spellings.condition(column, equals: text) } else {
                "\(column) = \(value)"
            }
        return try store.connection.integers(
            "SELECT _id FROM \(name: destination.table) WHERE \(store.scope(of: destination)) AND \(condition) LIMIT 2")
    }
}
