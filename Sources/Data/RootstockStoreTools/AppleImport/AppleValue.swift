import RootstockData
import RootstockSQLite

/// Turns the columns of one of Apple's attributes into one value of ours.
struct AppleValue {
    private enum Shape {
        /// The column is nil if the table lacks it.
        case column(String?, AppleModel.Attribute.Kind)
        case members([AppleValue])
        case cases([AppleValue])
    }

    let attribute: AppleModel.Attribute
    private(set) var encoding: ColumnEncoding
    /// Whether only a transformer of the app's can read the values.
    private(set) var needsTransformer = false
    private let shape: Shape
    private let isExternal: Bool
    private let store: AppleStore

    /// - Parameter path: The names that lead to the attribute, if it is a member of a composite.
    init(
        _ attribute: AppleModel.Attribute, path: [String] = [], of entity: AppleModel.Entity, in store: AppleStore,
        tables: AppleTables
    ) throws {
        self.attribute = attribute
        self.store = store
        let path = path + [attribute.name]
        guard attribute.kind != .composite || attribute.isRawValue else {
            let parts = try attribute.elements.map {
                try AppleValue($0, path: path, of: entity, in: store, tables: tables)
            }
            shape = attribute.isEnumeration ? .cases(parts) : .members(parts)
            encoding = .json
            isExternal = false
            return
        }
        let leaf = path.dropLast() + (AppleTables.leaves(of: attribute).first?.path ?? [])
        let column = tables.column(of: AppleTables.Leaf(entity: entity.name, path: Array(leaf)))
        var kind = attribute.isRawValue ? attribute.elements.first?.kind ?? .unknown : attribute.kind
        if kind == .unknown {
            let kinds: [String?: AppleModel.Attribute.Kind] = ["INTEGER": .int64, "FLOAT": .double, "VARCHAR": .string]
            kind = kinds[column.flatMap { tables.declaredTypes[tables.table(of: entity)]?[$0] }] ?? .data
        }
        shape = .column(column, kind)
        encoding = kind.encoding
        isExternal = attribute.isExternal && [.data, .transformable].contains(kind)
        guard kind == .transformable else { return }
        if attribute.transformer != nil {
            needsTransformer = true
        } else if try holdsOnly(in: entity, tables: tables, JSONText.isWrapped) {
            encoding = .json
        } else {
            // An archive of Foundation's classes keeps its bytes, since the app may want either those or a collection.
            needsTransformer = try !holdsOnly(in: entity, tables: tables) { JSONText.unwrapping($0) != nil }
        }
    }

    /// In the order in which ``read(_:)`` takes their values.
    var columns: [String?] {
        switch shape {
        case .column(let column, _): [column]
        case .members(let parts), .cases(let parts): parts.flatMap(\.columns)
        }
    }

    var stored: StoredAttribute {
        var type = "Codable"
        if case .column(_, let kind) = shape, encoding != .json { type = kind.typeName }
        return StoredAttribute(
            name: attribute.name, type: type, encoding: encoding, isOptional: attribute.isOptional,
            isExternal: isExternal, isGuessed: true)
    }

    /// Takes the values of ``columns`` off the front.
    func read(_ values: inout ArraySlice<SQLValue>) throws -> SQLValue {
        switch shape {
        case .column(_, let kind):
            return try convert(values.popFirst() ?? .null, kind: kind)
        case .members(let parts):
            let isAbsent = values.prefix(columns.count).allSatisfy { $0 == .null }
            let members = try Self.members(parts, &values)
            return isAbsent && attribute.isOptional ? .null : .text(JSONText.object(members))
        case .cases(let parts):
            var active: [(key: String, json: String)] = []
            for part in parts {
                let isActive = !values.prefix(part.columns.count).allSatisfy { $0 == .null }
                let value = try part.read(&values)
                if isActive { active.append((part.attribute.name, part.payload(value))) }
            }
            guard active.count <= 1 else { throw CodingProblem(description: "holds several cases at once") }
            return active.isEmpty ? .null : .text(JSONText.object(active))
        }
    }

    private static func members(_ parts: [AppleValue], _ values: inout ArraySlice<SQLValue>) throws -> [(
        key: String, json: String
    )] {
        try parts.compactMap { part in
            let value = try part.read(&values)
            return value == .null ? nil : (part.attribute.name, part.json(value))
        }
    }

    /// The value as a member of a composite, where a collection is data that holds JSON.
    private func json(_ value: SQLValue) -> String {
        if encoding == .data, let bytes = value.bytes, [UInt8(ascii: "["), UInt8(ascii: "{")].contains(bytes.first),
            let json = JSONText.unwrapping(bytes)
        {
            return json
        }
        return JSONText.value(value, encoding: encoding)
    }

    /// The value as what `Codable` writes under the name of a case.
    private func payload(_ value: SQLValue) -> String {
        if case .members = shape { return json(value) }
        return value == .text(attribute.name) ? "{}" : JSONText.object([("_0", json(value))])
    }

    private func convert(_ value: SQLValue, kind: AppleModel.Attribute.Kind) throws -> SQLValue {
        switch (kind, value) {
        case (_, .null), (.int16, .integer), (.int32, .integer), (.int64, .integer), (.string, .text), (.url, .text):
            return value
        case (.double, .real), (.float, .real), (.date, .real): return value
        case (.double, .integer(let whole)), (.float, .integer(let whole)), (.date, .integer(let whole)):
            return .real(Double(whole))
        case (.bool, .integer(let integer)): return (integer != 0).column
        case (.decimal, .integer(let whole)): return .text(String(whole))
        case (.decimal, .real(let real)):
            // The number was decimal before Core Data made it binary, which can be off by a few last places.
            let rounded = String(format: "%.15g", real)
            let isNoise = Double(rounded).map { abs($0 - real) <= 4 * real.ulp } == true
            if let decimal = Decimal(string: isNoise ? rounded : String(real)) { return decimal.column }
        case (.decimal, .text): if let decimal = Decimal(column: value) { return decimal.column }
        case (.uuid, .blob(let bytes)) where bytes.count == 16: return value
        case (.data, .blob(let column)), (.transformable, .blob(let column)):
            let bytes = isExternal ? try store.externalValue(column) : column
            guard encoding == .json else { return .blob(bytes) }
            if let json = JSONText.unwrapping(bytes) { return json == "null" ? .null : .text(json) }
        default: break
        }
        throw CodingProblem(description: "holds \(value.kindName) that is no \(kind.typeName)")
    }

    /// Whether every value of a transformable passes a test.
    private func holdsOnly(in entity: AppleModel.Entity, tables: AppleTables, _ isFit: ([UInt8]) -> Bool) throws -> Bool
    {
        guard case .column(let column?, _) = shape else { return true }
        return try store.connection.withStatement(
            "SELECT \(name: column) FROM \(name: tables.table(of: entity)) WHERE \(tables.scope(of: entity))"
        ) { row in
            while try row.step() {
                // A value that cannot be read at all is reported as its row is copied.
                if let bytes = try? convert(row.value(at: 0), kind: .data).bytes, !isFit(bytes) { return false }
            }
            return true
        }
    }
}

extension AppleModel.Attribute.Kind {
    fileprivate var encoding: ColumnEncoding {
        switch self {
        case .int16, .int32, .int64: .integer
        case .decimal: .decimal
        case .double, .float: .real
        case .string: .text
        case .bool: .bool
        case .date: .date
        case .data, .unknown: .data
        case .uuid: .uuid
        case .url: .url
        case .transformable: .transformed
        case .composite: .json
        }
    }

    fileprivate var typeName: String {
        switch self {
        case .int64: "Int"
        case .uuid: "UUID"
        case .url: "URL"
        default: "\(self)".capitalized
        }
    }
}
