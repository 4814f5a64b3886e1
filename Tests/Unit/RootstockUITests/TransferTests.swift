import RootstockTesting
import RootstockUI
import Testing

private let pixel = Data(base64Encoded: "R0lGODdhBAACAIEAAAAAAAAAAAAAAAAAACwAAAAABAACAAAIBwABCBwoMCAAOw==") ?? Data()

private struct Note: Codable, Equatable, Transferable {
    let title: String

    static var transferRepresentation: some TransferRepresentation {
        CodableRepresentation(contentType: .json).suggestedFileName { "\($0.title).json" }
        ProxyRepresentation(exporting: \.title)
    }
}

private struct Portrait: Transferable {
    let data: Data

    static var transferRepresentation: some TransferRepresentation {
        FileRepresentation(importedContentType: .image) { Portrait(data: try Data(contentsOf: $0.file)) }
    }
}

struct TransferTests {
    @Test func valuesTakeTheFormThatIsAskedFor() async throws {
        let note = Note(title: "Milk")
        #expect(try await Note(importing: note.exported(as: nil), contentType: .json) == note)
        #expect(try await note.exported(as: .plainText) == Data("Milk".utf8))
        #expect(note.suggestedFilename == "Milk.json")
        #expect(try await Portrait(importing: pixel, contentType: .gif).data == pixel)
        let error = await #expect(throws: (any Error).self) { try await note.exported(as: .png) }
        #expect(error?.localizedDescription == "Note cannot be exported as public.png.")
    }

    @MainActor @Test(arguments: [(pixel, "loaded"), (Data("text".utf8), "failed")])
    func anAsyncImageGoesThroughItsPhases(contents: Data, outcome: String) async throws {
        let file = URL.temporaryDirectory.appending(path: UUID().uuidString)
        try contents.write(to: file)
        defer { try? FileManager.default.removeItem(at: file) }
        let window = TestWindow {
            AsyncImage(url: file) { Text($0.image != nil ? "loaded" : $0.error != nil ? "failed" : "waiting") }
        }
        #expect(window.texts == ["waiting"])
        try await window.wait { window.texts == [outcome] }
    }
}
