import RootstockTesting
import RootstockUI
import Testing

@MainActor
struct ListTests {
    let model = Model()
    let log = Log()

    @Test func editActionsMoveAndDelete() throws {
        let window = TestWindow {
            Observing {
                List(Bindable(model).names, id: \.self, editActions: .all) { $name in
                    Text(name).deleteDisabled(name == "b")
                }
            }
        }
        try window.moveRow("a", onto: "c")
        #expect(model.names == ["b", "c", "a"])
        try window.moveRow("a", onto: "c")
        try window.deleteRow("c")
        #expect(throws: TestWindowError.self) { try window.deleteRow("b") }
        #expect(window.rows == [["b"], ["a"]])
    }

    @Test func theEditModeTicksSeveralRows() throws {
        struct Ticking: View {
            @State private var chosen: Set<String> = []

            var body: some View {
                NavigationStack {
                    List(["a", "b", "c"], id: \.self, selection: $chosen) { Text($0) }.navigationTitle(
                        chosen.sorted().joined()
                    ).toolbar { EditButton() }
                }
            }
        }
        let window = TestWindow { Ticking() }
        for name in ["a", "b"] { try window.tap(name) }
        #expect(window.title == "b")
        for name in ["Edit", "a", "c", "b"] { try window.tap(name) }
        #expect(window.title == "ac")
    }

    @Test func swipeActionsAndContextMenusBelongToTheirRow() throws {
        let window = TestWindow {
            List(model.names, id: \.self) { name in
                Text(name).swipeActions { Button("Pin") { log.add("pin \(name)") } }.contextMenu {
                    Button("Copy") { log.add("copy \(name)") }
                }
            }
        }
        try window.tap("Pin", inRow: "b")
        try window.tap("Copy", inRow: "c")
        #expect(log.take() == ["pin b", "copy c"] && window.texts == ["a", "b", "c"])
    }

    @Test func anOutlineOpensLevelByLevel() throws {
        struct File: Identifiable {
            let id: String
            var files: [File]?
        }
        let tree = [File(id: "src", files: [File(id: "lib", files: [File(id: "x")])]), File(id: "y")]
        let window = TestWindow { List(tree, children: \.files) { Text($0.id) } }
        try window.tap("src")
        #expect(window.rows == [["src"], ["lib"], ["y"]])
        try window.tap("lib")
        #expect(window.rows.count == 4)
    }

    @Test func aLongListHasViewsOnlyNearViewAndDeletesByTrueOffset() throws {
        let window = TestWindow {
            List {
                Section { ForEach(0..<100_000) { Text(String($0)) }.onDelete { log.add("\(Array($0))") } }
                VStack { ForEach(0..<300) { _ in Text("part") } }
            }
        }
        #expect(window.rows.count == 121 && window.rows.last?.count == 300)
        try window.scroll(toRow: .max)
        try window.deleteRow("99999")
        #expect(log.take() == ["[99999]"] && !window.contains("0"))
    }

    @Test func refreshRunsItsAction() async throws {
        let window = TestWindow { List { Text("row") }.refreshable { model.flag = true } }
        try window.tap("Refresh")
        try await window.wait { model.flag }
        #expect(model.flag)
    }
}
