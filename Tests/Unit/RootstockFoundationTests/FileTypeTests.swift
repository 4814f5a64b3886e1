import RootstockFoundation
import Testing

struct FileTypeTests {
    private let folder = URL(filePath: "/data")

    @Test func typesConformToThemselvesAndTheirAncestors() {
        let others: [UTType] = [.png, .image, .data, .text]
        #expect(others.map(UTType.png.conforms) == [true, true, true, false])
        #expect(others.map(UTType.png.isSubtype) == [false, true, true, false])
    }

    @Test func aNameGetsItsTypesEndingOnce() {
        #expect(folder.appendingPathExtension(for: .json).path == "/data.json")
        #expect(folder.appendingPathComponent("a", conformingTo: .pdf).path == "/data/a.pdf")
        #expect(folder.appendingPathComponent("a.pdf", conformingTo: .pdf).path == "/data/a.pdf")
    }

    @Test func foldersAreTheAppsOrTheUsers() {
        func usersFolder(_ kind: FileManager.SearchPathDirectory) -> URL? {
            FileManager.default.urls(for: kind, in: .userDomainMask).first
        }
        #expect(URL.libraryDirectory == .applicationSupportDirectory)
        #expect(URL.downloadsDirectory == usersFolder(.downloadsDirectory))
        #expect(URL.desktopDirectory == usersFolder(.desktopDirectory))
        #expect(URL.picturesDirectory == usersFolder(.picturesDirectory))
    }

    @Test func everyFileIsWithinReach() {
        #expect(folder.startAccessingSecurityScopedResource())
        folder.stopAccessingSecurityScopedResource()
        #expect(folder.startAccessingSecurityScopedResource())
    }
}
