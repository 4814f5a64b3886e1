import RootstockSQLite
import SwiftData
import Testing

struct WriteAheadLogTests {
    private let folder = TemporaryFolder()
    private let writer: Connection

    init() throws {
        try Data().write(to: folder.store)
        writer = try Connection(path: folder.store.path)
        try writer.enableWriteAheadLog()
        try writer.execute("PRAGMA synchronous = OFF")
        try writer.execute("CREATE TABLE page (bytes)")
    }

    /// Writes 100 MB in all, and returns the most megabytes that the log took.
    private func churn(between: () throws -> Void = {}) throws -> Int {
        try (0..<100).map { _ in
            try writer.transaction {
                try writer.execute("REPLACE INTO page (rowid, bytes) VALUES (1, randomblob(1000000))")
            }
            try between()
            return try FileManager.default.attributesOfItem(atPath: folder.store.path + "-wal")[.size] as? Int ?? 0
        }.reduce(0, max) >> 20
    }

    @Test func theLogStaysShort() throws {
        #expect(try (3...6).contains(churn()))
    }

    @Test func readersThatAlwaysOverlapACommitCannotMakeItGrow() throws {
        let path = folder.store.path
        let finished = DispatchGroup()
        let largest = try churn {
            let began = DispatchSemaphore(value: 0)
            finished.enter()
            Thread.detachNewThread {
                defer { finished.leave() }
                let reader = try? Connection(path: path, access: .readOnly)
                for statement: SQL in ["BEGIN", "SELECT count(*) FROM page"] { try? reader?.execute(statement) }
                began.signal()
                withExtendedLifetime(reader) { Thread.sleep(forTimeInterval: 0.05) }
            }
            began.wait()
        }
        finished.wait()
        #expect(largest < 70)
    }

    @Test func everyCommitMovesThePosition() throws {
        let other = try Connection(path: folder.store.path)
        var positions = [writer.logPosition]
        for _ in 0..<3 {
            try other.execute("INSERT INTO page VALUES (1)")
            positions.append(writer.logPosition)
            try other.execute("PRAGMA wal_checkpoint(RESTART)")
        }
        #expect(Set(positions.compactMap { $0 }).count == 4)
    }

    @Test func aMissingColumnIsNotTakenForText() {
        #expect(throws: SQLiteError.self) { try writer.value("SELECT \(name: "gone") FROM page") }
    }

    @Test func aStatementDoesNotEndAtANull() {
        #expect(throws: SQLiteError.self) { try writer.execute("DELETE FROM page\0 WHERE bytes = 1") }
    }
}
