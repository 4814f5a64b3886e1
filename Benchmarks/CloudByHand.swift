import CPostgres
import Foundation
import RootstockSQLite

/// One connection to PostgreSQL, used as plainly as libpq allows.
final class PlainPostgres {
    private let handle: OpaquePointer?

    init(url: String) { handle = PQconnectdb(url) }

    deinit { PQfinish(handle) }

    func execute(_ sql: String) throws { try check(PQexec(handle, sql)) }

    /// Runs what `PREPARE` has named, with one argument.
    func execute(prepared name: String, _ argument: String) throws {
        try check(argument.withCString { PQexecPrepared(handle, name, 1, [$0], nil, nil, 0) })
    }

    private func check(_ result: OpaquePointer?) throws {
        defer { PQclear(result) }
        guard PQresultStatus(result) != PGRES_COMMAND_OK else { return }
        throw PlainClient.Refusal(answer: String(cString: PQerrorMessage(handle)))
    }
}

extension BackEnd {
    /// Makes a table, and returns what inserts one row into it and commits, as durably as the server does.
    func plainInserter() throws -> (_ name: String) throws -> Void {
        let table = "CREATE TABLE note (name TEXT PRIMARY KEY, title TEXT)"
        if case .postgres(let url) = self {
            let connection = PlainPostgres(url: url)
            try connection.execute("\(table); PREPARE add AS INSERT INTO note VALUES ($1, 'Tea')")
            return { try connection.execute(prepared: "add", $0) }
        }
        let file = cloudFolder.appending(path: "plain.sqlite")
        try FileManager.default.createDirectory(at: cloudFolder, withIntermediateDirectories: true)
        try Data().write(to: file)
        let connection = try Connection(path: file.path)
        for setup in ["PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL", table] {
            try connection.execute(SQL(text: setup))
        }
        return { try connection.execute("INSERT INTO note VALUES (\(.text($0)), 'Tea')") }
    }
}
