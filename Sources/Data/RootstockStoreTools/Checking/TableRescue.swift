import RootstockData
import RootstockSQLite

/// Copies the rows of a table that may have unreadable pages, by stepping over those in the order of its key.
struct TableRescue {
    /// More keys than a page holds. Beyond them it takes ever longer strides.
    private static let closeSearch: Int64 = 4_096

    private let table: String
    private let source: Connection
    private let destination: Connection
    private let columns: [String]
    private let missingColumns: [String]
    private let key: (name: String, index: Int, isInteger: Bool)

    init(_ table: String, from source: Connection, to destination: Connection) throws {
        self.table = table
        self.source = source
        self.destination = destination
        let info = try destination.rows("SELECT name, type, pk FROM pragma_table_info(\(.text(table)))") {
            (name: $0.text(at: 0), isInteger: $0.text(at: 1) == "INTEGER", isKey: $0.integer(at: 2) == 1)
        }
        columns = info.map(\.name)
        let found = try source.rows("SELECT name FROM pragma_table_info(\(.text(table)))") { $0.text(at: 0) }
        missingColumns = columns.filter { !found.contains($0) }
        guard let index = info.firstIndex(where: \.isKey) ?? info.indices.first else {
            throw SwiftDataError.storageFailure.because("The schema gives the table \(table) no columns.")
        }
        key = (info[index].name, index, info[index].isInteger)
    }

    /// Returns what it could not copy.
    func run() throws -> [String] {
        guard missingColumns != columns else { return ["is missing"] }
        var last: Int64 = 0
        var isWhole = true
        var start: Int64?
        while try !copy(from: start, last: &last, isWhole: &isWhole) {
            isWhole = false
            guard key.isInteger, let next = firstReadableKey(after: max(last, start ?? 0)) else { break }
            start = next
        }
        return missingColumns.map { "lacks the column \($0)" } + (isWhole ? [] : ["has rows that cannot be read"])
    }

    /// Returns whether it has reached the end.
    private func copy(from start: Int64?, last: inout Int64, isWhole: inout Bool) throws -> Bool {
        let insertion =
            "INSERT OR IGNORE INTO \(SQL.quote(table)) VALUES (\(columns.map { _ in "?" }.joined(separator: ", ")))"
        guard let statement = try? source.checkOut(selection(from: start)) else { return false }
        defer { source.checkIn(statement) }
        while let hasRow = try? statement.step() {
            guard hasRow else { return true }
            let values = columns.indices.map { statement.value(at: Int32($0)) }
            if case .integer(let key) = values[key.index] { last = max(last, key) }
            // A damaged page may hold a key twice, or one that is no number.
            let isCopied =
                (try? destination.execute(SQL(text: insertion, arguments: values.map(SQL.Argument.value)))) != nil
            if try !isCopied || destination.integer("SELECT changes()") == 0 { isWhole = false }
            guard destination.isInTransaction else { throw CodingProblem(description: "the disk refuses it") }
        }
        return false
    }

    private func selection(from start: Int64?) -> String {
        let condition = start.map { "WHERE \(SQL.quote(key.name)) >= \($0)" } ?? ""
        let values = columns.map { missingColumns.contains($0) ? "NULL" : SQL.quote($0) }
        return
            "SELECT \(values.joined(separator: ", ")) FROM \(SQL.quote(table)) \(condition) ORDER BY \(SQL.quote(key.name))"
    }

    private func firstReadableKey(after last: Int64) -> Int64? {
        func isReadable(_ start: Int64) -> Bool { (try? source.value(SQL(text: selection(from: start)))) != nil }
        guard last < .max / 4 else { return nil }
        var bad = last
        var distance: Int64 = 1
        while !isReadable(last + distance) {
            bad = last + distance
            distance += distance < Self.closeSearch ? 1 : distance / 4
            guard distance < .max / 4 else { return nil }
        }
        var good = last + distance
        while good - bad > 1 {
            let middle = bad + (good - bad) / 2
            if isReadable(middle) { good = middle } else { bad = middle }
        }
        return good
    }
}
