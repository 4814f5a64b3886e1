import RootstockFoundation

@testable import RootstockBuild

/// A folder of files that goes when the test ends.
final class Scratch {
    let folder = URL.temporaryDirectory.appending(path: "rootstock \(UUID())").normalized

    init(_ files: [String: String]) throws {
        try FolderContents(entries: files.mapValues { .data(Data($0.utf8)) }).write(to: folder)
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    /// The package's reader runs as it has been built. Building it now would wait for the lock that the tests' own build has.
    func project(_ path: String = "") throws -> Project {
        let toolchain = try Toolchain.find(wanted: "Swift")
        let reader = Tool(URL.ownProgram.deletingLastPathComponent().appending(path: "RootstockReader"))
        return try ProjectFinder(folder: folder.resolving(path)) { SourceReader(reader, toolchain: toolchain) }.find()
    }

    func find(_ path: String = "", target: String? = nil) throws -> Target {
        let app = try project(path).app(named: target)
        return app.built(for: app.platform)
    }

    func paths(_ files: [URL]) -> [String] { files.map { $0.path(from: folder) } }
}
