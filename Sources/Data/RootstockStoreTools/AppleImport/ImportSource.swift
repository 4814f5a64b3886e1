import CRootstockSupport
import RootstockData
import RootstockSQLite

/// What an ``ImportedCopy`` notes of its original, to tell later whether that has been replaced.
struct ImportSource {
    struct Files: Codable, Equatable {
        /// The size and checksum of the database, without its external files.
        let checksum: String
        let hasLog: Bool
        let original: FileBirth?
        let modification: UInt64
        var copy: FileBirth?

        /// Whether these files have taken the place of others. An app that starts afresh writes the same bytes again.
        func replace(_ old: Self, isInstalled: Bool) -> Bool {
            // Any tool that looks at the original may move its log into it.
            if old.hasLog, !hasLog, original == old.original { return false }
            // A folder that has been copied or restored has new files throughout.
            let isRewritten = copy == old.copy && (original, modification) != (old.original, old.modification)
            return checksum != old.checksum || (isRewritten && !isInstalled)
        }

        func write(to connection: Connection) throws {
            try connection.setMeta(.importFiles, to: .text(String(decoding: JSONEncoder().encode(self), as: UTF8.self)))
        }
    }

    /// The size and checksum of the database and its external files.
    let checksum: String
    var files: Files

    init(_ original: URL, copy: URL) throws {
        var (size, sum, hasLog) = (0, UInt(0), false)
        for (suffix, url) in AppleStore.files(of: original) {
            let file = try FileHandle(forReadingFrom: url)
            while let chunk = try file.read(upToCount: 1 << 20), !chunk.isEmpty {
                sum = Zlib.checksum(of: chunk, after: sum)
                size += chunk.count
                hasLog = hasLog || !suffix.isEmpty
            }
        }
        var identity = RootstockFileIdentity()
        rootstock_file_identity(original.path, &identity)
        files = Files(
            checksum: "\(size) \(String(sum, radix: 16))", hasLog: hasLog, original: FileBirth(original.path),
            modification: identity.change, copy: FileBirth(copy.path))
        // External files never change, but may be copied here later than the store.
        let external = original.deletingLastPathComponent().appending(path: AppleStore.externalFolder(of: original))
        for name in ((try? FileManager.default.contentsOfDirectory(atPath: external.path)) ?? []).sorted() {
            sum = Zlib.checksum(of: Data(name.utf8), after: sum)
            size += (try? external.appending(path: name).resourceValues(forKeys: [.fileSizeKey]).fileSize) ?? 0
        }
        checksum = "\(size) \(String(sum, radix: 16))"
    }

    /// A copy of format 1 has no note of the files.
    static func read(from connection: Connection) throws -> (checksum: String?, files: Files?) {
        let files: String? = try connection.meta(.importFiles)
        return (
            try connection.meta(.importSource),
            try files.map { try JSONDecoder().decode(Files.self, from: Data($0.utf8)) }
        )
    }

    func write(to connection: Connection) throws {
        try connection.setMeta(.importSource, to: .text(checksum))
        try files.write(to: connection)
    }
}

/// Stays the same while a file is written or renamed. The time of birth counts, since an inode's number is reused.
struct FileBirth: Codable, Equatable {
    private let inode: UInt64
    private let birth: UInt64

    init?(_ path: String) {
        var identity = RootstockFileIdentity()
        guard rootstock_file_identity(path, &identity) else { return nil }
        (inode, birth) = (identity.inode, identity.birth)
    }
}

extension MetaName {
    fileprivate static let importSource = Self(text: "importSource")
    fileprivate static let importFiles = Self(text: "importFiles")
}
