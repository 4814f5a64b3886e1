import RootstockUI
import Testing

@testable import RootstockHTML

@MainActor
struct PageTests {
    @Observable
    final class Item: Identifiable {
        var name: String

        init(_ name: String) { self.name = name }
    }

    @Observable
    final class Shelf {
        var items = (0..<100).map { Item("item \($0)") }
    }

    struct ShelfView: View {
        let shelf: Shelf

        var body: some View { List(shelf.items) { Text($0.name).padding() } }
    }

    let shelf = Shelf()
    let page = Page()
    let graph: ViewGraph

    init() {
        graph = ViewGraph(ShelfView(shelf: shelf))
        _ = patch()
    }

    private func patch() -> Patch {
        graph.update()
        return page.update(to: Markup(graph.tree))
    }

    @Test func aRenamePatchesOneElement() {
        shelf.items[50].name = "<b>"
        #expect(patch().elements.map(\.text) == ["<b>"])
        #expect(patch().elements.isEmpty)
    }

    @Test func reorderingPatchesOnlyTheList() {
        shelf.items.reverse()
        let patch = patch()
        #expect(patch.elements.map(\.tag) == ["ul"])
        #expect(patch.removed.isEmpty)
    }

    @Test func aRemovedRowTakesAllItsElements() {
        let before = Set(page.everything.elements.map(\.id))
        shelf.items.removeFirst()
        let removed = patch().removed
        #expect(removed.count == 3)
        #expect(before.subtracting(removed) == Set(page.everything.elements.map(\.id)))
    }
}
