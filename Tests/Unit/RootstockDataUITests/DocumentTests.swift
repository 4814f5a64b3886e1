import RootstockTesting
import SwiftData
import SwiftUI
import Testing

#Preview {
    @Previewable @Query(sort: \DocumentTests.Card.text) var cards: [DocumentTests.Card]
    List(cards) { Text($0.text) }
}

@MainActor
struct DocumentTests {
    @Model
    final class Card {
        var text: String

        init(text: String) { self.text = text }
    }

    struct Deck: View {
        @Environment(\.modelContext) private var context
        @Query(sort: \Card.text) private var cards: [Card]

        var body: some View {
            List(cards) { Text($0.text) }.toolbar { Button("Add") { context.insert(Card(text: "added")) } }
        }
    }

    struct Cards: App {
        var type = UTType(exportedAs: "com.example.testdeck")

        var body: some Scene {
            DocumentGroup(editing: Card.self, contentType: type) {
                Deck()
            } prepareDocument: {
                $0.insert(Card(text: "first"))
            }
        }
    }

    @Test func aDocumentWithAMadeUpEndingOpensOnceItsTypeHasOne() throws {
        let files = ["Untitled.olddeck", "Untitled 2.dck"].map { URL.documentsDirectory.appending(path: $0) }
        defer { for file in files { try? FileManager.default.removeItem(at: file) } }
        let before = TestWindow(app: Cards(type: UTType(exportedAs: "com.example.olddeck")))
        for name in ["Create Document", "Add"] { try before.tap(name) }

        let declaration: [String: Any] = [
            "UTTypeIdentifier": "com.example.olddeck", "UTTypeTagSpecification": ["public.filename-extension": "dck"],
        ]
        let info = ["UTExportedTypeDeclarations": [declaration]]
        let window = TestWindow(app: Cards(type: UTType("com.example.olddeck", conformingTo: nil, declaredIn: info)))
        try window.tap("Untitled")
        #expect(window.rows == [["added"], ["first"]])
        try window.goBack()
        try window.tap("Create Document")
        #expect(files.allSatisfy { FileManager.default.fileExists(atPath: $0.path) })
    }

    @Test func eachDocumentHasItsOwnStoreWhichSurvivesARename() async throws {
        func removeDocuments() {
            for name in ["Untitled", "Untitled 2", "French"] {
                try? FileManager.default.removeItem(at: URL.documentsDirectory.appending(path: "\(name).testdeck"))
            }
        }
        removeDocuments()
        defer { removeDocuments() }
        let window = TestWindow(app: Cards())
        for name in ["Create Document", "Add"] { try window.tap(name) }
        try window.goBack()
        try window.tap("Create Document")
        #expect(window.title == "Untitled 2" && window.rows == [["first"]])
        try window.goBack()
        try window.tap("Rename", inRow: "Untitled")
        try window.type("French", into: "Name")
        try window.tap("Rename")
        try window.tap("Delete", inRow: "Untitled 2")
        try window.tap("Delete “Untitled 2”")
        #expect(window.rows == [["French"]])
        try window.tap("French")
        #expect(window.rows == [["added"], ["first"]])
    }
}
