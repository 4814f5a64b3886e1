import RootstockData
import RootstockSQLite
import RootstockSupport

/// The store that a container works on when its configuration names one in Apple's format, which stays as it is.
struct ImportedCopy {
    private let original: URL
    private let url: URL
    /// Whether the original comes with the program, so that each installation makes it anew and the app cannot.
    private let isInstalled: Bool

    /// The copy to open in place of a configuration's file, imported now if need be. Nil if the file needs none.
    static func upToDate(for configuration: ModelConfiguration) throws -> URL? {
        guard !configuration.isStoredInMemoryOnly, configuration.url.isFileURL else { return nil }
        let original = configuration.url.standardizedFileURL.resolvingSymlinksInPath()
        let beside = place(beside: original).path
        if access(original.path, F_OK) != 0, access(beside, F_OK) == 0 {
            // Not opened in its place, since apps delete their store in order to start afresh.
            warn("\(original.path) is gone, so the app starts empty. What it had imported and saved is in \(beside).")
        }
        // What `rootstock import` has converted must still migrate to the app's types, which a read-only store cannot.
        guard
            AppleStore.exists(at: original)
                || (!configuration.allowsSave && (try? BareStore(reading: original.path))?.schema.isGuessed == true)
        else { return nil }
        do {
            let copy = ImportedCopy(of: original, allowsSave: configuration.allowsSave)
            try copy.whileLocked(copy.update)
            return copy.url
        } catch let error where !(error is SwiftDataError) {
            throw StoreFile.failure(original.path, "it cannot be imported (\(error))")
        }
    }

    static func place(beside original: URL) -> URL { URL(filePath: original.path + ".rootstock") }

    /// A copy that exists keeps its place, so that no change of permissions hides what was saved in it.
    private init(of original: URL, allowsSave: Bool) {
        self.original = original
        let bundle = Bundle.main.bundleURL.resolvingSymlinksInPath().path + "/"
        let isBundled = bundle != "//" && original.path.hasPrefix(bundle)
        // An app's bundle moves with each release.
        let identity = isBundled ? original.path.dropFirst(bundle.count) : original.path[...]
        let name = "\(original.lastPathComponent)-\(String(Zlib.checksum(of: Data(identity.utf8)), radix: 16))"
        let beside = Self.place(beside: original)
        let apart = URL.applicationSupportDirectory.appending(path: "Imported/\(name).rootstock")
        isInstalled = isBundled || !Self.isWritable(original.deletingLastPathComponent())
        let fitsBeside = allowsSave && !isInstalled
        url =
            [beside, apart].first { FileManager.default.fileExists(atPath: $0.path) } ?? (fitsBeside ? beside : apart)
    }

    private func update() throws {
        var source = try ImportSource(original, copy: url)
        guard try needsImport(of: source) else { return }
        // The old copy stays until the new one is whole.
        let fresh = "\(url.path).new"
        StoreFile.remove(fresh)
        defer { StoreFile.remove(fresh) }
        var notes: [StoreFinding] = []
        if AppleStore.exists(at: original) {
            notes = try AppleImport.convert(original, to: fresh)
        } else {
            let pool = try StoreFile.open(ModelConfiguration(url: original, allowsSave: false))
            try Backup.copy(pool, to: URL(filePath: fresh))
        }
        // Another process may have saved meanwhile.
        guard try needsImport(of: source) else { return }
        source.files.copy = FileBirth(fresh)
        try source.write(to: Connection(path: fresh))
        var message = "Imported \(original.path) into \(url.path)."
        if FileManager.default.fileExists(atPath: url.path) {
            // Other tools write no history, so even a copy that seems unedited is kept until the next import.
            let isEdited = try Self.isEdited(Connection(path: url.path))
            let previous = isEdited ? Backup.place(beside: url.path).path : "\(url.path).previous"
            StoreFile.remove(previous)
            try StoreFile.move(url.path, to: previous)
            message += " The earlier import\(isEdited ? ", with what the app saved in it," : "") is now \(previous)."
        }
        StoreFile.remove(url.path)
        try StoreFile.move(fresh, to: url.path)
        warn(([message] + notes.map { "  \($0)" }).joined(separator: "\n"))
    }

    private func needsImport(of source: ImportSource) throws -> Bool {
        guard FileManager.default.fileExists(atPath: url.path) else { return true }
        let connection = try Connection(path: url.path)
        let (checksum, files) = try ImportSource.read(from: connection)
        if let files, source.files.replace(files, isInstalled: isInstalled) { return true }
        if checksum != source.checksum {
            guard try checksum == nil || Self.isEdited(connection) else { return true }
            warn(
                "\(original.path) has changed since it was imported. The app goes on with \(url.path), "
                    + "which has its saves. To import the store again, move that away.")
        }
        if files != source.files { try source.files.write(to: connection) }
        return false
    }

    /// Whether a copy holds anything that importing again would lose.
    private static func isEdited(_ connection: Connection) throws -> Bool {
        try connection.integer(
            """
            SELECT EXISTS (SELECT 1 FROM _rootstock_history WHERE author IS NOT \(.text(MirroredStore.migrationAuthor))) \
            OR EXISTS (SELECT 1 FROM _rootstock_meta WHERE name = \(.text(MetaName.lastRemovedTransaction.text))) \
            OR EXISTS (SELECT 1 FROM sqlite_schema WHERE name GLOB \(.text(MirroredStore.tablePrefix + "*")))
            """) == 1
    }

    /// Keeps two processes or threads that start together from both importing.
    private func whileLocked(_ body: () throws -> Void) throws {
        let folder = url.deletingLastPathComponent()
        try folder.makePrivateFolder()
        let descriptor = open(folder.path, O_RDONLY | O_CLOEXEC)
        defer { close(descriptor) }
        while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
        try body()
    }

    /// The mode counts too, since the superuser may write to any folder.
    private static func isWritable(_ folder: URL) -> Bool {
        var status = stat()
        return access(folder.path, W_OK) == 0 && stat(folder.path, &status) == 0 && status.st_mode & 0o222 != 0
    }
}
