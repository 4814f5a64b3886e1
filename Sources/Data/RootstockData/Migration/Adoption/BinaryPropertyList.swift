/// The objects of a binary property list. Foundation's reader keeps the references of a keyed archive to itself.
struct BinaryPropertyList {
    /// A collection holds the indexes of its members, which may form cycles.
    enum Object {
        case null
        case bool(Bool)
        case integer(Int64)
        /// Also a date, as seconds since 2001.
        case real(Double)
        case data([UInt8])
        case string(String)
        /// An index into a keyed archive's `$objects`.
        case reference(Int)
        case array([Int])
        case dictionary(keys: [Int], values: [Int])
    }

    static let signature = Array("bplist00".utf8)
    private static let trailerSize = 32
    private static var damage: CodingProblem { CodingProblem(description: "its property list is damaged") }

    private(set) var objects: [Object] = []
    private(set) var top = 0
    private let bytes: [UInt8]
    private var indexSize = 0
    private var position = 0
    /// Sound objects do not overlap, so a small file cannot make for much work.
    private var unreadCount: Int

    init(_ bytes: [UInt8]) throws {
        self.bytes = bytes
        unreadCount = bytes.count
        guard bytes.starts(with: Self.signature), bytes.count >= Self.signature.count + Self.trailerSize else {
            throw Self.damage
        }
        position = bytes.count - Self.trailerSize + 6
        let offsetSize = try size(ofWidth: 1)
        indexSize = try size(ofWidth: 1)
        let count = try size(ofWidth: 8)
        top = try size(ofWidth: 8)
        position = try size(ofWidth: 8)
        guard (1...8).contains(offsetSize), (1...8).contains(indexSize), top < count, count < bytes.count else {
            throw Self.damage
        }
        for offset in try (0..<count).map({ _ in try size(ofWidth: offsetSize) }) {
            position = offset
            objects.append(try object())
        }
    }

    subscript(index: Int) -> Object { objects.indices.contains(index) ? objects[index] : .null }

    private mutating func object() throws -> Object {
        let marker = try size(ofWidth: 1)
        let low = marker & 0xF
        switch (marker >> 4, low) {
        case (0, 0): return .null
        case (0, 8), (0, 9): return .bool(low == 9)
        case (1, 0...3): return .integer(Int64(bitPattern: try number(ofWidth: 1 << low)))
        case (2, 2): return .real(Double(Float(bitPattern: UInt32(try number(ofWidth: 4)))))
        case (2, 3), (3, 3): return .real(Double(bitPattern: try number(ofWidth: 8)))
        case (4, _): return .data(Array(try take(count(low))))
        case (5, _): return .string(String(decoding: try take(count(low)), as: UTF8.self))
        case (6, _):
            let units = try (0..<count(low)).map { _ in UInt16(try number(ofWidth: 2)) }
            return .string(String(decoding: units, as: UTF16.self))
        case (8, 0...7): return .reference(try size(ofWidth: low + 1))
        case (10, _): return .array(try indexes(count(low)))
        case (13, _):
            let count = try count(low)
            return .dictionary(keys: try indexes(count), values: try indexes(count))
        default: throw Self.damage
        }
    }

    /// A count that does not fit in its marker follows as an integer.
    private mutating func count(_ low: Int) throws -> Int {
        guard low == 0xF else { return low }
        let marker = try size(ofWidth: 1)
        guard (0x10...0x13).contains(marker) else { throw Self.damage }
        let count = try size(ofWidth: 1 << (marker & 0xF))
        guard count <= unreadCount else { throw Self.damage }
        return count
    }

    private mutating func indexes(_ count: Int) throws -> [Int] {
        try (0..<count).map { _ in try size(ofWidth: indexSize) }
    }

    private mutating func size(ofWidth width: Int) throws -> Int {
        guard let size = Int(exactly: try number(ofWidth: width)) else { throw Self.damage }
        return size
    }

    private mutating func number(ofWidth width: Int) throws -> UInt64 {
        try take(width).reduce(0) { $0 << 8 | UInt64($1) }
    }

    private mutating func take(_ count: Int) throws -> ArraySlice<UInt8> {
        guard count <= unreadCount, position <= bytes.count - count else { throw Self.damage }
        unreadCount -= count
        position += count
        return bytes[position - count..<position]
    }
}
