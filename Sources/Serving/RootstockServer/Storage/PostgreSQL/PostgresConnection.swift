import CPostgres
import Foundation
import RootstockSQLite

/// One connection, for one thread at a time. After any error it is of no more use, and closing it undoes its work.
///
/// It is in libpq's pipeline mode: statements whose rows nobody needs travel with the next one, without a round trip.
final class PostgresConnection: Session {
    private static let statementLimit = 256
    /// Bounds the results that wait. They fit in the socket's buffer, so a blocking send cannot deadlock.
    private static let pipelineLimit = 1000

    /// A URL's own parameters come later, and win. The timeouts notice a machine that vanishes within a minute.
    private static let defaults = [
        "fallback_application_name": "rootstock", "connect_timeout": "10", "keepalives_idle": "20",
        "keepalives_interval": "10", "keepalives_count": "3", "tcp_user_timeout": "50000",
        // Of several hosts, libpq would otherwise take the first that answers, even if that is a standby.
        "target_session_attrs": "read-write",
    ]

    private static let settings = [
        "SET search_path = rootstock", "SET client_encoding = UTF8",
        // A server that freezes must not keep its locks.
        "SET lock_timeout = '60s'", "SET idle_in_transaction_session_timeout = '60s'",
        // Every query is written for an index, and a plan that was made while a table was small must use it too.
        "SET enable_seqscan = off", "SET enable_bitmapscan = off", "SET enable_hashjoin = off",
        "SET enable_mergejoin = off", "SET jit = off",
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
    ]

    var channels: Set<String> = []
    private var handle: OpaquePointer?
    /// The names of prepared statements, by their text.
    private var prepared: [String: String] = [:]
    private var unanswered = 0

    init(_ database: PostgresDatabase) throws {
        let parameters = Array(Self.defaults) + [(key: "dbname", value: database.url)]
        let keywords = parameters.map { strdup($0.key) } + [nil]
        let values = parameters.map { strdup($0.value) } + [nil]
        defer { for text in keywords + values { free(text) } }
        handle = PQconnectdbParams(keywords.map { UnsafePointer($0) }, values.map { UnsafePointer($0) }, 1)
        try check(PQstatus(handle) == CONNECTION_OK && PQenterPipelineMode(handle) == 1)
        PQsetNoticeProcessor(handle, { _, _ in }, nil)
        for setting in Self.settings { try execute(SQL(text: setting)) }
        _ = try collect()
    }

    deinit { PQfinish(handle) }

    /// An idle connection has nothing to read, unless PostgreSQL has said goodbye.
    var isUsable: Bool { handle != nil && prepared.count < Self.statementLimit && !hasInput(withinMilliseconds: 0) }

    func rows(_ sql: SQL) throws -> [Row] {
        try send(sql)
        return try collect()
    }

    func execute(_ sql: SQL) throws {
        try send(sql)
        if unanswered >= Self.pipelineLimit { _ = try collect() }
    }

    func attempt<Result>(_ body: () throws -> Result) throws -> Result {
        try execute("SAVEPOINT attempt")
        do {
            let result = try body()
            try execute("RELEASE attempt")
            return result
        } catch  where handle != nil {
            try execute("ROLLBACK TO attempt")
            try execute("RELEASE attempt")
            throw error
        }
    }

    func notify(_ channel: String) { channels.insert(channel) }

    /// The payloads that have come after a `LISTEN`. If none has, it waits a while.
    func notifications() throws -> [String] {
        var payloads: [String] = []
        while let notification = PQnotifies(handle) {
            payloads.append(String(cString: notification.pointee.extra))
            PQfreemem(notification)
        }
        guard payloads.isEmpty else { return payloads }
        // Also after a timeout, since TLS may hold input that the socket no longer shows.
        _ = hasInput(withinMilliseconds: 5000)
        try check(PQconsumeInput(handle) == 1)
        return payloads
    }

    private func hasInput(withinMilliseconds timeout: Int32) -> Bool {
        var socket = pollfd(fd: PQsocket(handle), events: Int16(POLLIN), revents: 0)
        return poll(&socket, 1, timeout) != 0
    }

    private func send(_ sql: SQL) throws {
        let arguments = PostgresArguments(sql.arguments)
        let count = Int32(arguments.types.count)
        let name = prepared[sql.text] ?? "s\(prepared.count)"
        if prepared.updateValue(name, forKey: sql.text) == nil {
            try check(
                PQsendPrepare(handle, name, Self.numberingPlaceholders(in: sql.text), count, arguments.types) == 1)
            unanswered += 1
        }
        try check(arguments.withArrays { PQsendQueryPrepared(handle, name, count, $0, $1, $2, 1) } == 1)
        unanswered += 1
    }

    /// Waits for every statement that has been sent, and returns the rows of the last.
    private func collect() throws -> [Row] {
        try check(PQpipelineSync(handle) == 1)
        var rows: [Row] = []
        while true {
            guard let handle, let result = PQgetResult(handle) else { throw close(PostgresError(connection: handle)) }
            defer { PQclear(result) }
            let status = PQresultStatus(result)
            if status == PGRES_PIPELINE_SYNC { return rows }
            guard status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK else {
                throw close(PostgresError(result: result, connection: handle))
            }
            unanswered -= 1
            if unanswered == 0 {
                do { rows = try Self.rows(of: result) } catch { throw close(error) }
            }
            // A nil follows each statement's result.
            PQclear(PQgetResult(handle))
        }
    }

    private static func rows(of result: OpaquePointer) throws -> [Row] {
        try (0..<PQntuples(result)).map { row in
            Row(values: try (0..<PQnfields(result)).map { try SQLValue(result: result, row: row, column: $0) })
        }
    }

    /// The server's SQL has no question marks but its placeholders.
    private static func numberingPlaceholders(in text: String) -> String {
        let pieces = text.split(separator: "?", omittingEmptySubsequences: false)
        return pieces.enumerated().map { $0 == 0 ? String($1) : "$\($0)\($1)" }.joined()
    }

    private func check(_ succeeded: Bool) throws {
        if !succeeded { throw close(PostgresError(connection: handle)) }
    }

    private func close(_ cause: any Error) -> any Error {
        PQfinish(handle.take())
        return cause
    }
}
