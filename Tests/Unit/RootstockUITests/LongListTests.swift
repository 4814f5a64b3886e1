import RootstockTesting
import RootstockUI
import Testing

/// A list behaves the same on both sides of the length from which only some rows have views.
@MainActor
struct LongListTests {
    let model = Model()

    private func list(of count: Int) -> TestWindow {
        model.names = (0..<count).map { "row \($0)" }
        return TestWindow {
            Observing { List(model.names, id: \.self) { name in HStack { Counter(name: name) } } }
        }
    }

    @Test(arguments: [200, 201, 1_000])
    func aRowKeepsItsStateWhileItIsOutOfSight(count: Int) throws {
        let window = list(of: count)
        try window.tap("row 0 0")
        model.names.append(model.names.removeFirst())
        #expect(window.contains("row 0 1") == (count == 200))
        model.names.insert(model.names.removeLast(), at: 0)
        #expect(window.contains("row 0 1"))
    }

    @Test func stateReturnsAfterScrollingAndWhenTheListShrinks() throws {
        let window = list(of: 1_000)
        try window.tap("row 0 0")
        try window.scroll(toRow: 999)
        try window.tap("row 999 0")
        try window.scroll(toRow: 0)
        #expect(window.contains("row 0 1"))
        model.names = ["row 999"]
        #expect(window.contains("row 999 1"))
    }

    @Test(arguments: [200, 1_000])
    func anElementThatWasRemovedStartsAfresh(count: Int) throws {
        let window = list(of: count)
        try window.tap("row 0 0")
        model.names[0] = "other"
        #expect(window.contains("other 0"))
        model.names[0] = "row 0"
        #expect(window.contains("row 0 0"))
    }
}
