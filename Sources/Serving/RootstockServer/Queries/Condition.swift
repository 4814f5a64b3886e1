/// A stretch of an index, with both ends included.
struct KeyRange {
    private static let top = [UInt8](repeating: 255, count: Entry.keyLimit + 1)

    let field: String
    var low: [UInt8] = []
    var high = Self.top

    init(_ field: String, from low: [UInt8]? = nil, through high: [UInt8]? = nil) {
        (self.field, self.low, self.high) = (field, low?.cut ?? [], high?.cut ?? Self.top)
    }

    func narrowed(to other: KeyRange) -> KeyRange {
        var range = self
        if low.lexicographicallyPrecedes(other.low) { range.low = other.low }
        if other.high.lexicographicallyPrecedes(high) { range.high = other.high }
        return range
    }
}

/// One filter of a query, checked against the schema. A record that lacks the field never matches.
struct Condition {
    private static let negations: [Query.Comparator: Query.Comparator] = [
        .notEquals: .equals, .notIn: .in, .notBeginsWith: .beginsWith, .notListContains: .listContains,
        .notListContainsAny: .listContainsAny, .notListContainsAll: .listContainsAll,
        .notListMemberBeginsWith: .listMemberBeginsWith,
    ]

    /// One field, or several for a search of words.
    let fields: [String]
    /// The kinds of index that production demands.
    private(set) var needs: [IndexKind] = [.queryable]
    /// Every match has an entry in one of these. Nil if no index helps.
    private(set) var ranges: [KeyRange]?
    private var test: ([FieldValue]) -> Bool = { _ in false }

    func matches(_ record: StoredRecord) -> Bool {
        let values = fields.compactMap(record.value)
        return !values.isEmpty && test(values.flatMap(\.members))
    }

    init(_ filter: Query.Filter, on typeName: String, _ type: RecordType, environment: CloudEnvironment) throws {
        guard let operand = filter.fieldValue.value else { throw badRequest("A filter has no fieldValue.") }
        let name = try fieldName(filter.fieldName, system: filter.systemFieldName)
        let isSearch = [.containsAllTokens, .containsAnyTokens].contains(filter.comparator)
        guard name != nil || isSearch else { throw badRequest("A filter has no fieldName.") }
        let searchable = type.fields.filter { $1.indexes.contains(.searchable) }
        let texts =
            searchable.isEmpty || environment == .development
            ? type.fields.filter { $1.type.allows(.searchable) } : searchable
        fields = name.map { [$0] } ?? texts.keys.sorted()
        let definitions = fields.compactMap { type[field: $0] }
        guard let definition = definitions.first else {
            // In development, a field may simply not have been written yet.
            guard environment == .development else {
                throw badRequest("\(typeName) has no field '\(name?.prefix(300) ?? "to search")'.")
            }
            (needs, ranges) = ([], [])
            return
        }
        guard definition.type.allows(isSearch ? .searchable : .queryable) else {
            throw badRequest(
                "The field '\(fields[0])' is \(definition.type), and cannot be filtered by \(filter.comparator.rawValue)."
            )
        }
        if isSearch {
            search(for: operand.words, needsAll: filter.comparator == .containsAllTokens, in: typeName)
            if !definitions.allSatisfy({ $0.indexes.contains(.searchable) }) { ranges = nil }
            return
        }
        let positive = Self.negations[filter.comparator]
        try compare(
            positive ?? filter.comparator, with: operand, distance: filter.distance, as: definition.type,
            index: Entry.field(fields[0], of: typeName))
        if positive != nil { test = { [test] in !test($0) } }
        if positive != nil || !definition.hasOrderedIndex { ranges = nil }
    }

    private mutating func search(for words: Set<Substring>, needsAll: Bool, in type: String) {
        needs = [.searchable]
        test = { values in
            let found = FieldValue.list(.string, values).words
            return needsAll ? !words.isEmpty && words.isSubset(of: found) : !words.isDisjoint(with: found)
        }
        // The longest word is likely the rarest.
        let keys = words.sorted { ($0.count, $0) > ($1.count, $1) }.prefix(needsAll ? 1 : .max).map {
            FieldValue.string(String($0)).key
        }
        ranges = fields.flatMap { field in
            keys.map { KeyRange(Entry.field(field, of: type, words: true), from: $0, through: $0) }
        }
    }

    private mutating func compare(
        _ comparator: Query.Comparator, with operand: FieldValue, distance: Double?, as type: FieldType, index: String
    ) throws {
        let isForList = comparator.rawValue.hasPrefix("LIST_")
        let takesList = [.in, .listContainsAny, .listContainsAll].contains(comparator)
        let members = operand.members.compactMap { member -> FieldValue? in
            switch (member, type.kind) {
            case (.int64(let whole), .timestamp): .timestamp(whole)
            case (.string(let name), .reference): .reference(Reference(recordName: name))
            default: type.converting(member: member)
            }
        }
        let suitsKind =
            [.beginsWith, .listMemberBeginsWith].contains(comparator)
            ? type.kind == .string : (comparator == .near) == (type.kind == .location)
        guard isForList == type.isList, suitsKind, takesList == operand.isList, members.count == operand.members.count
        else {
            throw badRequest(
                "The field '\(fields[0])' is \(type), and cannot be filtered by \(comparator.rawValue) with a value of type \(operand.typeName)."
            )
        }
        let keys = Set(members.map(\.key))
        let key = keys.first ?? []
        switch comparator {
        case .beginsWith, .listMemberBeginsWith:
            test = { $0.contains { $0.key.starts(with: key) } }
            ranges = [KeyRange(index, from: key, through: key + [255])]
        case .lessThan, .lessThanOrEquals, .greaterThan, .greaterThanOrEquals:
            let (wantsLess, allowsEqual) = (
                comparator.rawValue.hasPrefix("LESS"), comparator.rawValue.hasSuffix("EQUALS")
            )
            needs = [.queryable, .sortable]
            test = { $0.contains { $0.key == key ? allowsEqual : $0.key.lexicographicallyPrecedes(key) == wantsLess } }
            ranges = [wantsLess ? KeyRange(index, through: key) : KeyRange(index, from: key)]
        case .near:
            guard case .location(let center) = members[0], let distance else {
                throw badRequest("A NEAR filter needs a distance, in metres.")
            }
            test = {
                $0.contains {
                    if case .location(let place) = $0 { place.distance(to: center) <= distance } else { false }
                }
            }
            // A degree of latitude is a little over 111 km.
            let edges = [-1, 1].map { FieldValue.double(center.latitude + $0 * distance / 111_000).key }
            ranges = [KeyRange(index, from: edges[0], through: edges[1])]
        case .listContainsAll:
            test = { keys.isSubset(of: $0.map(\.key)) }
            ranges = keys.isEmpty ? nil : [KeyRange(index, from: key, through: key)]
        default:
            test = { $0.contains { keys.contains($0.key) } }
            ranges = keys.map { KeyRange(index, from: $0, through: $0) }
        }
    }
}

/// The name in the schema of what a filter or a sort names.
func fieldName(_ name: String?, system: String?) throws -> String? {
    guard let system else { return name }
    guard let field = SystemField.allCases.first(where: { "\($0)" == system || $0.rawValue == system }) else {
        throw badRequest("'\(system.prefix(300))' is not the name of a system field.")
    }
    return field.rawValue
}
