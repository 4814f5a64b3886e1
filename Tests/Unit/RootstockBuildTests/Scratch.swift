import RootstockFoundation

@testable import RootstockBuild

/// A folder of files that goes when the test ends.
final class Scratch {
    let folder = URL.temporaryDirectory.appending(path: "rootstock \(UUID())").normalized

    init(_ files: [String: String]) throws {
        try FolderContents(entries: files.mapValues { .data(Data($0.utf8)) }).write(to: folder)
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    func find(_ path: String = "", target: String? = nil) throws -> AppProject {
        try ProjectFinder(folder: folder.resolving(path), target: target).find()
    }

    func paths(_ files: [URL]) -> [String] { files.map { $0.path(from: folder) } }
}

extension SourceFile {
    init(text: String) { self.init(URL(filePath: "/App/File.swift"), bytes: Array(text.utf8)) }
}
