import RootstockSQLite

/// Copies a store, with its external files, as of its last commit.
enum Backup {
    /// Must not be called while this thread writes a store in memory.
    static func copy(_ pool: ConnectionPool, to url: URL) throws {
        let copies = ExternalFiles(storePath: url.path)
        let taken = ["", "-wal", "-external"].map { url.path + $0 }.first(where: FileManager.default.fileExists)
        if let taken {
            throw SwiftDataError.storageFailure.because(
                "Cannot write a backup, because \(taken) exists. Choose another path.")
        }
        // Under another name until it is whole, so that a crash leaves nothing that looks like a backup.
        let partial = URL(filePath: "\(url.path).\(UUID().uuidString).partial")
        try StoreFile.createIfMissing(at: partial)
        do {
            try pool.withReader { source in
                try source.execute("BEGIN")
                defer { try? source.execute("COMMIT") }
                try copyFiles(of: pool, asSeenBy: source, to: copies)
                let copy = try Connection(path: partial.path)
                try source.backUp(to: copy)
                try copy.markAsCopyForMirror()
            }
            try FileManager.default.moveItem(at: partial, to: url)
        } catch {
            for url in [partial, copies.folder] { try? url.map(FileManager.default.removeItem(at:)) }
            throw SwiftDataError.storageFailure.because("Cannot write the backup \(url.path): \(error)")
        }
    }

    /// Starts `source`'s snapshot and copies its files. If a save removes one meanwhile, takes a newer snapshot.
    private static func copyFiles(of pool: ConnectionPool, asSeenBy source: Connection, to copies: ExternalFiles) throws
    {
        let originals = ExternalFiles(storePath: pool.path)
        var copied: Set<SQLValue> = []
        var missing: Set<SQLValue> = []
        while let schema = try source.storedSchema(), let folder = copies.folder {
            let needed = Set(try originals.referenced(by: schema, in: source))
            if let name = needed.intersection(missing).first, let url = try originals.url(for: name) {
                throw CodingProblem(description: "the external file \(url.path) is missing")
            }
            for name in needed.subtracting(copied) {
                guard let original = try originals.url(for: name), let copy = try copies.url(for: name) else {
                    continue
                }
                try FileManager.default.createDirectory(
                    at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
                do {
                    try FileManager.default.copyItem(at: original, to: copy)
                    copied.insert(name)
                } catch  where !FileManager.default.fileExists(atPath: original.path) {
                    missing.insert(name)
                }
            }
            if needed.isSubset(of: copied) { return copies.remove(copied.subtracting(needed)) }
            try source.execute("COMMIT")
            try source.execute("BEGIN")
        }
    }
}
