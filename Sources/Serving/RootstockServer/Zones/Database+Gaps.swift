import RootstockSQLite

/// Noticing change tokens from a time that the data has lost, as when an older copy has been put in its place.
///
/// That can happen only while a process is not connected. So a database's clock leaps with its first change after
/// each connection, past all numbers that can have been given out, and the numbers that it skips are recorded.
extension Database {
    /// Greater than any number from before a time, unless a database has had 4,096 changes in each millisecond.
    static func clock(at time: Int64) -> Int64 { time << 12 }

    /// Records that no change has the numbers after one, up to ``clockFloor``.
    func noteGap(after clock: Int64) throws {
        guard clock < clockFloor else { return }
        try session.execute("INSERT INTO gaps VALUES (\(id), \(clock), \(clockFloor)) ON CONFLICT DO NOTHING")
    }

    func hasSkipped(_ clock: Int64) throws -> Bool {
        let gap = try session.row("SELECT high FROM gaps WHERE db = \(id) AND low < \(clock) ORDER BY low DESC LIMIT 1")
        return gap.map { clock <= $0.integer(0) } == true
    }
}
