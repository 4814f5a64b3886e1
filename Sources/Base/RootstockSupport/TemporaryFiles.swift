import Foundation

/// Copies of a person's files, in a private folder that goes when the program does, even by a crash or SIGKILL.
package final class TemporaryFiles: Sendable {
    private static let shared = Guarded<TemporaryFiles?>(nil)
    /// It waits for the end of its input, which only this process holds open. Signals for the program may reach it too.
    private static let sweeperScript = #"trap "" HUP INT TERM; read -r line; exec rm -rf -- "$1""#

    private let folder = URL.temporaryDirectory.appending(path: "rootstock-\(UUID())", directoryHint: .isDirectory)
    private let lifeline = Pipe()

    private init() throws {
        // A child that inherited this end would keep the files for as long as it lives.
        _ = fcntl(lifeline.fileHandleForWriting.fileDescriptor, F_SETFD, FD_CLOEXEC)
        let sweeper = try ChildProcess(
            ["/bin/sh", "-c", Self.sweeperScript, "rootstock-sweeper", folder.path],
            input: lifeline.fileHandleForReading)
        Termination.beforeExit { [self] in
            try? lifeline.fileHandleForWriting.close()
            sweeper.wait()
        }
    }

    /// Writes a file into a new folder. The name comes from outside, so only its last component counts.
    package static func write(_ data: Data, named name: String) throws -> URL {
        let files = try shared.withValue { files in
            let made = try files ?? TemporaryFiles()
            files = made
            return made
        }
        let folder = files.folder.appending(path: UUID().uuidString, directoryHint: .isDirectory)
        try files.folder.makePrivateFolder()
        try folder.makePrivateFolder()
        let last = name.split { $0 == "/" || $0 == "\0" }.last.map(String.init) ?? ""
        let file = folder.appending(
            path: last.allSatisfy { $0 == "." } ? "Untitled" : last, directoryHint: .notDirectory)
        try data.write(to: file)
        return file
    }
}
