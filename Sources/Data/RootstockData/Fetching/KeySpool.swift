import RootstockSQLite

/// Any number of keys in constant memory, to be read back once in batches.
///
/// Holding the query open would do the same, but would keep the write-ahead log from being reused meanwhile.
final class KeySpool {
    private let batchSize: Int
    /// A whole number of batches.
    private let chunkSize: Int
    private var lastChunk: [Int64] = []
    /// A temporary database with the earlier chunks, which SQLite removes when it is closed.
    private var overflow: Connection?

    init(batchSize: Int) {
        self.batchSize = max(batchSize, 1)
        chunkSize = self.batchSize * max(8192 / self.batchSize, 1)
    }

    func append(_ key: Int64) throws {
        if lastChunk.count == chunkSize {
            let connection = try overflow ?? Self.makeOverflow()
            overflow = connection
            try connection.execute("INSERT INTO chunk VALUES (\(.blob(lastChunk.withUnsafeBytes(Array.init))))")
            lastChunk.removeAll(keepingCapacity: true)
        }
        lastChunk.append(key)
    }

    func forEachBatch(_ body: ([Int64]) throws -> Void) throws {
        func split(_ chunk: [Int64]) throws {
            var rest = chunk[...]
            while !rest.isEmpty {
                try body(Array(rest.prefix(batchSize)))
                rest = rest.dropFirst(batchSize)
            }
        }
        try overflow?.withStatement("SELECT keys FROM chunk ORDER BY rowid") { row in
            while try row.step() {
                try split(row.value(at: 0).bytes?.withUnsafeBytes { Array($0.bindMemory(to: Int64.self)) } ?? [])
            }
        }
        try split(lastChunk)
    }

    private static func makeOverflow() throws -> Connection {
        let connection = try Connection(path: "")
        try connection.execute("PRAGMA cache_size = 16")
        try connection.execute("PRAGMA journal_mode = OFF")
        try connection.execute("CREATE TABLE chunk (keys BLOB)")
        return connection
    }
}
