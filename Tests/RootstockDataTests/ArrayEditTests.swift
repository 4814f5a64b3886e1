import SwiftData
import Testing

/// A to-many is held against a plain array, at sizes on both sides of those where it changes its methods.
struct ArrayEditTests {
    @Model final class Deck {
        @Relationship(deleteRule: .cascade, inverse: \Card.deck) var owned = [Card]()
        @Relationship(inverse: \Card.sharers) var shared = [Card]()
        var oneSided = [Card]()
        init() {}
    }

    @Model final class Card {
        var number: Int
        var deck: Deck?
        var sharers = [Deck]()
        init(_ number: Int) { self.number = number }
    }

    enum Kind: CaseIterable {
        case owned, shared, oneSided

        var path: ReferenceWritableKeyPath<Deck, [Card]> {
            switch self {
            case .owned: \.owned
            case .shared: \.shared
            case .oneSided: \.oneSided
            }
        }
    }

    /// Each is a run of accesses, which leaves no card in the array twice.
    private func randomEdit(count: Int, fresh: Card, dice: inout Dice) -> [(inout [Card]) -> Void] {
        guard count > 1 else { return [{ $0.append(fresh) }] }
        let (first, second) = (dice.roll(count), dice.roll(3) == 0 ? count - 1 : dice.roll(count))
        var held = fresh
        let edits: [[(inout [Card]) -> Void]] = [
            [{ $0.swapAt(first, second) }],
            [{ held = $0[first] }, { $0[first] = $0[second] }, { $0[second] = held }],
            [{ held = $0.remove(at: first) }, { $0.insert(held, at: second) }],
            [{ $0.append($0[first]) }, { $0.remove(at: first) }],
            [{ $0.insert($0[first], at: 0) }, { $0.remove(at: first + 1) }],
            [{ $0.append(fresh) }],
            [{ $0.append(fresh) }, { $0.swapAt(first, count) }],
            [{ $0.insert(fresh, at: first) }],
            [{ $0[first] = fresh }],
            [{ $0.remove(at: first) }],
            [{ $0.reverse() }],
            [{ $0.sort { $0.number % 7 < $1.number % 7 } }],
            [{ $0 = Array($0[first...] + $0[..<first]) }],
            [{ $0 += $0 }, { $0.removeFirst(count) }],
            [
                {
                    $0.swapAt(first, second)
                    $0.append(fresh)
                }
            ],
        ]
        return edits[dice.roll(edits.count)]
    }

    @Test(arguments: Kind.allCases, [3, 30, 254, 300]) func editsMatchAnArray(kind: Kind, size: Int) throws {
        for seed in 1...4 as ClosedRange<UInt64> {
            var dice = Dice(seed: seed &* UInt64(size))
            let context = try memoryContext(Deck.self)
            let (deck, path) = (Deck(), kind.path)
            var cards = (0..<size).map(Card.init)
            var plain = cards
            deck[keyPath: path] = cards
            if seed > 1 { try context.add(deck) }
            for step in 0..<40 {
                cards.append(Card(size + step))
                var sameDice = dice
                let edits = randomEdit(count: plain.count, fresh: cards[size + step], dice: &dice)
                let sameEdits = randomEdit(count: plain.count, fresh: cards[size + step], dice: &sameDice)
                for (edit, same) in zip(edits, sameEdits) {
                    edit(&deck[keyPath: path])
                    same(&plain)
                    if seed.isMultiple(of: 2) {
                        try #require(deck[keyPath: path] == plain, "seed \(seed), step \(step)")
                    }
                }
                guard dice.roll(6) == 0 || step == 39 else { continue }
                let members = cards.filter { kind == .owned ? $0.deck == deck : $0.sharers.contains(deck) }
                try #require(kind == .oneSided || Set(members) == Set(plain), "seed \(seed), step \(step)")
                try context.add(deck)
                let stored = try context.sibling.only(Deck.self)[keyPath: path].map(\.number)
                try #require(
                    stored == plain.map(\.number) && deck[keyPath: path] == plain, "seed \(seed), step \(step)")
            }
        }
    }

    @Test func aMemberThatIsThereTwiceIsSavedOnce() throws {
        let context = try memoryContext(Deck.self)
        let deck = try context.add(Deck())
        let (first, second) = (Card(1), Card(2))
        deck.owned = [first, second, first]
        #expect(deck.owned.count == 3)
        try context.save()
        #expect(deck.owned == [first, second])
    }

    @Test func linkingFromBothSidesAddsOneMember() throws {
        let deck = try memoryContext(Deck.self).add(Deck())
        let card = Card(1)
        card.deck = deck
        deck.owned.append(card)
        #expect(deck.owned == [card])
    }
}
