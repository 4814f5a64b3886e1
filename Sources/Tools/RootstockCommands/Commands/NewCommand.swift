import RootstockBuild
import RootstockFoundation

struct NewCommand: Command {
    var usage: Usage { Usage(name: "new", operand: "NAME", summary: "Writes a small app in a new folder.") }

    func run(_ arguments: Arguments) throws {
        guard let path = arguments.operand, !path.isEmpty else {
            throw CommandError(misuse: "Give the app a name, as in `rootstock new Notes`.")
        }
        let folder = URL(fileURLWithPath: path).absoluteURL.normalized
        guard !folder.exists || (folder.isFolder && folder.children.isEmpty) else {
            throw CommandError("\(folder.shown) already exists. Choose another name.")
        }
        try folder.makeFolder()
        for (name, text) in Self.files(forAppNamed: folder.lastPathComponent) {
            let file = folder.appending(path: name)
            try file.deletingLastPathComponent().makeFolder()
            try Data("\(text)\n".utf8).write(to: file, options: .withoutOverwriting)
        }
        let isPlain = path.allSatisfy { $0.isLetter || $0.isNumber || "/._-".contains($0) }
        let quoted = isPlain ? path : "'\(path.replacing("'", with: "'\\''"))'"
        Terminal.output(
            "Wrote \(folder.shown). Start it, and test it, with:\n\n  rootstock run --watch \(quoted)\n  rootstock test \(quoted)"
        )
    }

    private static func files(forAppNamed name: String) -> [String: String] {
        let identifier = AssetSymbols.identifier(for: name, dropping: "App")
        let stem = identifier.prefix(1).uppercased() + identifier.dropFirst()
        let type = (stem.isEmpty ? "My" : stem) + "App"
        return [
            "\(type).swift": """
            import SwiftData
            import SwiftUI

            @main
            struct \(type): App {
                var body: some Scene {
                    WindowGroup {
                        ContentView()
                    }
                    .modelContainer(for: Item.self)
                }
            }
            """,
            "Item.swift": """
            import Foundation
            import SwiftData

            @Model
            final class Item {
                var title: String
                var isDone = false
                var createdAt = Date.now

                init(title: String) {
                    self.title = title
                }
            }
            """,
            "Tests/ContentViewTests.swift": """
            import RootstockTesting
            import SwiftData
            import SwiftUI
            import Testing

            @testable import \(name.asIdentifier)

            @MainActor
            @Test func aNewItemJoinsTheList() throws {
                let window = TestWindow { ContentView().modelContainer(for: Item.self, inMemory: true) }
                try window.type("Milk", into: "New item")
                try window.submit("New item")
                #expect(window.rows.last?.contains("Milk") == true)
            }
            """,
            "ContentView.swift": """
            import SwiftData
            import SwiftUI

            struct ContentView: View {
                @Environment(\\.modelContext) private var context
                @Query(sort: \\Item.createdAt) private var items: [Item]
                @State private var title = ""

                var body: some View {
                    NavigationStack {
                        List {
                            TextField("New item", text: $title)
                                .onSubmit(add)
                            ForEach(items) { item in
                                Button(item.title, systemImage: item.isDone ? "checkmark.circle.fill" : "circle") {
                                    item.isDone.toggle()
                                }
                            }
                            .onDelete { offsets in
                                for item in offsets.map({ items[$0] }) { context.delete(item) }
                            }
                        }
                        .navigationTitle(\(name.debugDescription))
                    }
                }

                private func add() {
                    guard !title.isEmpty else { return }
                    context.insert(Item(title: title))
                    title = ""
                }
            }

            #Preview {
                ContentView()
                    .modelContainer(for: Item.self, inMemory: true)
            }
            """,
        ]
    }
}
