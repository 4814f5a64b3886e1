import SwiftData
import Testing

/// A to-many is held against a plain array, at sizes on both sides of those where it changes its methods.
struct ArrayEditTests {
    protocol Owner: AnyObject {
        var owned: [Card] { get set }
    }

    @Model final class Deck: Owner {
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

        /// A key path would read the array and then set it, which is another way through the code.
        func editInPlace(_ deck: Deck, _ edit: (inout [Card]) -> Void) {
            switch self {
            case .owned: edit(&deck.owned)
            case .shared: edit(&deck.shared)
            case .oneSided: edit(&deck.oneSided)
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
        for seed in 1...5 as ClosedRange<UInt64> {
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
                    if seed > 4 { edit(&deck[keyPath: path]) } else { kind.editInPlace(deck, edit) }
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

    @Test(arguments: [3, 300], [false, true]) func movesBetweenTwoOwnersMatchTwoArrays(size: Int, isSaved: Bool) throws
    {
        final class Plain: Owner { var owned: [Card] = [] }
        let context = try memoryContext(Deck.self)
        let (decks, plains) = ([Deck(), Deck()], [Plain(), Plain()])
        for side in 0...1 {
            plains[side].owned = (0..<size).map { Card(side * size + $0) }
            decks[side].owned = plains[side].owned
            if isSaved { try context.add(decks[side]) }
        }
        func move<Holder: Owner>(_ kind: Int, _ from: Holder, _ first: Int, _ to: Holder, _ second: Int) {
            switch kind {
            case 0:
                to.owned.append(from.owned[first])
                from.owned.remove(at: first)
            case 1:
                let held = from.owned[first]
                from.owned[first] = to.owned[second]
                to.owned[second] = held
            case 2: swap(&from.owned[first], &to.owned[second])
            case 3: to.owned.insert(from.owned.remove(at: first), at: second)
            default:
                to.owned += from.owned.prefix(first)
                from.owned.removeFirst(first)
            }
        }
        var dice = Dice(seed: UInt64(size))
        for step in 0..<60 {
            let from = plains[0].owned.count > plains[1].owned.count ? 0 : 1
            let (kind, first, second) = (
                dice.roll(5), dice.roll(plains[from].owned.count), dice.roll(plains[1 - from].owned.count)
            )
            move(kind, decks[from], first, decks[1 - from], second)
            move(kind, plains[from], first, plains[1 - from], second)
            try #require(decks.map(\.owned) == plains.map(\.owned), "step \(step), kind \(kind)")
            if isSaved, dice.roll(4) == 0 { try context.save() }
        }
        for deck in decks { try context.add(deck) }
        #expect(
            try context.sibling.all(Deck.self).map { $0.owned.map(\.number) } == plains.map { $0.owned.map(\.number) })
    }

    @Test func aMemberThatHasMovedStaysAwayUnlessItIsPutBack() {
        let (from, to, cards) = (Deck(), Deck(), (0..<3).map(Card.init))
        from.owned = cards
        to.owned.append(from.owned[0])
        from.owned.reverse()
        #expect(from.owned == [cards[2], cards[1]] && to.owned == [cards[0]])
        to.owned.append(from.owned[0])
        from.owned.append(cards[2])
        #expect(from.owned == [cards[1], cards[2]] && to.owned == [cards[0]])
    }
}
