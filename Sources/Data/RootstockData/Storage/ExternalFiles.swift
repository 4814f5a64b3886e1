import RootstockSQLite
import RootstockSupport

/// The folder of large `.externalStorage` values beside a store.
///
/// Such a column holds a small value as a blob, and for a large one the name of its file as text. Files never
/// change: they are written under the write lock before the commit that names them, and removed after the commit
/// that stops naming them. A crash can so leave an unused file, which the next opening of the store reclaims (see
/// ``FileJournal``), but never a name without a file.
package struct ExternalFiles {
    /// Below about this size SQLite is faster than the file system.
    private static let inlineLimit = 128 * 1024

    /// Nil for a store in memory, which keeps every value in its row.
    package let folder: URL?

    /// Nil unless the files are those of an open store.
    package private(set) var journal: FileJournal?
    private let storePath: String?

    /// False during a migration, whose saves may yet be rolled back.
    private let removesFiles: Bool

    package init(storePath: String?, removesFiles: Bool = true) {
        folder = storePath.map { URL(filePath: $0 + "-external") }

        self.storePath = storePath
        self.removesFiles = removesFiles
    }

    package init(storePath: String?, connection: Connection, removesFiles: Bool = true) throws {
        self.init(storePath: storePath, removesFiles: removesFiles)
        let identifier: String = try connection.meta(.identifier) ?? ""
        journal = folder.map { FileJournal(externalFolder: $0, identifier: identifier) }
    }

    package static func holdsName(_ column: String) -> String { "typeof(\(SQL.quote(column))) = 'text'" }

    /// The column value for `value`, after writing it to a new file if it is large.
    package func store(_ value: SQLValue) throws -> SQLValue {
        guard let bytes = value.bytes else { return value }
        guard let folder, bytes.count > Self.inlineLimit else { return .blob(bytes) }
        let name = UUID().uuidString
        journal?.note([.text(name)])
        try StoreFile.createFolder(folder)
        let file = folder.appending(path: name)
        do {
            try Data(bytes).write(to: file)
            chmod(file.path, 0o600)
            for place in [file, folder, folder.deletingLastPathComponent()] { try place.flushToDisk() }
        } catch {
            unlink(file.path)
            throw error
        }
        return .text(name)
    }

    /// The value that a column stands for.
    package func load(_ column: SQLValue) throws -> SQLValue {
        try url(for: column).map { .blob([UInt8](try Data(contentsOf: $0))) } ?? column
    }

    /// The file that a column names, if it names one.
    package func url(for column: SQLValue) throws -> URL? {
        guard case .text(let name) = column else { return nil }
        // Only our own names, so that a store from elsewhere cannot point outside its folder.
        guard let folder, UUID(uuidString: name) != nil else {
            throw CodingProblem(description: "it holds text that is not the name of an external file")
        }
        return folder.appending(path: name)
    }

    /// Removes files that the last commit does not name.
    package func remove(_ columns: some Collection<SQLValue>) {
        guard removesFiles, !columns.isEmpty, journal?.isInDoubt != true else { return }
        // Otherwise a power cut could undo the commit, and bring back the names without their files.
        if let log = storePath.map({ $0 + "-wal" }), access(log, F_OK) == 0,
            (try? URL(filePath: log).flushToDisk()) == nil
        {
            return
        }
        for column in columns {
            if let url = try? url(for: column) { unlink(url.path) }
        }
    }

    /// Runs a transaction that may write files or give them up.
    /// - Parameter list: Is set to what to ``discard(_:)`` once the unused files have been removed.
    package func transaction<Result>(on connection: Connection, list: inout URL?, _ body: () throws -> Result) throws
        -> Result
    {
        if journal?.isInDoubt == true { try reclaim(on: connection) }
        do {
            defer { list = journal?.end() }
            return try connection.transaction(body)
        } catch let error as SQLiteError where error.isFailedSync && list != nil {
            // The commit is in the log all the same, and a crash would bring it back.
            journal?.isInDoubt = true
            list = nil
            throw error
        }
    }

    package func discard(_ list: URL?) {
        if removesFiles, let list { journal?.discard(list) }
    }

    /// Removes the files that a crash or a failed commit has left unused.
    package func reclaim(on connection: Connection) throws {
        guard let journal, journal.isInDoubt || journal.hasLists else { return }
        let (lists, unused): ([FileJournal.List], Set<SQLValue>) = try connection.transaction {
            guard let schema = try connection.storedSchema() else { return ([], []) }
            // Any commit takes the place of a failed one in the log.
            try connection.countQuietCommit()
            let lists = journal.lists()
            return (lists, Set(lists.flatMap(\.names)).subtracting(try referenced(by: schema, in: connection)))
        }
        journal.isInDoubt = false
        remove(unused)
        for list in lists { journal.discard(list.url) }
    }

    /// The name of the file that one row's attribute is in, if it is in one, which the transaction is about to give up.
    func name(in attribute: AttributeProperty, of entity: EntityLayout, key: Int64, on connection: Connection) throws
        -> [SQLValue]
    {
        try entity.column(of: attribute).map { try name(in: $0, of: entity.table.name, key: key, on: connection) } ?? []
    }

    func name(in column: String, of table: String, key: Int64, on connection: Connection) throws -> [SQLValue] {
        let names = try connection.rows(
            "SELECT \(name: column) FROM \(name: table) WHERE _id = \(key) AND \(raw: Self.holdsName(column))"
        ) { $0.value(at: 0) }
        journal?.note(names)
        return names
    }

    /// Every file that the rows name.
    package func referenced(by schema: StoredSchema, in connection: Connection) throws -> [SQLValue] {
        try schema.models.flatMap { model in
            try model.attributes.filter(\.isExternal).flatMap { attribute in
                try connection.rows(
                    "SELECT \(name: attribute.column) FROM \(name: model.table) WHERE \(raw: Self.holdsName(attribute.column))"
                ) { $0.value(at: 0) }
            }
        }
    }
}
