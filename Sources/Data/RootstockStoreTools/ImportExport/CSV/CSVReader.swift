import RootstockData

/// Splits text into records and cells. Space around a cell is dropped, unless it is within quotes.
struct CSVReader {
    private static let quote = UInt8(ascii: "\"")

    /// Where the next record starts.
    private(set) var line: Int
    private var rest: ArraySlice<UInt8>
    private let separator: UInt8

    init(_ bytes: ArraySlice<UInt8>, separator: UInt8, line: Int = 1) {
        (rest, self.separator, self.line) = (bytes, separator, line)
    }

    /// Goes to the next line, whatever quotes this one has. Returns false if there is none.
    mutating func skipLine() -> Bool {
        rest = rest.drop { !Self.isLineEnd($0) }
        skipLineEnd()
        return !rest.isEmpty
    }

    mutating func next() throws -> [String]? {
        // Files that were joined together each bring a byte order mark.
        if rest.starts(with: "\u{FEFF}".utf8) { rest.removeFirst(3) }
        guard !rest.isEmpty else { return nil }
        var cells = [try cell()]
        while rest.first == separator {
            rest.removeFirst()
            cells.append(try cell())
        }
        skipLineEnd()
        return cells
    }

    private mutating func cell() throws -> String {
        skipSpace()
        guard rest.first == Self.quote else {
            let bytes = rest.prefix { $0 != separator && !Self.isLineEnd($0) }
            rest.removeFirst(bytes.count)
            return String(decoding: bytes, as: UTF8.self).trimmingCharacters(in: .whitespaces)
        }
        let start = line
        var bytes: [UInt8] = []
        while rest.first == Self.quote {
            guard let end = rest.dropFirst().firstIndex(of: Self.quote) else {
                throw FileProblem("a quote opens a cell, and none closes it.", line: start)
            }
            bytes += rest[rest.startIndex..<end]
            rest = rest[(end + 1)...]
        }
        line += max(bytes.count { $0 == 0x0A }, bytes.count { $0 == 0x0D })
        skipSpace()
        guard rest.first.map({ $0 == separator || Self.isLineEnd($0) }) ?? true else {
            throw FileProblem(
                "text follows the quote that closes a cell. Write a quote within a cell twice.", line: start)
        }
        return String(decoding: bytes.dropFirst(), as: UTF8.self)
    }

    private mutating func skipSpace() {
        rest = rest.drop { [separator] in $0 != separator && ($0 == 0x20 || $0 == 0x09) }
    }

    private mutating func skipLineEnd() {
        rest = rest.dropFirst(rest.starts(with: [0x0D, 0x0A]) ? 2 : 1)
        line += 1
    }

    private static func isLineEnd(_ byte: UInt8) -> Bool { byte == 0x0A || byte == 0x0D }
}
