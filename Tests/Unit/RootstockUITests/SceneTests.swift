import RootstockTesting
import RootstockUI
import Testing

extension FocusedValues {
    @Entry fileprivate var word: String?
}

@MainActor
struct SceneTests {
    struct Shouting: Commands {
        @FocusedValue(\.word) private var word
        let shout: (String) -> Void

        var body: some Commands {
            CommandGroup(after: .newItem) { Button("Shout") { shout(word?.uppercased() ?? "") }.disabled(word == nil) }
        }
    }

    struct Sample: App {
        @Environment(\.scenePhase) private var phase
        @State private var text = "quiet"
        @State private var wasActive = false

        var body: some Scene {
            WindowGroup {
                Text(wasActive ? text : "asleep").focusedSceneValue(\.word, text == "quiet" ? text : nil)
            }
            .commands { Shouting { text = $0 } }
            .onChange(of: phase) { wasActive = wasActive || phase == .active }
            Settings { Button("Reset") { text = "quiet" } }
        }
    }

    @Test func commandsAndSettingsShareTheAppsState() async throws {
        let window = TestWindow(app: Sample())
        try await window.wait { window.contains("quiet") }
        try window.tap("Shout")
        try await window.wait { window.contains("QUIET") }
        #expect(try !window.isEnabled("Shout"))
        for name in ["Settings", "Reset", "Done"] { try window.tap(name) }
        try await window.wait { window.contains("quiet") }
    }

    @Test func aTableSortsByItsHeadersAndSelectsByIdentifier() throws {
        struct Planet: Identifiable {
            let id: String
            let moons: Int
        }
        struct Planets: View {
            @State private var order = [SortDescriptor(\Planet.id)]
            @State private var chosen: Planet.ID?

            var body: some View {
                Text("on \(chosen ?? "none")")
                Table(
                    [Planet(id: "Earth", moons: 1), Planet(id: "Venus", moons: 0), Planet(id: "Mars", moons: 2)].sorted(
                        using: order), selection: $chosen, sortOrder: $order
                ) {
                    TableColumn("Name", value: \.id)
                    TableColumn("Moons", value: \.moons) { Text("\($0.moons)") }
                }
            }
        }
        let window = TestWindow { Planets() }
        try window.tap("Name")
        #expect(window.rows == [["Venus", "0"], ["Mars", "2"], ["Earth", "1"]])
        try window.tap("Moons")
        try window.tap("Mars")
        #expect(window.rows.map(\.first) == ["Venus", "Earth", "Mars"] && window.contains("on Mars"))
    }

    @Test func anImportedFileCannotLeaveItsFolder() throws {
        let model = Model()
        model.flag = true
        var imported: [URL] = []
        let window = TestWindow {
            Text("").fileImporter(
                isPresented: Bindable(model).flag, allowedContentTypes: [.data], allowsMultipleSelection: true
            ) { imported = (try? $0.get()) ?? [] }
        }
        try window.pick([Data([1]), Data([2])], named: ["../../a.txt", ".."], in: "Choose Files")
        defer { for file in imported { try? FileManager.default.removeItem(at: file.deletingLastPathComponent()) } }
        #expect(imported.map(\.lastPathComponent) == ["a.txt", "Untitled"] && !model.flag)
        #expect(imported.allSatisfy { $0.pathComponents.dropLast(2).last?.hasPrefix("rootstock-") == true })
    }
}
