import RootstockData
import RootstockSQLite

/// Finds the tables and columns of an Apple store's entities. Its model names none, so each is derived and checked.
struct AppleTables {
    /// An attribute, a member of a composite or a to-one: whatever has one column.
    struct Leaf: Hashable {
        let entity: String
        /// The property's name, and then those of the members that lead here.
        let path: [String]
    }

    let model: AppleModel
    let connection: Connection
    /// The declared type of each column, by table.
    let declaredTypes: [String: [String: String]]
    /// The columns that the model explains, by table.
    var explained: [String: Set<String>] = [:]
    private var rows: [String: (number: Int64, name: String)] = [:]
    private var columns: [Leaf: String] = [:]

    init(_ store: AppleStore) throws {
        model = store.model
        connection = store.connection
        let names = try connection.rows("SELECT name FROM sqlite_schema WHERE type = 'table' AND name GLOB 'Z*'") {
            $0.text(at: 0)
        }
        var declaredTypes: [String: [String: String]] = [:]
        for table in names {
            let columns = try store.connection.rows("SELECT name, type FROM pragma_table_info(\(.text(table)))") {
                ($0.text(at: 0), $0.text(at: 1))
            }
            declaredTypes[table] = Dictionary(columns) { first, _ in first }
        }
        self.declaredTypes = declaredTypes

        let listed = try connection.rows("SELECT Z_ENT, Z_NAME FROM Z_PRIMARYKEY") {
            (number: $0.integer(at: 0), name: $0.text(at: 1))
        }
        for entity in model.entities {
            let row = listed.first { $0.name == entity.name } ?? listed.first { $0.name == entity.formerName }
            guard let row else { throw CodingProblem(description: "Z_PRIMARYKEY lacks the entity \(entity.name)") }
            rows[entity.name] = row
        }
        for root in model.entities where root.parent == nil {
            guard declaredTypes[table(of: root)] != nil else {
                throw CodingProblem(description: "it lacks the table \(table(of: root)) of the entity \(root.name)")
            }
            try assignColumns(under: root)
        }
    }

    func number(of entity: AppleModel.Entity) -> Int64 { rows[entity.name]?.number ?? 0 }

    func table(of entity: AppleModel.Entity) -> String {
        let root = model.lineage(of: entity).last ?? entity
        return "Z" + (rows[root.name]?.name ?? root.name).uppercased()
    }

    /// Nil if the table lacks it.
    func column(of leaf: Leaf) -> String? { columns[leaf] }

    /// The condition that a row is of an entity or one of its descendants.
    func scope(of entity: AppleModel.Entity) -> SQL {
        "Z_PK > 0 AND Z_ENT IN (\(raw: model.family(of: entity).map { String(number(of: $0)) }.joined(separator: ", ")))"
    }

    func hasRows(in table: String, where condition: SQL) throws -> Bool {
        try connection.integer("SELECT EXISTS (SELECT 1 FROM \(name: table) WHERE \(condition))") == 1
    }

    /// The paths of an attribute's leaves, each with the name that its column is made from.
    static func leaves(of attribute: AppleModel.Attribute) -> [(path: [String], name: String)] {
        guard attribute.kind == .composite, !(attribute.isRawValue && attribute.isEnumeration) else {
            return [([attribute.name], attribute.name)]
        }
        return attribute.elements.flatMap(leaves).map { ([attribute.name] + $0.path, $0.name) }
    }

    /// Of the leaves that would share a name, the first keeps it, and the others get 1, 2 and so on after it.
    private mutating func assignColumns(under root: AppleModel.Entity) throws {
        let table = table(of: root)
        var claims: [String: [(leaf: Leaf, entity: AppleModel.Entity)]] = [:]
        for entity in model.family(of: root).sorted(by: { number(of: $0) < number(of: $1) }) {
            let toOnes = entity.relationships.filter { !$0.isToMany }.map { (path: [$0.name], name: $0.name) }
            let leaves = entity.attributes.flatMap(Self.leaves) + toOnes
            for (path, name) in leaves.sorted(by: { $0.path.lexicographicallyPrecedes($1.path) }) {
                claims["Z" + name.uppercased(), default: []].append((Leaf(entity: entity.name, path: path), entity))
            }
        }
        for (name, claimants) in claims {
            let suffixed = (1...).lazy.map { name + String($0) }.filter { [claims] in claims[$0] == nil }
            let candidates = [name] + suffixed.prefix(claimants.count - 1)
            for (claimant, presumed) in zip(claimants, candidates) {
                let relatives = Set(
                    (model.lineage(of: claimant.entity) + model.family(of: claimant.entity)).map(\.name))
                let isAlone = claimants.count { relatives.contains($0.entity.name) } == 1
                let used = isAlone && claimants.count > 1 ? try usedColumns(among: candidates, by: claimant.entity) : []
                let column = used.count == 1 ? used[0] : presumed
                guard declaredTypes[table]?[column] != nil else { continue }
                columns[claimant.leaf] = column
                explained[table, default: []].insert(column)
            }
        }
    }

    /// Siblings leave one another's columns empty, so the rows show whose is whose, however migrations numbered them.
    private func usedColumns(among candidates: [String], by entity: AppleModel.Entity) throws -> [String] {
        let table = table(of: entity)
        return try candidates.filter { column in
            try declaredTypes[table]?[column] != nil
                && hasRows(in: table, where: "\(scope(of: entity)) AND \(name: column) NOT NULL")
        }
    }

    /// Names the rows, columns and tables that hold data, although the model has no place for it.
    func noteUnexplained(in notes: inout [StoreFinding]) throws {
        let problem = "holds data that the store's model does not describe, and was left out"
        let roots = model.entities.filter { $0.parent == nil }
        for (table, columns) in declaredTypes.sorted(by: { $0.key < $1.key }) {
            guard !["Z_METADATA", "Z_MODELCACHE", "Z_PRIMARYKEY"].contains(table) else { continue }
            guard let root = roots.first(where: { self.table(of: $0) == table }) else {
                if explained[table] == nil, try hasRows(in: table, where: "true") { notes.note(table, problem) }
                continue
            }
            let strays = try connection.integers(
                "SELECT Z_PK FROM \(name: table) WHERE (\(scope(of: root))) IS NOT true")
            for key in strays { notes.note(table, "has rows of no known entity, which were left out", row: key) }
            for column in columns.keys.sorted() where explained[table]?.contains(column) != true {
                // The second form holds the entity of a link's target, which its row also tells.
                let isBookkeeping =
                    ["Z_PK", "Z_ENT", "Z_OPT"].contains(column) || column.prefixMatch(of: /Z[0-9]+_/) != nil
                guard !isBookkeeping, try hasRows(in: table, where: "\(name: column) NOT NULL") else { continue }
                notes.note("\(table).\(column)", problem)
            }
        }
    }
}
