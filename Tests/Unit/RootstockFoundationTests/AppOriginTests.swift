import RootstockFoundation
import RootstockSupport
import Testing

final class AppOriginTests {
    private let root = URL.temporaryDirectory.appending(path: "rootstock-test-\(UUID())")
    private var home: URL { root.appending(path: "share") }

    deinit { try? FileManager.default.removeItem(at: root) }

    private func folder(for project: String, models: [String]? = ["Note"]) throws -> String {
        try root.appending(path: project).makePrivateFolder()
        return AppOrigin(path: root.appending(path: project).path, models: models).claimFolder(named: "Notes", in: home)
    }

    private func writeStore(_ text: String, in folder: String) throws {
        try home.appending(path: folder).makePrivateFolder()
        try Data(text.utf8).write(to: home.appending(path: "\(folder)/default.store"))
    }

    @Test func appsWithTheSameModelsStayApart() throws {
        #expect(
            try ["a", "b", "c", "b", "a"].map { try folder(for: $0) } == [
                "Notes", "Notes~2", "Notes~3", "Notes~2", "Notes",
            ])
    }

    @Test(arguments: [#"CREATE TABLE "Note" ("#, "CREATE TABLE ZNOTE ( Z_PK"])
    func dataWithoutAnOwnerWaitsForItsApp(store: String) throws {
        try writeStore(store, in: "Notes")
        #expect(try folder(for: "other", models: ["Not", "Notes"]) == "Notes~2")
        #expect(try folder(for: "own") == "Notes")
    }

    @Test func aMovedProjectFindsItsOwnFolderAmongAbandonedOnes() throws {
        #expect(try [folder(for: "a"), folder(for: "b")] == ["Notes", "Notes~2"])
        try writeStore(#""Note""#, in: "Notes~2")
        for project in ["a", "b"] { try FileManager.default.removeItem(at: root.appending(path: project)) }
        #expect(try folder(for: "moved") == "Notes~2")
        #expect(try folder(for: "package", models: nil) == "Notes")
    }
}
