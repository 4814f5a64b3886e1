import CSQLite

extension Connection {
    package var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }

    /// Runs `body` under the write lock and commits, or undoes all of it if anything throws.
    /// Inside another transaction it is a savepoint.
    package func transaction<Result>(_ body: () throws -> Result) throws -> Result {
        let isNested = savepointDepth > 0
        // Some errors make SQLite roll back by itself; a savepoint would then commit on its own.
        guard isNested == isInTransaction else {
            throw SQLiteError(code: SQLITE_ABORT, message: "the enclosing transaction was rolled back")
        }
        try execute(isNested ? "SAVEPOINT nested" : "BEGIN IMMEDIATE")
        savepointDepth += 1
        defer { savepointDepth -= 1 }
        do {
            let result = try body()
            try execute(isNested ? "RELEASE nested" : "COMMIT")
            if !isNested { log?.checkpointIfDue() }
            return result
        } catch {
            if isInTransaction {
                try? execute(isNested ? "ROLLBACK TO nested" : "ROLLBACK")
                if isNested { try? execute("RELEASE nested") }
            }
            throw error
        }
    }

}
