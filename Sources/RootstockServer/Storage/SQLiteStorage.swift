import RootstockFoundation
import RootstockSQLite

/// A server's state in one SQLite file. Writes that arrive together share one commit, and so one `fsync`.
final class SQLiteStorage: Storage, @unchecked Sendable {
    // `lock` guards `queue` and `isCommitting`; whoever set `isCommitting` owns `writer`.
    private final class Job {
        var run: ((any Session) throws -> Void)?
        var error: (any Error)?
        var isDone = false
        let turn = DispatchSemaphore(value: 0)
    }

    let bells = Bells()
    private let path: String
    private let writer: SQLiteSession
    private let idleReaders = Guarded<[SQLiteSession]>([])
    /// Bounds the open files, however many requests there are.
    private let readerPermits = DispatchSemaphore(value: 16)
    private let lock = ThreadLock()
    private var queue: [Job] = []
    private var isCommitting = false

    init(path: String, isDurable: Bool = true) throws {
        self.path = path
        writer = try SQLiteSession(path: path, access: .readWrite)
        try Tables.check(writer.connection)
        try writer.execute(isDurable ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = OFF")
        try writer.connection.enableWriteAheadLog()
        try write { try Tables.createIfMissing(in: $0) }
    }

    func read<Result>(_ body: (any Session) throws -> Result) throws -> Result {
        readerPermits.wait()
        defer { readerPermits.signal() }
        let reader = try idleReaders.withValue { $0.popLast() } ?? SQLiteSession(path: path, access: .readOnly)
        try reader.execute("BEGIN")
        defer { if (try? reader.execute("COMMIT")) != nil { idleReaders.withValue { $0.append(reader) } } }
        return try body(reader)
    }

    func write<Result>(_ body: (any Session) throws -> Result) throws -> Result {
        var result: Result?
        let job = Job()
        withoutActuallyEscaping(body) { body in
            job.run = { result = try body($0) }
            let mustWait = lock.withLock {
                queue.append(job)
                defer { isCommitting = true }
                return isCommitting
            }
            if mustWait { job.turn.wait() }
            if !job.isDone { commitQueue() }
            job.run = nil
        }
        guard job.error == nil, let result else { throw job.error ?? Failure(.internalError, "A write did not run.") }
        return result
    }

    /// Runs every waiting job, each able to fail alone, and hands the writer to the first that came meanwhile.
    private func commitQueue() {
        let jobs = lock.withLock {
            defer { queue = [] }
            return queue
        }
        do {
            try writer.attempt {
                for job in jobs {
                    do { try writer.attempt { try job.run?(writer) } } catch { job.error = error }
                }
            }
            for channel in writer.channels { bells.ring(channel) }
        } catch {
            for job in jobs { job.error = job.error ?? error }
        }
        writer.channels = []
        lock.withLock {
            isCommitting = !queue.isEmpty
            queue.first?.turn.signal()
        }
        for job in jobs {
            job.isDone = true
            job.turn.signal()
        }
    }

    /// Copies the file as of one moment, while it stays in use.
    func copy(to destination: String) throws {
        try Connection(path: path, access: .readOnly).backUp(to: Connection(path: destination))
    }
}

private final class SQLiteSession: Session {
    let connection: Connection
    var channels: Set<String> = []

    init(path: String, access: Connection.Access) throws { connection = try Connection(path: path, access: access) }

    func rows(_ sql: SQL) throws -> [Row] {
        try connection.rows(sql) { row in Row(values: (0..<row.columnCount).map(row.value)) }
    }

    func attempt<Result>(_ body: () throws -> Result) throws -> Result { try connection.transaction(body) }

    func notify(_ channel: String) { channels.insert(channel) }
}
