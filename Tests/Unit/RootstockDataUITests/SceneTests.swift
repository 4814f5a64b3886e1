import RootstockTesting
import SwiftData
import SwiftUI
import Testing

@MainActor
struct SceneTests {
    private struct Cards: App {
        var context: ModelContext?

        var body: some Scene {
            WindowGroup { DocumentTests.Deck() }.modelContext(context ?? EnvironmentValues().modelContext)
        }
    }

    private struct Memo: FileDocument {
        static let readableContentTypes = [UTType(exportedAs: "com.example.scenememo")]

        var text = "new"

        init() {}

        init(configuration: ReadConfiguration) {
            text = String(decoding: configuration.file.regularFileContents ?? Data(), as: UTF8.self)
        }

        func fileWrapper(configuration: WriteConfiguration) -> FileWrapper {
            FileWrapper(regularFileWithContents: Data(text.utf8))
        }
    }

    private struct Memos: App {
        var body: some Scene {
            DocumentGroup(newDocument: Memo()) { (file: FileDocumentConfiguration<Memo>) in
                TextField("Text", text: file.$document.text)
            }
        }
    }

    @Test func aScenesWindowsUseItsContext() throws {
        let configuration = ModelConfiguration(isStoredInMemoryOnly: true)
        let context = ModelContext(try ModelContainer(for: DocumentTests.Card.self, configurations: configuration))
        context.insert(DocumentTests.Card(text: "unsaved"))
        #expect(TestWindow(app: Cards(context: context)).rows == [["unsaved"]])
    }

    @Test func anEditIsWrittenToTheDocumentsFile() throws {
        let file = URL.documentsDirectory.appending(path: "Untitled.scenememo")
        defer { try? FileManager.default.removeItem(at: file) }
        let window = TestWindow(app: Memos())
        try window.tap("Create Document")
        #expect(try window.value(of: "Text") == "new")
        try window.type("edited", into: "Text")
        #expect(try String(contentsOf: file, encoding: .utf8) == "edited")
    }
}
