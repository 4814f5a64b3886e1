import RootstockFoundation

extension URL {
    /// The file of `rootstock` itself, by whichever link it was started.
    package static let ownProgram = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath()

    package var exists: Bool { FileManager.default.fileExists(atPath: path) }

    package var isFolder: Bool {
        var info = stat()
        return stat(path, &info) == 0 && info.st_mode & S_IFMT == S_IFDIR
    }

    /// When the file last changed, in nanoseconds, or 0 if there is none.
    package var changeTime: Int {
        var info = stat()
        return stat(path, &info) == 0 ? info.st_mtim.tv_sec * 1_000_000_000 + info.st_mtim.tv_nsec : 0
    }

    /// The seconds since the file last changed.
    var age: TimeInterval { Date.now.timeIntervalSince1970 - Double(changeTime) / 1e9 }

    /// A text that changes whenever the file does.
    var signature: String {
        var info = stat()
        guard stat(path, &info) == 0 else { return path }
        return "\(path) \(info.st_ino) \(info.st_size) \(info.st_ctim.tv_sec).\(info.st_ctim.tv_nsec)"
    }

    /// The same place under one spelling, so that addresses can be compared.
    package var normalized: URL { URL(filePath: standardizedFileURL.path, directoryHint: .notDirectory) }

    /// The entries of a folder that are not hidden, by name.
    package var children: [URL] {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
        return names.filter { !$0.hasPrefix(".") }.sorted().map { appending(path: $0, directoryHint: .notDirectory) }
    }

    /// This file, or the files in this folder. A folder that `isLeaf` picks counts as a file.
    package func files(isLeaf: (URL) -> Bool = { _ in false }) -> [URL] {
        // Links may lead in a circle.
        var visited: Set<String> = []
        func visit(_ url: URL) -> [URL] {
            guard url.isFolder, !isLeaf(url) else { return url.exists ? [url] : [] }
            return visited.insert(url.resolvingSymlinksInPath().path).inserted ? url.children.flatMap(visit) : []
        }
        return visit(self)
    }

    func isInside(_ folder: URL) -> Bool {
        (path + "/").utf8.starts(with: (folder.path == "/" ? "/" : folder.path + "/").utf8)
    }

    /// The way from a folder to here.
    func path(from folder: URL) -> String {
        let (mine, theirs) = (pathComponents, folder.pathComponents)
        let shared = zip(mine, theirs).prefix { $0 == $1 }.count
        return (theirs.dropFirst(shared).map { _ in ".." } + mine.dropFirst(shared)).joined(separator: "/")
    }

    /// The path as a person in the current folder would write it.
    package var shown: String {
        let relative = path(from: URL.currentDirectory().normalized)
        return relative.isEmpty || relative.hasPrefix("../..") ? path : relative
    }

    /// The file at a path from here. Macs ignore case, so projects get it wrong without noticing.
    package func resolving(_ relative: String) -> URL {
        relative.split(separator: "/").reduce(relative.hasPrefix("/") ? URL(filePath: "/") : self) { folder, name in
            let exact = folder.appending(path: name).normalized
            return exact.exists
                ? exact : folder.children.first { $0.lastPathComponent.lowercased() == name.lowercased() } ?? exact
        }
    }

    /// The file's text in UTF-8 without a byte order mark, whichever Unicode encoding it has.
    package func utf8Contents() throws -> Data {
        let data = try Data(contentsOf: self)
        if data.starts(with: [0xEF, 0xBB, 0xBF]) { return Data(data.dropFirst(3)) }
        let isUTF16 = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
        return isUTF16 ? String(data: data, encoding: .utf16).map { Data($0.utf8) } ?? data : data
    }

    /// The file's lines, whatever ends them. A file that cannot be read has none.
    var lines: [Substring] {
        String(decoding: (try? utf8Contents()) ?? Data(), as: UTF8.self).split(whereSeparator: \.isNewline)
    }

    package func makeFolder() throws {
        try FileManager.default.createDirectory(at: self, withIntermediateDirectories: true)
    }

    /// Returns whether the file has changed. One that has not keeps its date, which compilers go by.
    @discardableResult
    func write(ifDifferent data: Data) throws -> Bool {
        guard (try? Data(contentsOf: self, options: .mappedIfSafe)) != data else { return false }
        try deletingLastPathComponent().makeFolder()
        try data.write(to: self, options: .atomic)
        return true
    }

    /// Writes a program. Another build may start it at any moment, so it appears whole and ready to run.
    func write(script: String) throws {
        guard (try? Data(contentsOf: self)) != Data(script.utf8) else { return }
        let draft = appendingPathExtension(UUID().uuidString)
        try draft.write(ifDifferent: Data(script.utf8))
        guard chmod(draft.path, 0o700) == 0, rename(draft.path, path) == 0 else {
            throw CommandError("\(path) cannot be written: \(String(cString: strerror(errno))).")
        }
    }

    /// Runs `body` while no other process does so for this folder.
    func whileLocked<Result>(_ body: () throws -> Result) throws -> Result {
        try makeFolder()
        let descriptor = open(path, O_RDONLY | O_CLOEXEC)
        defer { close(descriptor) }
        if flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK {
            Terminal.say("Waiting for another build…")
            flock(descriptor, LOCK_EX)
        }
        return try body()
    }
}
