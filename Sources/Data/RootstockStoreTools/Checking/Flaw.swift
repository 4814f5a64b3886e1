import RootstockData
import RootstockSQLite

/// One way in which rows can break their schema, and how a salvage mends them.
struct Flaw {
    let place: String
    let problem: String
    private let table: String
    /// On the table under the alias `t0`.
    private let condition: SQL
    private var keyColumn = StoreFormat.keyColumn
    /// What the column gets instead. Nil if the row has to go.
    private var replacement: (column: String, value: SQLValue)?

    static func all(in schema: StoredSchema) -> [Flaw] {
        var joinTables: Set<String> = []
        return schema.models.flatMap { model -> [Flaw] in
            let scope = SQL(text: schema.rowCondition(for: schema.family(of: model)))
            var flaws = model.attributes.map { attribute in
                Flaw(
                    attribute, of: model, "holds a value that is no \(attribute.type)",
                    where: "\(scope) AND NOT (\(attribute.validity))")
            }
            if model.parent == nil, schema.isShared(table: model.table) {
                flaws.append(
                    Flaw(
                        place: model.name, problem: "names a class that the schema lacks", table: model.table,
                        condition: "NOT \(scope)"))
            }
            for relationship in model.relationships {
                if !relationship.isToMany {
                    flaws += ofToOne(relationship, of: model, in: schema, scope: scope)
                } else if relationship.link.isJoinTable, joinTables.insert(relationship.link.table).inserted {
                    flaws.append(ofJoin(relationship, of: model, in: schema))
                }
            }
            return flaws
        }
    }

    private static func ofToOne(
        _ relationship: StoredRelationship, of model: StoredModel, in schema: StoredSchema, scope: SQL
    ) -> [Flaw] {
        let column: SQL = "t0.\(name: relationship.link.target)"
        let targets = schema.destinationTable(of: relationship)
        let inverse = schema.inverse(of: relationship)
        func flaw(_ problem: String, _ condition: SQL) -> Flaw {
            Flaw(
                place: "\(model.name).\(relationship.name)", problem: problem, table: model.table,
                condition: "\(scope) AND \(condition)",
                replacement: relationship.isOptional ? (relationship.link.target, .null) : nil)
        }
        var flaws = relationship.isOptional ? [] : [flaw("is required, but empty", "\(column) IS NULL")]
        if inverse?.deleteRule != .noAction {
            flaws.append(
                flaw(
                    "links to a \(relationship.destination) that does not exist",
                    "\(column) NOT NULL AND \(missing(column, in: targets))"))
        }
        if let inverse, !inverse.isToMany, relationship.isOptional {
            flaws.append(
                flaw(
                    "links to a \(relationship.destination) that does not link back",
                    "EXISTS (SELECT 1 FROM \(name: targets) AS other WHERE other._id = \(column) AND other.\(name: inverse.link.target) IS NOT t0._id)"
                ))
        }
        return flaws
    }

    private static func ofJoin(_ relationship: StoredRelationship, of model: StoredModel, in schema: StoredSchema)
        -> Flaw
    {
        let link = relationship.link
        let targets = schema.destinationTable(of: relationship)
        return Flaw(
            place: "\(model.name).\(relationship.name)", problem: "has a link to or from a model that does not exist",
            table: link.table,
            condition:
                "\(missing("t0.\(name: link.source)", in: model.table)) OR \(missing("t0.\(name: link.target)", in: targets))",
            keyColumn: link.source)
    }

    private static func missing(_ key: SQL, in table: String) -> SQL {
        "NOT EXISTS (SELECT 1 FROM \(name: table) AS other WHERE other._id = \(key))"
    }

    func rows(on connection: Connection) throws -> [Int64] {
        try connection.integers("SELECT \(name: keyColumn) FROM \(name: table) AS t0 WHERE \(condition) ORDER BY 1")
    }

    func finding(for keys: [Int64], isMended: Bool = false) -> StoreFinding {
        let fate = replacement == nil ? ", and was left out" : ", and was emptied"
        return StoreFinding(
            place: place, problem: problem + (isMended ? fate : ""),
            rows: Array(keys.prefix(StoreFinding.listedRows)),
            count: keys.count)
    }

    func mend(on connection: Connection) throws {
        if let (column, value) = replacement {
            // A unique key may have room for only one empty value.
            try connection.execute(
                "UPDATE OR IGNORE \(name: table) AS t0 SET \(name: column) = \(value) WHERE \(condition)")
            if value == .null { return }
        }
        try connection.execute("DELETE FROM \(name: table) AS t0 WHERE \(condition)")
    }
}

extension Flaw {
    init(_ attribute: StoredAttribute, of model: StoredModel, _ problem: String, where condition: SQL) {
        // Only a file name stops being one when it is emptied; a required value must also be told from its replacement.
        let isEmpty: SQL = attribute.emptyValue.map { "t0.\(name: attribute.column) IS \($0)" } ?? "false"
        self.init(
            place: "\(model.name).\(attribute.name)", problem: problem, table: model.table,
            condition: "\(condition) AND NOT \(isEmpty)",
            replacement: attribute.emptyValue.map { (attribute.column, $0) })
    }
}

extension StoredAttribute {
    /// The condition that the column can be read, as far as SQL can tell.
    fileprivate var validity: SQL {
        let value: SQL = "t0.\(name: column)"
        let kind: SQL = "typeof(\(value))"
        let present: SQL =
            switch encoding {
            case _ where isExternal: "\(kind) IN ('text', 'blob')"
            case .bool: "\(kind) = 'integer' AND \(value) IN (0, 1)"
            case .integer: "\(kind) = 'integer' OR (\(kind) = 'blob' AND length(\(value)) = 8)"
            case .real, .date: "\(kind) IN ('real', 'integer') OR \(value) IS 'NaN'"
            case .uuid: "\(kind) = 'blob' AND length(\(value)) = 16"
            case .json: "\(kind) IN ('text', 'blob') AND json_valid(CAST(\(value) AS TEXT))"
            case .text, .url, .decimal, .data, .transformed: "\(kind) IN ('text', 'blob')"
            }
        return isOptional ? "\(value) IS NULL OR (\(present))" : present
    }

    /// Nil if only the app knows a value of the type.
    fileprivate var emptyValue: SQLValue? {
        if isOptional { return .null }
        return switch encoding {
        case .text where type == "String": isExternal ? .blob([]) : .text("")
        case .data where type == "Data": .blob([])
        case .bool: .integer(0)
        case .integer where type.hasPrefix("Int") && type.dropFirst(3).allSatisfy(\.isNumber): .integer(0)
        case .real where ["Double", "Float", "CGFloat"].contains(type), .date: .real(0)
        case .json where type.hasPrefix("Array<"): isExternal ? .blob(Array("[]".utf8)) : .text("[]")
        default: nil
        }
    }
}
