import RootstockPrelude
import SwiftData
import Testing

/// Models that are written in ways that Xcode takes.
struct ModelSourceTests {
    @Model final class Tray {
        @Relationship(deleteRule: .cascade, inverse: \Cup.tray) var cups: [Cup] = []
        init() {}
    }

    /// All cups of one name are equal, and the engine must tell them apart all the same.
    @Model final class Cup: Equatable {
        var name: String
        var size: Int
        var label = AttributedString()
        weak var tray: Tray?

        init(_ name: String, size: Int = 0) {
            self.name = name
            self.size = size
        }

        static func == (first: Cup, second: Cup) -> Bool { first.name == second.name }
        func hash(into hasher: inout Hasher) { hasher.combine(name) }
    }

    private let folder = TemporaryFolder()

    @Test func equalModelsStayApartAndAWeakLinkIsStored() throws {
        let context = try folder.open(Tray.self)
        let tray = Tray()
        context.insert(tray)
        tray.cups = (0..<4).map { Cup("same", size: $0) }
        try context.save()
        tray.cups[2].tray = nil
        context.delete(tray.cups[1])
        try context.save()
        let cups = try folder.open(Tray.self).fetch(FetchDescriptor<Cup>(sortBy: [SortDescriptor(\.size)]))
        #expect(cups.map(\.size) == [0, 2, 3] && Set(cups).count == 1)
        #expect(tray.cups.map(\.size) == [0, 3])
        let again = try folder.open(Tray.self)
        #expect(
            try again.fetch(FetchDescriptor<Cup>(sortBy: [SortDescriptor(\.size)])).map { $0.tray != nil } == [
                true, false, true,
            ])
    }

    @Test(arguments: ["plain \"text\"", "", "123", "a **bold** [link](https://example.com) é👩‍👩‍👧"])
    func attributedTextIsStored(markdown: String) throws {
        let context = try folder.open(Tray.self)
        let cup = Cup("a")
        cup.label = try AttributedString(markdown: markdown)
        context.insert(cup)
        try context.save()
        #expect(
            try folder.open(Tray.self).fetch(FetchDescriptor<Cup>()).map(\.label) == [
                AttributedString(markdown: markdown)
            ])
    }

    @Test func aGenericPredicateCombinesOthers() throws {
        func both<Input>(_ first: Predicate<Input>, _ second: Predicate<Input>) -> Predicate<Input> {
            #_Predicate<Input> { first.evaluate($0) && second.evaluate($0) }
        }
        let context = try folder.open(Tray.self)
        for size in 0..<5 { context.insert(Cup("a", size: size)) }
        try context.save()
        let wanted = both(#Predicate<Cup> { $0.size > 1 }, #Predicate<Cup> { $0.size < 4 })
        #expect(try context.fetchCount(FetchDescriptor(predicate: wanted)) == 2)
        #expect(try Array(0..<5).filter(both(#Predicate<Int> { $0 > 1 }, #Predicate<Int> { $0 < 4 })) == [2, 3])
    }
}
