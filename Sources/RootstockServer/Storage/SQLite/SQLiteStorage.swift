import RootstockFoundation
import RootstockSQLite

/// A server's state in one SQLite file.
final class SQLiteStorage: Storage, @unchecked Sendable {
    // `queue` lets one thread at a time use `writer`.
    let bells = Bells()
    let isRemote = false
    private let path: String
    private let writer: SQLiteSession
    private let readers: Pool<SQLiteSession>
    private let queue = CommitQueue()

    init(path: String, isDurable: Bool = true) throws {
        self.path = path
        readers = Pool(
            open: { try SQLiteSession(path: path, access: .readOnly) }, isUsable: { !$0.connection.isInTransaction })
        writer = try SQLiteSession(path: path, access: .readWrite)
        try Tables.check(writer.connection)
        try writer.execute(isDurable ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = OFF")
        try writer.connection.enableWriteAheadLog()
        try write { try Tables.createIfMissing(inSQLite: $0) }
    }

    func read<Result>(_ body: (any Session) throws -> Result) throws -> Result {
        try readers.withConnection { reader in
            try reader.execute("BEGIN")
            defer { try? reader.execute("COMMIT") }
            return try body(reader)
        }
    }

    func row(_ sql: SQL) throws -> Row? { try readers.withConnection { try $0.row(sql) } }

    func write<Result>(under lock: WriteLock, _ body: (any Session) throws -> Result) throws -> Result {
        // SQLite has one writer, whatever the subject.
        try queue.write(under: .everything, by: transact, body)
    }

    private func transact(under lock: WriteLock, _ body: (any Session) throws -> Void) throws {
        defer { writer.channels = [] }
        try writer.attempt { try body(writer) }
        for channel in writer.channels { bells.ring(channel) }
    }

    /// Copies the file as of one moment, while it stays in use.
    func copy(to destination: String) throws {
        try Connection(path: path, access: .readOnly).backUp(to: Connection(path: destination))
    }
}

extension SQLiteError: StorageError {
    var recovery: Recovery { isBusy ? .tryLater : .none }
}

private final class SQLiteSession: Session {
    let connection: Connection
    var channels: Set<String> = []

    init(path: String, access: Connection.Access) throws { connection = try Connection(path: path, access: access) }

    func rows(_ sql: SQL) throws -> [Row] {
        try connection.rows(sql) { row in Row(values: (0..<row.columnCount).map(row.value)) }
    }

    func execute(_ sql: SQL) throws { try connection.execute(sql) }

    func attempt<Result>(_ body: () throws -> Result) throws -> Result { try connection.transaction(body) }

    func notify(_ channel: String) { channels.insert(channel) }
}
