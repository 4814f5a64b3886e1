import RootstockSQLite
import RootstockSupport

/// Copies a store, with its external files, as of its last commit.
package enum Backup {
    /// A new name for a copy that is made before something may be lost.
    package static func place(beside path: String) -> URL {
        let stamp = Date.now.formatted(.iso8601.dateSeparator(.omitted).timeSeparator(.omitted))
        return URL(filePath: "\(path).\(stamp)-\(UUID().uuidString.prefix(4)).backup")
    }

    /// Must not be called while this thread writes a store in memory.
    package static func copy(_ pool: ConnectionPool, to url: URL) throws {
        try StoreFile.createWhole(at: url.path) { partial in
            try pool.withReader { source in
                try source.execute("BEGIN")
                defer { try? source.execute("COMMIT") }
                try copyFiles(of: pool, asSeenBy: source, to: ExternalFiles(storePath: partial))
                let copy = try Connection(path: partial)
                try source.backUp(to: copy)
                try copy.markAsCopyForMirror()
            }
        }
    }

    /// Starts `source`'s snapshot and copies its files. If a save removes one meanwhile, takes a newer snapshot.
    /// A file that is lost for good must not keep the rest from being copied.
    private static func copyFiles(of pool: ConnectionPool, asSeenBy source: Connection, to copies: ExternalFiles) throws
    {
        let originals = ExternalFiles(storePath: pool.path)
        var copied: Set<SQLValue> = []
        var missing: Set<SQLValue> = []
        while let schema = try source.storedSchema(), let folder = copies.folder {
            let named = Set(try originals.referenced(by: schema, in: source))
            let (needed, lost) = (named.subtracting(missing), named.intersection(missing))
            for name in needed.subtracting(copied) {
                guard let original = try originals.url(for: name), let copy = try copies.url(for: name) else {
                    continue
                }
                try folder.makePrivateFolder()
                do {
                    try FileManager.default.copyItem(at: original, to: copy)
                    for place in [copy, folder] { try place.flushToDisk() }
                    copied.insert(name)
                } catch  where !FileManager.default.fileExists(atPath: original.path) {
                    missing.insert(name)
                }
            }
            if needed.isSubset(of: copied) {
                for url in try lost.compactMap(originals.url) {
                    warn("The external file \(url.path) is missing, so the copy lacks it too.")
                }
                return copies.remove(copied.subtracting(needed))
            }
            try source.execute("COMMIT")
            try source.execute("BEGIN")
        }
    }
}
