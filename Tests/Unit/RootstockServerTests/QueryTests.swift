import Testing

@testable import RootstockServer

struct QueryTests {
    private struct Note {
        let name: String
        let rank: Int64?
        let title: String
        let tags: [String]
    }

    /// Some share more than an index's key holds.
    private static let titles =
        ["", "a", "ab", "b", "B"] + ["a", "b", "c"].map { String(repeating: "x", count: 250) + $0 }

    private static func filters(_ dice: inout Dice) -> [(Query.Filter, (Note) -> Bool)] {
        let (rank, title, tags) = (
            dice.pick([-2, 0, 1] as [Int64]), dice.pick(titles), dice.pick([["p"], ["p", "q"], ["r", "z"]])
        )
        func onRank(_ comparator: Query.Comparator, _ test: @escaping (Int64, Int64) -> Bool) -> (
            Query.Filter, (Note) -> Bool
        ) {
            (.init("rank", comparator, .int64(rank)), { $0.rank.map { test($0, rank) } ?? false })
        }
        let list = FieldValue.list(.string, tags.map(FieldValue.string))
        return [
            onRank(.equals, ==), onRank(.notEquals, !=), onRank(.lessThan, <), onRank(.lessThanOrEquals, <=),
            onRank(.greaterThan, >), onRank(.greaterThanOrEquals, >=),
            (.init("rank", .in, .list(.int64, [.int64(rank), .int64(2)])), { [rank, 2].contains($0.rank) }),
            (.init("rank", .notIn, .list(.int64, [.int64(rank)])), { $0.rank != nil && $0.rank != rank }),
            (.init("title", .equals, .string(title)), { $0.title == title }),
            (.init("title", .greaterThan, .string(title)), { $0.title > title }),
            (.init("title", .beginsWith, .string(title)), { $0.title.starts(with: title) }),
            (.init("title", .notBeginsWith, .string(title)), { !$0.title.starts(with: title) }),
            (.init("tags", .listContains, .string(tags[0])), { $0.tags.contains(tags[0]) }),
            (.init("tags", .notListContains, .string(tags[0])), { !$0.tags.contains(tags[0]) }),
            (.init("tags", .listContainsAny, list), { $0.tags.contains(where: tags.contains) }),
            (.init("tags", .notListContainsAny, list), { !$0.tags.contains(where: tags.contains) }),
            (.init("tags", .listContainsAll, list), { tags.allSatisfy($0.tags.contains) }),
            (.init("tags", .notListContainsAll, list), { !tags.allSatisfy($0.tags.contains) }),
            (.init("tags", .listMemberBeginsWith, .string("q")), { $0.tags.contains { $0.hasPrefix("q") } }),
            (.init("tags", .notListMemberBeginsWith, .string("q")), { !$0.tags.contains { $0.hasPrefix("q") } }),
        ]
    }

    @Test(arguments: 0..<6 as Range<UInt64>)
    func pagesAgreeWithPlainSwift(seed: UInt64) throws {
        var dice = Dice(state: seed)
        let test = try TestCloud()
        let zones = [nil, ZoneID(zoneName: "Other")]
        _ = try test.cloud.write(test.address, as: test.caller) {
            try $0.modify(ModifyZones([.init(.create, ZoneID(zoneName: "Other"))]))
        }
        var notes: [Note] = []
        // The second round overwrites the first, and so moves entries.
        for _ in 0..<2 {
            notes = (10..<70).map {
                Note(
                    name: "n\($0)", rank: dice.pick([nil, .min, -2, 0, 1, 2]), title: dice.pick(Self.titles),
                    tags: dice.pick([[], ["p"], ["p", "q"], ["qq", "r"]]))
            }
            for (index, note) in notes.enumerated() {
                let fields = [
                    "rank": note.rank.map(FieldValue.int64), "title": .string(note.title),
                    "tags": .list(.string, note.tags.map(FieldValue.string)),
                ]
                try test.save([note.name: fields.compactMapValues { $0 }], zone: zones[seed < 3 ? 0 : index % 2])
            }
        }
        for round in 0..<60 {
            if round % 15 == 14 {
                let (field, indexes) = (
                    dice.pick(["rank", "title", "tags"]), dice.pick([[], [.queryable]] as [Set<IndexKind>])
                )
                try test.cloud.changeSchema(of: test.address.container) {
                    $0.types["Note"]?.fields[field]?.indexes = indexes
                }
            }
            let filters = Self.filters(&dice).shuffled(using: &dice).prefix(dice.pick([0, 1, 1, 2]))
            let sorts = ["rank", "title"].shuffled(using: &dice).prefix(dice.pick([0, 1, 2])).map {
                Query.Sort($0, ascending: dice.pick([true, false]))
            }
            let expected = notes.filter { note in filters.allSatisfy { $0.1(note) } }.sorted { first, second in
                for sort in sorts {
                    if sort.fieldName == "title", first.title != second.title {
                        return (first.title < second.title) == sort.ascending
                    }
                    guard sort.fieldName == "rank", first.rank != second.rank else { continue }
                    guard let left = first.rank, let right = second.rank else { return second.rank == nil }
                    return (left < right) == sort.ascending
                }
                return (first.name < second.name) == (sorts.first?.ascending ?? true)
            }
            let names = try test.names(filters.map(\.0), by: sorts, pageSize: dice.pick([3, 11, 200]), zoneWide: true)
            #expect(
                (sorts.isEmpty ? names.sorted() : names) == expected.map(\.name),
                "seed \(seed): \(filters.map(\.0)) by \(sorts)")
        }
    }

    @Test(arguments: [[], [IndexKind.searchable]])
    func wordsAreFoundWithoutCaseAndAccents(indexes: Set<IndexKind>) throws {
        let test = try TestCloud()
        try test.save([
            "a": ["text": .string("The Café, Paris")], "b": ["text": .string("paris hotels")],
            "c": ["text": .string("cafeteria")],
        ])
        try test.cloud.changeSchema(of: test.address.container) { $0.types["Note"]?.fields["text"]?.indexes = indexes }
        #expect(try test.names([.init("text", .containsAllTokens, .string("a CAFE in paris"))]) == ["a"])
        #expect(try test.names([.init(nil, .containsAnyTokens, .string("café hotels"))]) == ["a", "b"])
        #expect(
            try test.cloud.wantedIndexes(of: test.address.container).map(\.kind)
                == (indexes.isEmpty ? [.searchable] : []))
    }

    @Test func placesAreFoundAndSortedByDistance() throws {
        let test = try TestCloud()
        let places = ["east": (-17.0, 179.9), "west": (-17.0, -179.7), "north": (-16.0, 180.0)].mapValues {
            Location(latitude: $0, longitude: $1)
        }
        try test.save(places.mapValues { ["place": .location($0)] })
        let here = Location(latitude: -17, longitude: -179.8)
        #expect(try test.names([.init("place", .near, .location(here), distance: 50_000)]) == ["east", "west"])
        #expect(try test.names(by: [.init("place", relativeLocation: here)], pageSize: 1) == ["west", "east", "north"])
    }

    @Test func realNumbersSortAcrossZero() throws {
        let test = try TestCloud()
        let numbers = [-1e300, -1.5, -5e-300, 0, 5e-300, 2, 1e300]
        try test.save(Dictionary(uniqueKeysWithValues: numbers.map { ("n\($0)", ["real": .double($0)]) }))
        #expect(try test.names(by: [.init("real")]) == numbers.map { "n\($0)" })
        #expect(try test.names([.init("real", .equals, .double(-0.0))]) == ["n0.0"])
    }
}
