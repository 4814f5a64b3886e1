import RootstockSQLite

/// The store that a container works on when its configuration names one in Apple's format, which stays as it is.
struct ImportedCopy {
    private let original: URL
    private let url: URL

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
            let copy = try ImportedCopy(of: original, allowsSave: configuration.allowsSave)
            try copy.whileLocked(copy.update)
            return copy.url
        } catch let error where !(error is SwiftDataError) {
            throw StoreFile.failure(original.path, "it cannot be imported (\(error))")
        }
    }

    static func place(beside original: URL) -> URL { URL(filePath: original.path + ".rootstock") }

    /// A copy that exists keeps its place, so that no change of permissions hides what was saved in it.
    private init(of original: URL, allowsSave: Bool) throws {
        self.original = original
        let bundle = Bundle.main.bundleURL.resolvingSymlinksInPath().path + "/"
        let isBundled = bundle != "//" && original.path.hasPrefix(bundle)
        // An app's bundle moves with each release.
        let identity = isBundled ? original.path.dropFirst(bundle.count) : original.path[...]
        let name = "\(original.lastPathComponent)-\(String(try Zlib.checksum(of: Data(identity.utf8)), radix: 16))"
        let beside = Self.place(beside: original)
        let apart = URL.applicationSupportDirectory.appending(path: "Imported/\(name).rootstock")
        let fitsBeside = allowsSave && !isBundled && Self.isWritable(original.deletingLastPathComponent())
        url =
            [beside, apart].first { FileManager.default.fileExists(atPath: $0.path) } ?? (fitsBeside ? beside : apart)
    }

    private func update() throws {
        let fingerprint = try fingerprint()
        guard try needsImport(of: fingerprint) else { return }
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
        try Connection(path: fresh).setMeta(.importSource, to: .text(fingerprint))
        // Another process may have saved meanwhile.
        guard try needsImport(of: fingerprint) else { return }
        var message = "Imported \(original.path) into \(url.path)."
        if FileManager.default.fileExists(atPath: url.path) {
            // Other tools write no history, so their edits would go unnoticed.
            let previous = "\(url.path).previous"
            StoreFile.remove(previous)
            try StoreFile.move(url.path, to: previous)
            message += " The earlier import is now \(previous)."
        }
        StoreFile.remove(url.path)
        try StoreFile.move(fresh, to: url.path)
        warn(([message] + notes.map { "  \($0)" }).joined(separator: "\n"))
    }

    private func needsImport(of fingerprint: String) throws -> Bool {
        guard FileManager.default.fileExists(atPath: url.path) else { return true }
        let (source, isEdited) = try state()
        if source != fingerprint, isEdited {
            warn(
                "\(original.path) has changed since it was imported. The app goes on with \(url.path), "
                    + "which has its saves. To import the store again, move that away.")
        }
        return source != fingerprint && !isEdited
    }

    /// What the copy was made from, and whether it holds anything that importing again would lose.
    private func state() throws -> (source: String?, isEdited: Bool) {
        let connection = try Connection(path: url.path)
        let source: String? = try connection.meta(.importSource)
        let isEdited = try connection.integer(
            """
            SELECT EXISTS (SELECT 1 FROM _rootstock_history WHERE author IS NOT \(.text(MirroredStore.migrationAuthor))) \
            OR EXISTS (SELECT 1 FROM _rootstock_meta WHERE name = \(.text(MetaName.lastRemovedTransaction.text))) \
            OR EXISTS (SELECT 1 FROM sqlite_schema WHERE name GLOB \(.text(MirroredStore.tablePrefix + "*")))
            """)
        return (source, source == nil || isEdited == 1)
    }

    /// Goes by content, since copying or installing a file changes its dates.
    private func fingerprint() throws -> String {
        var checksum: UInt = 0
        var size = 0
        for (_, url) in AppleStore.files(of: original) {
            let file = try FileHandle(forReadingFrom: url)
            while let chunk = try file.read(upToCount: 1 << 20), !chunk.isEmpty {
                checksum = try Zlib.checksum(of: chunk, after: checksum)
                size += chunk.count
            }
        }
        // External files never change, but may be copied here later than the store.
        let external = original.deletingLastPathComponent().appending(path: AppleStore.externalFolder(of: original))
        for name in ((try? FileManager.default.contentsOfDirectory(atPath: external.path)) ?? []).sorted() {
            checksum = try Zlib.checksum(of: Data(name.utf8), after: checksum)
            size += (try? external.appending(path: name).resourceValues(forKeys: [.fileSizeKey]).fileSize) ?? 0
        }
        return "\(size) \(String(checksum, radix: 16))"
    }

    /// Keeps two processes or threads that start together from both importing.
    private func whileLocked(_ body: () throws -> Void) throws {
        let folder = url.deletingLastPathComponent()
        try FileManager.default.createDirectory(
            at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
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

extension MetaName {
    /// The size and checksum of the store that this one was imported from.
    fileprivate static let importSource = Self(text: "importSource")
}
