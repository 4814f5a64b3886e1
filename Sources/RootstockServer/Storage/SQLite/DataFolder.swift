import RootstockSQLite

/// The folder in which a server keeps its one file.
package struct DataFolder {
    package let path: String

    package init(_ path: String) { self.path = path }

    private var file: String { path + "/cloud.sqlite" }
    package var hasData: Bool { FileManager.default.fileExists(atPath: file) }

    /// Opens the server's data, creating it if need be. Any number of processes may have it open.
    /// - Parameter durable: False is for tests. Commits then do not wait for the disk, and a power cut may damage the data.
    package func open(durable: Bool = true) throws -> Cloud {
        try explaining("Cannot open \(file)") {
            if !hasData { try Self.create(file) }
            return try Cloud(storage: SQLiteStorage(path: file, isDurable: durable))
        }
    }

    /// Writes everything, assets included, to a new file, while a server may be running.
    package func backUp(to backup: String) throws {
        try explaining("Cannot back up \(path) to \(backup)") {
            guard hasData else { throw Failure(.badRequest, "the folder holds no server's data") }
            try Self.write(backup) { try SQLiteStorage(path: file).copy(to: $0) }
        }
    }

    /// Fills a folder that has no data from a backup. Clients' change tokens expire, since they may be ahead of it.
    package func restore(from backup: String) throws {
        try explaining("Cannot restore \(backup) into \(path)") {
            guard !hasData else { throw Failure(.badRequest, "the folder holds a server's data. Choose an empty one") }
            let source = try Connection(path: backup, access: .immutable)
            try Tables.check(source)
            guard try source.integer("PRAGMA application_id") != 0,
                try source.value("PRAGMA integrity_check(1)") == .text("ok")
            else {
                throw Failure(.badRequest, "the backup is empty or damaged")
            }
            try Self.write(file) { partial in
                let copy = try Connection(path: partial)
                try source.backUp(to: copy)
                try Tables.expireChangeTokens(by: copy.execute)
            }
        }
    }

    /// Copies everything into a database that no server has used yet, all or nothing. Every token stays valid.
    package func move(to database: PostgresDatabase) throws {
        try explaining("Cannot move \(path) to \(database)") {
            guard hasData else { throw badRequest("the folder holds no server's data") }
            let source = try Connection(path: file)
            do {
                // This fails while another process has the file open, and keeps new ones out.
                try source.execute("PRAGMA busy_timeout = 1000")
                try source.execute("PRAGMA locking_mode = EXCLUSIVE")
                try source.execute("BEGIN EXCLUSIVE")
            } catch let error as SQLiteError where error.isBusy {
                throw badRequest("the folder is in use. Stop its server first, or its later writes would be lost")
            }
            try Tables.check(source)
            try PostgresStorage(database).write { try Tables.copy(from: source, intoPostgres: $0) }
        }
    }

    /// Makes a file under another name first, so that a crash leaves nothing that looks whole.
    private static func write(_ path: String, fill: (String) throws -> Void) throws {
        guard !FileManager.default.fileExists(atPath: path) else { throw Failure(.badRequest, "\(path) exists") }
        let partial = "\(path).\(Crypto.randomToken(bytes: 4)).partial"
        defer { unlink(partial) }
        try create(partial)
        try fill(partial)
        try FileManager.default.moveItem(atPath: partial, toPath: path)
    }

    private static func create(_ path: String) throws {
        let folder = URL(filePath: path).deletingLastPathComponent()
        try? FileManager.default.createDirectory(
            at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        let descriptor = Glibc.open(path, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0o600)
        guard descriptor >= 0 || errno == EEXIST else {
            throw Failure(.badRequest, "it cannot be created (\(String(cString: strerror(errno))))")
        }
        if descriptor >= 0 { close(descriptor) }
    }
}
