import RootstockSQLite

extension Cloud {
    /// Limits the bytes of records and assets in each private database, for every process. Nil lifts the limit.
    package func setQuota(bytes: Int?) throws {
        guard bytes ?? 0 >= 0 else { throw badRequest("A quota cannot be negative.") }
        try storage.write(under: .accounts) { session in
            try session.execute("DELETE FROM settings WHERE name = 'quota'")
            if let bytes { try session.execute("INSERT INTO settings VALUES ('quota', \(String(bytes)))") }
        }
    }
}

/// The limit of one private database, and how much of it is taken.
struct Quota {
    let limit: Int
    let used: Int

    /// What does not grow passes, even in a database that is over its limit.
    func check(growth: Int, after earlierGrowth: Int = 0) throws {
        guard growth > 0, used + earlierGrowth + growth > limit else { return }
        throw Failure(
            .quotaExceeded,
            "This needs \(growth) more bytes, and \(used + earlierGrowth) of the user's \(limit) are taken.")
    }
}

extension Session {
    /// The quota of the database that a zone is in, if it has one.
    func quota(around zone: Int64) throws -> Quota? {
        let row = try row(
            """
            SELECT value, (SELECT CAST(sum(bytes) AS BIGINT) FROM zones WHERE db = databases.id) FROM settings, databases
            WHERE name = 'quota' AND id = (SELECT db FROM zones WHERE id = \(zone)) AND owner <> ''
            """)
        guard let row, let limit = Int(row.text(0)) else { return nil }
        return Quota(limit: limit, used: Int(row.integer(1)))
    }

    /// Counts bytes that a zone has gained, or lost.
    func charge(_ bytes: Int, to zone: Int64) throws {
        if bytes != 0 { try execute("UPDATE zones SET bytes = bytes + \(bytes) WHERE id = \(zone)") }
    }
}
