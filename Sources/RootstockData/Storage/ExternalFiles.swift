import RootstockSQLite

/// The folder of large `.externalStorage` values beside a store.
///
/// Such a column holds a small value as a blob, and for a large one the name of its file as text. Files never
/// change: they are written under the write lock before the commit that names them, and removed after the commit
/// that stops naming them. A crash can so leave an unused file, but never a name without one.
/// Files that no row names are left alone: they may belong to a store that was moved aside, or to a newer copy of it.
struct ExternalFiles {
    /// Below about this size SQLite is faster than the file system.
    private static let inlineLimit = 128 * 1024

    /// Nil for a store in memory, which keeps every value in its row.
    let folder: URL?

    /// False during a migration, whose saves may yet be rolled back.
    private let removesFiles: Bool

    init(storePath: String?, removesFiles: Bool = true) {
        folder = storePath.map { URL(filePath: $0 + "-external") }
        self.removesFiles = removesFiles
    }

    static func holdsName(_ column: String) -> String { "typeof(\(SQL.quote(column))) = 'text'" }

    /// The column value for `value`, after writing it to a new file if it is large.
    func store(_ value: SQLValue) throws -> SQLValue {
        guard let bytes = value.bytes else { return value }
        guard let folder, bytes.count > Self.inlineLimit else { return .blob(bytes) }
        let name = UUID().uuidString
        try FileManager.default.createDirectory(
            at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        let file = folder.appending(path: name)
        do {
            try Data(bytes).write(to: file)
            chmod(file.path, 0o600)
            for path in [file.path, folder.path] { try Self.flush(path) }
        } catch {
            unlink(file.path)
            throw error
        }
        return .text(name)
    }

    /// The value that a column stands for.
    func load(_ column: SQLValue) throws -> SQLValue {
        try url(for: column).map { .blob([UInt8](try Data(contentsOf: $0))) } ?? column
    }

    /// The file that a column names, if it names one.
    func url(for column: SQLValue) throws -> URL? {
        guard case .text(let name) = column else { return nil }
        // Only our own names, so that a store from elsewhere cannot point outside its folder.
        guard let folder, UUID(uuidString: name) != nil else {
            throw CodingProblem(description: "it holds text that is not the name of an external file")
        }
        return folder.appending(path: name)
    }

    func remove(_ columns: some Sequence<SQLValue>) {
        for column in columns where removesFiles {
            if let url = try? url(for: column) { unlink(url.path) }
        }
    }

    /// The name of the file that one row's attribute is in, if it is in one.
    func name(in attribute: AttributeProperty, of entity: EntityLayout, key: Int64, on connection: Connection) throws
        -> [SQLValue]
    {
        guard let column = entity.column(of: attribute) else { return [] }
        return try connection.rows(
            "SELECT \(name: column) FROM \(name: entity.table.name) WHERE _id = \(key) AND \(raw: Self.holdsName(column))"
        ) { $0.value(at: 0) }
    }

    /// Every file that the rows name.
    func referenced(by schema: StoredSchema, in connection: Connection) throws -> [SQLValue] {
        try schema.models.flatMap { model in
            try model.attributes.filter(\.isExternal).flatMap { attribute in
                try connection.rows(
                    "SELECT \(name: attribute.column) FROM \(name: model.table) WHERE \(raw: Self.holdsName(attribute.column))"
                ) { $0.value(at: 0) }
            }
        }
    }

    private static func flush(_ path: String) throws {
        let descriptor = open(path, O_RDONLY | O_CLOEXEC)
        defer { close(descriptor) }
        guard fsync(descriptor) == 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
    }
}
