import CSQLite

extension Connection {
    package var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }

    /// Runs `body` under the write lock and commits, or undoes all of it if anything throws.
    /// Inside another transaction it is a savepoint.
    package func transaction<Result>(_ body: () throws -> Result) throws -> Result {
        let isNested = savepointDepth > 0
        let hasBegun = exchange(&isReserved, with: false)
        // Some errors make SQLite roll back by itself; a savepoint would then commit on its own.
        guard (isNested || hasBegun) == isInTransaction else {
            throw SQLiteError(code: SQLITE_ABORT, message: "the enclosing transaction was rolled back")
        }
        if !hasBegun { try execute(isNested ? "SAVEPOINT nested" : "BEGIN IMMEDIATE") }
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

    /// Takes the write lock now, and leaves it to the next ``transaction(_:)``. Inside one, the lock is held already.
    package func reserve() throws {
        guard !isInTransaction else { return }
        try execute("BEGIN IMMEDIATE")
        isReserved = true
    }

    /// Gives back the write lock, if no transaction has taken it over.
    package func cancelReservation() {
        if exchange(&isReserved, with: false) { try? execute("ROLLBACK") }
    }
}
