import RootstockData
import RootstockSupport
import SwiftData
import Testing

@Suite struct LiveResultsTests {
    @Model final class Item {
        var name: String
        var level: Int
        @Attribute(.unique) var code: Int?

        init(_ name: String, level: Int, code: Int? = nil) {
            self.name = name
            self.level = level
            self.code = code
        }
    }

    private static let names = ["a", "B", "a2", "a10", "é"]

    @Test(arguments: 0..<12 as Range<UInt64>)
    func mendedResultsAreThoseOfANewFetch(seed: UInt64) throws {
        var dice = Dice(seed: seed)
        let context = try memoryContext(Item.self)
        let other = context.sibling
        let descriptors = [
            FetchDescriptor<Item>(),
            FetchDescriptor(sortBy: [SortDescriptor(\.name), SortDescriptor(\.level, order: .reverse)]),
            FetchDescriptor(predicate: #Predicate { $0.level > 1 }, sortBy: [SortDescriptor(\.level)]),
            FetchDescriptor(predicate: #Predicate { $0.level == 2 }),
            FetchDescriptor(predicate: #Predicate { $0.name.localizedStandardContains("A") }),
        ]
        let lives = descriptors.map { LiveFetch($0, context: context) }
        for step in 0..<80 {
            for _ in 0...dice.roll(3) { try change(dice.roll(4) == 0 ? other : context, by: &dice) }
            try other.save()
            for live in lives where dice.roll(4) > 0 {
                #expect(try live.results == context.fetch(live.descriptor), "step \(step)")
            }
        }
    }

    private func change(_ context: ModelContext, by dice: inout Dice) throws {
        let items = try context.all(Item.self)
        let item = items.isEmpty ? nil : items[dice.roll(items.count)]
        switch dice.roll(14) {
        case 0...3: context.insert(Item(Self.names[dice.roll(5)], level: dice.roll(4)))
        case 4: context.insert(Item(Self.names[dice.roll(5)], level: dice.roll(4), code: dice.roll(3)))
        case 5, 6: item?.name = Self.names[dice.roll(5)]
        case 7, 8: item?.level = dice.roll(4)
        case 9: item.map(context.delete)
        case 10, 11: try context.save()
        case 12: context.rollback()
        default:
            try context.delete(model: Item.self, where: #Predicate { $0.level == 0 && $0.name == "a" })
        }
    }

    @Test func oneEditFetchesNothingAgain() throws {
        let context = try memoryContext(Item.self)
        for level in 0..<100 { context.insert(Item("item", level: level)) }
        try context.save()
        let live = LiveFetch(FetchDescriptor<Item>(sortBy: [SortDescriptor(\.level)]), context: context)
        let last = try #require(live.results.last)
        let log = Guarded<[String]>([])
        context.container.logSQL { sql in log.withValue { $0.append(sql) } }
        last.level = -1
        #expect(live.results.first === last)
        try context.sibling.add(Item("saved elsewhere", level: 0))
        #expect(live.results.prefix(3).map(\.name) == ["item", "item", "saved elsewhere"])
        #expect(log.withValue { !$0.joined().contains("ORDER BY") })
    }
}
