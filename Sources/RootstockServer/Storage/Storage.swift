import RootstockFoundation
import RootstockSQLite

/// Where all of a server's state is. It takes SQL that SQLite and PostgreSQL read alike.
protocol Storage: Sendable {
    /// Runs `body` on one snapshot.
    func read<Result>(_ body: (any Session) throws -> Result) throws -> Result
    /// Runs `body` in a transaction, and returns once that is durable.
    func write<Result>(_ body: (any Session) throws -> Result) throws -> Result

    /// Rung for each channel that a committed transaction has notified.
    var bells: Bells { get }
}

/// One transaction.
protocol Session: AnyObject {
    func rows(_ sql: SQL) throws -> [Row]
    /// Undoes what `body` did if it throws, and goes on.
    func attempt<Result>(_ body: () throws -> Result) throws -> Result
    func notify(_ channel: String)
}

extension Session {
    func execute(_ sql: SQL) throws { _ = try rows(sql) }
    func row(_ sql: SQL) throws -> Row? { try rows(sql).first }
    /// The first column of the first row, or 0.
    func integer(_ sql: SQL) throws -> Int64 { try row(sql)?.integer(0) ?? 0 }
}

struct Row {
    let values: [SQLValue]

    func integer(_ column: Int) -> Int64 { if case .integer(let number) = values[column] { number } else { 0 } }
    func optionalText(_ column: Int) -> String? { if case .text(let text) = values[column] { text } else { nil } }
    func text(_ column: Int) -> String { optionalText(column) ?? "" }
    func bytes(_ column: Int) -> [UInt8] { values[column].bytes ?? [] }

    func json<Value: Decodable>(_ column: Int, as type: Value.Type = Value.self) throws -> Value {
        do { return try JSONDecoder().decode(type, from: Data(bytes(column))) } catch {
            throw Failure(.internalError, "A stored \(type) is damaged. Restore the server from a backup.")
        }
    }
}

extension SQL.StringInterpolation {
    mutating func appendInterpolation(_ text: String?) { appendInterpolation(text.map(SQLValue.text) ?? .null) }
    mutating func appendInterpolation(_ bytes: [UInt8]) { appendInterpolation(SQLValue.blob(bytes)) }
    mutating func appendInterpolation(_ number: Int) { appendInterpolation(SQLValue.integer(Int64(number))) }
}

extension Encodable {
    var json: String { get throws { String(decoding: try JSONEncoder().encode(self), as: UTF8.self) } }
}

/// The present, in the protocol's milliseconds.
var now: Int64 { Date.now.wireTimestamp ?? 0 }

/// Lets threads sleep until something happens on a channel.
final class Bells: Sendable {
    private let sleepers = Guarded<[String: [DispatchSemaphore]]>([:])

    /// Calls `check` now and after each ring, until it has a result or the time is up.
    func wait<Result>(on channel: String, seconds: Double, check: () throws -> Result?) rethrows -> Result? {
        let (bell, deadline) = (DispatchSemaphore(value: 0), DispatchTime.now() + seconds)
        sleepers.withValue { $0[channel, default: []].append(bell) }
        defer {
            sleepers.withValue { sleepers in
                sleepers[channel]?.removeAll { $0 === bell }
                if sleepers[channel]?.isEmpty == true { sleepers[channel] = nil }
            }
        }
        repeat {
            if let result = try check() { return result }
        } while bell.wait(timeout: deadline) == .success
        return nil
    }

    /// Wakes those who wait on a channel, or on any.
    func ring(_ channel: String? = nil) {
        let bells = sleepers.withValue { all in channel.map { all[$0] ?? [] } ?? Array(all.values.joined()) }
        for bell in bells { bell.signal() }
    }
}
