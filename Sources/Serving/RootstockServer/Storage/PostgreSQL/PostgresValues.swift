import CPostgres
import RootstockSQLite

/// The types that the tables use, by PostgreSQL's numbers for them.
enum PostgresType: Oid {
    case unknown = 0
    case bytea = 17
    case int8 = 20
    case int4 = 23
    case text = 25
    case float8 = 701
}

/// The arguments of a statement, in PostgreSQL's binary form.
struct PostgresArguments {
    private(set) var types: [Oid] = []
    private var bytes: [UInt8] = []
    /// Nil for NULL.
    private var places: [Range<Int>?] = []

    init(_ arguments: [SQL.Argument]) {
        for case .value(let value) in arguments {
            let start = bytes.count
            types.append(append(value).rawValue)
            places.append(value == .null ? nil : start..<bytes.count)
        }
        // An empty value needs an address too, or it would be NULL.
        bytes.append(0)
    }

    /// Lends the arrays of addresses, lengths and formats that libpq takes.
    func withArrays<Result>(_ body: ([UnsafePointer<CChar>?], [Int32], [Int32]) -> Result) -> Result {
        bytes.withUnsafeBytes { buffer in
            let start = buffer.baseAddress?.assumingMemoryBound(to: CChar.self)
            let addresses = places.map { place in place.flatMap { start?.advanced(by: $0.lowerBound) } }
            return body(addresses, places.map { Int32($0?.count ?? 0) }, places.map { _ in 1 })
        }
    }

    private mutating func append(_ value: SQLValue) -> PostgresType {
        switch value {
        case .null:
            return .unknown
        case .integer(let whole):
            withUnsafeBytes(of: whole.bigEndian) { bytes += $0 }
            return .int8
        case .real(let real):
            withUnsafeBytes(of: real.bitPattern.bigEndian) { bytes += $0 }
            return .float8
        case .blob(let blob):
            bytes += blob
            return .bytea
        case .text(let text) where text.utf8.contains { $0 <= 1 }:
            // PostgreSQL's text cannot hold NUL. Writing 0 as 1 1, and 1 as 1 2, keeps the order.
            bytes += text.utf8.flatMap { $0 <= 1 ? [1, $0 + 1] : [$0] }
            return .text
        case .text(let text):
            bytes += text.utf8
            return .text
        }
    }
}

extension SQLValue {
    /// Copies a cell out of a result in binary form.
    init(result: OpaquePointer, row: Int32, column: Int32) throws {
        guard PQgetisnull(result, row, column) == 0 else {
            self = .null
            return
        }
        let bytes = UnsafeRawBufferPointer(
            start: PQgetvalue(result, row, column), count: Int(PQgetlength(result, row, column)))
        switch PostgresType(rawValue: PQftype(result, column)) {
        case .int8: self = .integer(Int64(bigEndian: bytes.loadUnaligned(as: Int64.self)))
        case .int4: self = .integer(Int64(Int32(bigEndian: bytes.loadUnaligned(as: Int32.self))))
        case .bytea: self = .blob(Array(bytes))
        case .text where bytes.contains(1): self = .text(String(decoding: Self.unescaping(bytes), as: UTF8.self))
        case .text: self = .text(String(decoding: bytes, as: UTF8.self))
        default: throw PostgresError("a column has the unexpected type \(PQftype(result, column))", recovery: .none)
        }
    }

    private static func unescaping(_ escaped: UnsafeRawBufferPointer) -> [UInt8] {
        var bytes: [UInt8] = []
        var rest = escaped[...]
        while let byte = rest.popFirst() { bytes.append(byte == 1 ? (rest.popFirst() ?? 2) &- 1 : byte) }
        return bytes
    }
}
