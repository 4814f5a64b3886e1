import CSQLite

/// Checkpoints a connection's write-ahead log, in place of SQLite's automatic way, which has two faults here.
///
/// Before SQLite 3.51.3, a checkpoint that starts while another connection restarts the log can damage the file; so
/// these run under the write lock. And readers that keep overlapping let the log grow without end; so a long log makes
/// the writer wait for them.
final class WriteAheadLog {
    private static let checkpointInterval: Int32 = 1_000
    private static let longLog: Int32 = 4_000
    private static let patienceMilliseconds: Int32 = 250

    private let database: OpaquePointer
    private let index: UnsafeRawPointer?
    /// All of these count frames.
    private var length: Int32 = 0
    private var lastCheckpoint: Int32 = 0
    private var lastWait: Int32 = 0

    /// The connection must have read from the log, and must outlive this.
    init(of database: OpaquePointer) {
        self.database = database
        index = rootstock_log_index(database)
        sqlite3_wal_hook(
            database,
            { log, _, _, length in
                log.map { Unmanaged<WriteAheadLog>.fromOpaque($0).takeUnretainedValue().note(length) }
                return SQLITE_OK
            }, Unmanaged.passUnretained(self).toOpaque())
    }

    var position: UInt64? { index.map(rootstock_log_position) }

    /// Call this between transactions. A failure loses nothing, and the next checkpoint makes up for it.
    func checkpointIfDue() {
        guard length - lastCheckpoint >= Self.checkpointInterval else { return }
        defer { sqlite3_busy_timeout(database, Connection.busyTimeoutMilliseconds) }
        // Doubling keeps a reader that never leaves from slowing every save.
        if length >= Self.longLog, length / 2 >= lastWait { restart() } else { copyToDatabase() }
    }

    private func note(_ newLength: Int32) {
        if newLength < length {
            lastCheckpoint = 0
            lastWait = 0
        }
        length = newLength
    }

    /// A connection cannot checkpoint within a transaction, so this one holds the lock and another does the work.
    private func copyToDatabase() {
        sqlite3_busy_timeout(database, 0)
        guard sqlite3_exec(database, "BEGIN IMMEDIATE", nil, nil, nil) == SQLITE_OK else { return }
        defer { sqlite3_exec(database, "ROLLBACK", nil, nil, nil) }
        let path = String(cString: sqlite3_db_filename(database, "main"))
        try? Connection(path: path).execute("PRAGMA wal_checkpoint(PASSIVE)")
        lastCheckpoint = length
    }

    private func restart() {
        sqlite3_busy_timeout(database, Self.patienceMilliseconds)
        let isDone = sqlite3_wal_checkpoint_v2(database, "main", SQLITE_CHECKPOINT_RESTART, nil, nil) == SQLITE_OK
        if isDone { return note(0) }
        lastCheckpoint = length
        lastWait = length
    }
}

extension Connection {
    /// Switches to write-ahead logging, with checkpoints after the calls of ``transaction(_:)``.
    package func enableWriteAheadLog() throws {
        guard try switchedJournalMode() == .text("wal") else {
            throw SQLiteError(code: SQLITE_CANTOPEN, message: "this file system cannot hold a write-ahead log")
        }
        try execute("PRAGMA journal_size_limit = 16777216")
        // A read opens the log.
        try execute("PRAGMA user_version")
        log = WriteAheadLog(of: handle)
    }

    /// Changes with every commit of any connection, and costs no system call. Nil if there is no telling.
    package var logPosition: UInt64? { log?.position }

    /// SQLite does not wait for this lock, so retry while others open the file.
    private func switchedJournalMode() throws -> SQLValue {
        for _ in 0..<2_000 {
            do {
                return try value("PRAGMA journal_mode = WAL")
            } catch let error as SQLiteError where error.isBusy {
                sqlite3_sleep(5)
            }
        }
        return try value("PRAGMA journal_mode = WAL")
    }
}
