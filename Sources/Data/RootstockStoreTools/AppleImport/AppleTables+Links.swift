import RootstockData
import RootstockSQLite

extension AppleTables {
    /// The query for a relationship's links, as `source`, `target` and `place`. Nil if the store lacks their columns.
    mutating func links(of relationship: AppleModel.Relationship, in owner: AppleModel.Entity) -> SQL? {
        guard let found = linkColumns(of: relationship, in: owner) else { return nil }
        explained[found.table, default: []].formUnion([found.source, found.target, found.position].compactMap { $0 })
        func selection(_ source: String, _ target: String, place: String?) -> SQL {
            """
            SELECT \(name: source) AS source, \(name: target) AS target, \(raw: place.map(SQL.quote) ?? "NULL") AS place \
            FROM \(name: found.table) WHERE \(name: source) > 0 AND \(name: target) > 0
            """
        }
        let links = selection(found.source, found.target, place: found.position)
        guard relationship.isToMany, relationship.inverse == relationship.name, relationship.destination == owner.name
        else { return links }
        // A relationship that is its own inverse may have each link in one direction only.
        let reversed = selection(found.target, found.source, place: nil)
        return "SELECT source, target, max(place) AS place FROM (\(links) UNION ALL \(reversed)) GROUP BY 1, 2"
    }

    private func linkColumns(of relationship: AppleModel.Relationship, in owner: AppleModel.Entity) -> LinkColumns? {
        guard relationship.isToMany else {
            return column(of: Leaf(entity: owner.name, path: [relationship.name])).map {
                LinkColumns(table: table(of: owner), source: "Z_PK", target: $0)
            }
        }
        guard let destination = model.entity(named: relationship.destination) else { return nil }
        let inverse = model.inverse(of: relationship)
        if let inverse, inverse.relationship.isToMany {
            return joinColumns(
                forward: names("Z_", destination, relationship.name),
                backward: names("Z_", owner, inverse.relationship.name),
                tables: names("Z_", owner, relationship.name) + names("Z_", destination, inverse.relationship.name))
        }
        let targets = table(of: destination)
        func firstColumn(among names: [String]) -> String? { names.first { declaredTypes[targets]?[$0] != nil } }
        let leaf = inverse.map { Leaf(entity: $0.owner.name, path: [$0.relationship.name]) }
        guard let source = leaf.map(column) ?? firstColumn(among: names("Z", owner, relationship.name)) else {
            return nil
        }
        let position = firstColumn(among: ["Z_FOK_\(source.dropFirst())", "Z_FOK_\(source)"])
        return LinkColumns(table: targets, source: source, target: "Z_PK", position: position)
    }

    /// Either side may have named a join table, so it is known by its columns.
    private func joinColumns(forward: [String], backward: [String], tables: [String]) -> LinkColumns? {
        func matches(of stems: [String], among names: some Sequence<String>) -> [String] {
            stems.flatMap { stem in
                names.filter { $0.hasPrefix(stem) && $0.dropFirst(stem.count).allSatisfy(\.isNumber) }.sorted()
            }
        }
        for table in matches(of: tables, among: declaredTypes.keys) {
            let columns = Array((declaredTypes[table] ?? [:]).keys)
            guard let target = matches(of: forward, among: columns).first,
                let source = matches(of: backward + ["REFLEXIVE"], among: columns).first(where: { $0 != target })
            else { continue }
            let position = "Z_FOK_" + target.dropFirst(2)
            return LinkColumns(
                table: table, source: source, target: target, position: columns.contains(position) ? position : nil)
        }
        return nil
    }

    /// A name with the number of an entity in it, and then with that of each of its parents.
    private func names(_ prefix: String, _ entity: AppleModel.Entity, _ property: String) -> [String] {
        model.lineage(of: entity).map { "\(prefix)\(number(of: $0))\(property.uppercased())" }
    }
}
