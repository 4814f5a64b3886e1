import RootstockSQLite
import RootstockSupport

/// Opens a store's file, or says why that is impossible without having changed it.
package enum StoreFile {
    /// Those of a store's files, the main one first.
    private static let suffixes = ["", "-journal", "-wal", "-shm", "-external"]

    package static func open(_ configuration: ModelConfiguration) throws -> ConnectionPool {
        guard !configuration.isStoredInMemoryOnly else { return try ConnectionPool(path: nil, access: .readWrite) }
        guard configuration.url.isFileURL else {
            throw SwiftDataError.loadIssueModelContainer.because(
                "The store \(configuration.url) is not a file. Make its URL with URL(filePath:).")
        }
        let url = configuration.url.standardizedFileURL.resolvingSymlinksInPath()
        do {
            let access = try prepare(url, isWritable: configuration.allowsSave)
            let pool = try ConnectionPool(path: url.path, access: access)
            try pool.write { connection in
                try checkFormat(connection, path: url.path)
                if access == .readWrite { try connection.enableWriteAheadLog() }
            }
            return pool
        } catch let error as SQLiteError {
            throw failure(
                url.path,
                error.isNotADatabase
                    ? "it is not an SQLite database. Choose another path, or move the file away" : error.explanation)
        }
    }

    /// Lets `build` write a store under another path, and moves that into place once it is whole.
    package static func createWhole<Result>(at path: String, build: (_ partial: String) throws -> Result) throws
        -> Result
    {
        if let taken = ["", "-wal", "-external"].map({ path + $0 }).first(where: FileManager.default.fileExists) {
            throw SwiftDataError.storageFailure.because("\(taken) exists. Choose another path.")
        }
        let partial = "\(path).\(UUID().uuidString).partial"
        let scratch = ScratchFiles(suffixes.map { partial + $0 })
        defer { scratch.remove() }
        try createIfMissing(at: URL(filePath: partial))
        do {
            let result = try build(partial)
            try move(partial, to: path)
            return result
        } catch let error where error is SQLiteError || error is CocoaError || error is CodingProblem {
            throw SwiftDataError.storageFailure.because("Cannot write the store \(path): \(error)")
        }
    }

    /// Moves a store. Its main file goes last, so that it never appears without the others.
    package static func move(_ path: String, to destination: String) throws {
        for suffix in suffixes.reversed() where FileManager.default.fileExists(atPath: path + suffix) {
            try FileManager.default.moveItem(atPath: path + suffix, toPath: destination + suffix)
        }
        try URL(filePath: destination).deletingLastPathComponent().flushToDisk()
    }

    /// Puts a closed store in the place of another, of which it leaves a copy. A crash leaves one of the two whole there.
    package static func replace(_ path: String, with fresh: String, keepingCopyAt copy: String) throws {
        let files = FileManager.default
        func externalNames(_ store: String) -> [String] {
            ((try? files.contentsOfDirectory(atPath: store + "-external")) ?? []).map { "-external/" + $0 }
        }
        let (oldNames, newNames) = (externalNames(path), externalNames(fresh))
        if !oldNames.isEmpty { try createFolder(URL(filePath: copy + "-external")) }
        for suffix in oldNames + ["-journal", "-wal", ""] where files.fileExists(atPath: path + suffix) {
            try files.copyItem(atPath: path + suffix, toPath: copy + suffix)
            for place in [URL(filePath: copy + suffix), URL(filePath: copy + suffix).deletingLastPathComponent()] {
                try place.flushToDisk()
            }
        }
        // A file's name always stands for the same contents.
        for name in newNames {
            try createFolder(URL(filePath: path + "-external"))
            guard rename(fresh + name, path + name) == 0 else {
                throw failure(path, "\(path + name) cannot be written (\(systemReason))")
            }
        }
        if !newNames.isEmpty { try URL(filePath: path + "-external").flushToDisk() }
        // The old store may be too damaged for this, and then its log is in the copy alone.
        _ = try? Connection(path: path).integer("PRAGMA wal_checkpoint(TRUNCATE)")
        for suffix in ["-journal", "-wal", "-shm"] { unlink(path + suffix) }
        guard rename(fresh, path) == 0 else { throw failure(path, "it cannot be replaced (\(systemReason))") }
        try URL(filePath: path).deletingLastPathComponent().flushToDisk()
        for name in Set(oldNames).subtracting(newNames) { unlink(path + name) }
    }

    /// Whether a store, or any file that belongs to one, is at a path.
    package static func hasTraces(at path: String) -> Bool { suffixes.contains { access(path + $0, F_OK) == 0 } }

    /// Makes a folder that only its owner can read, with those above it, so that a power cut does not undo them.
    static func createFolder(_ folder: URL) throws {
        let missing = sequence(first: folder.standardizedFileURL) { $0.deletingLastPathComponent() }
            .prefix(folder.standardizedFileURL.pathComponents.count).filter { access($0.path, F_OK) != 0 }
        try folder.makePrivateFolder()
        // A folder above may be closed to reading, which is no reason to refuse the store.
        for made in missing { try? made.deletingLastPathComponent().flushToDisk() }
    }

    /// Removes a closed store with all that belongs to it.
    package static func remove(_ path: String) {
        for suffix in suffixes { try? FileManager.default.removeItem(atPath: path + suffix) }
    }

    /// Makes an empty file that only its owner can read, unless one exists.
    static func createIfMissing(at url: URL) throws {
        let folder = url.deletingLastPathComponent()
        do {
            try createFolder(folder)
        } catch {
            let cause = (error as? CocoaError)?.underlying as? POSIXError
            let reason = cause.map { String(cString: strerror($0.code.rawValue)) } ?? error.localizedDescription
            throw failure(url.path, "its folder \(folder.path) cannot be created (\(reason)). Choose another path")
        }
        let descriptor = Glibc.open(url.path, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0o600)
        guard descriptor >= 0 || errno == EEXIST else {
            throw failure(
                url.path, "it cannot be created (\(systemReason)). Choose a folder that this user can write to")
        }
        if descriptor >= 0 { close(descriptor) }
    }

    package static func prepare(_ url: URL, isWritable: Bool) throws -> Connection.Access {
        let (path, folder) = (url.path, url.deletingLastPathComponent().path)
        if isWritable { try createIfMissing(at: url) }
        var status = stat()
        guard stat(path, &status) == 0 else {
            throw failure(path, "it cannot be found (\(systemReason)), and a read-only store is never created")
        }
        guard status.st_mode & S_IFMT == S_IFREG else {
            let kind = status.st_mode & S_IFMT == S_IFDIR ? "a folder" : "not a regular file"
            throw failure(path, "it is \(kind). Give the path of a file, such as \(path)/default.store")
        }
        guard access(path, R_OK) == 0 else { throw failure(path, "it is not readable (\(systemReason))") }
        guard isWritable else {
            return access(folder, W_OK) == 0 || access(path + "-wal", F_OK) == 0 ? .readOnly : .immutable
        }
        for (place, name) in [(path, "it"), (folder, "its folder")] where access(place, W_OK) != 0 {
            throw failure(
                path, "\(name) is not writable (\(systemReason)). Change the permissions, or pass allowsSave: false")
        }
        return .readWrite
    }

    package static func checkFormat(_ connection: Connection, path: String) throws {
        // One statement, so that all three are read at one moment while another process creates the store.
        let header = try connection.rows(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version"
        ) { (application: $0.integer(at: 0), version: $0.integer(at: 1), tables: $0.integer(at: 2)) }
        guard let header = header.first, header != (0, 0, 0) else { return }
        guard header.application == StoreFormat.applicationID else {
            throw failure(path, "it is an SQLite database, but not a Rootstock store. Choose another path")
        }
        guard header.version <= StoreFormat.version else {
            throw SwiftDataError.backwardMigration.because(
                "The store \(path) has format \(header.version), and this Rootstock reads up to \(StoreFormat.version). "
                    + "Update Rootstock.")
        }
    }

    private static var systemReason: String { String(cString: strerror(errno)) }

    package static func failure(_ path: String, _ reason: String) -> SwiftDataError {
        .loadIssueModelContainer.because("Cannot open the store \(path): \(reason).")
    }
}

extension SQLiteError {
    /// The error with the way out, where there is one.
    package var explanation: String {
        isDamage ? "\(self). `rootstock check` finds the damage, and can salvage the rest" : description
    }
}
