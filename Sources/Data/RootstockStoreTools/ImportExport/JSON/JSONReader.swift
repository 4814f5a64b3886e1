import RootstockData

/// Walks through JSON of any length, and holds no more of it than the value at hand.
final class JSONReader {
    private static let depthLimit = 512

    private(set) var line = 1
    private let file: FileHandle?
    private var buffer: [UInt8]
    private var position = 0
    /// The value being read, without the space between its parts.
    private var kept: [UInt8] = []

    init(_ file: FileHandle) throws {
        try file.seek(toOffset: 0)
        let start = try file.read(upToCount: 3) ?? Data()
        if TextEncoding.isWide(start) {
            self.file = nil
            buffer = Array(try TextEncoding.decode(start + (file.readToEnd() ?? Data()), as: nil).utf8)
        } else {
            self.file = file
            buffer = start.elementsEqual([0xEF, 0xBB, 0xBF]) ? [] : Array(start)
        }
    }

    private init(_ text: String) {
        file = nil
        buffer = Array(text.utf8)
    }

    /// One JSON value without the space between its parts, or nil if the text is anything else.
    static func compact(_ text: String) -> String? {
        let reader = JSONReader(text)
        guard let value = try? reader.value(), (try? reader.expectEnd()) != nil else { return nil }
        return value
    }

    /// The text in a value, if that is a string.
    static func string(in value: String) throws -> String? {
        guard value.utf8.first == UInt8(ascii: "\"") else { return nil }
        guard value.utf8.contains(UInt8(ascii: "\\")) else {
            return String(decoding: value.utf8.dropFirst().dropLast(), as: UTF8.self)
        }
        guard let text = try? JSONDecoder().decode(String.self, from: Data(value.utf8)) else {
            throw FileProblem("the text \(value.excerpt) has an impossible escape.")
        }
        return text
    }

    /// Calls `body` with each name of an object. It must read that member's value.
    func forEachMember(_ body: (String) throws -> Void) throws {
        try sequence("{", "}") {
            guard try next() == UInt8(ascii: "\"") else { throw try unexpected("a name in double quotes") }
            let name = try FileProblem.at(line: line) { try Self.string(in: value()) }
            try expect(":")
            try body(name ?? "")
        }
    }

    /// Calls `body` at the start of each element of an array. It must read that element.
    func forEachElement(_ body: () throws -> Void) throws { try sequence("[", "]", body) }

    /// The next value, as JSON.
    func value() throws -> String {
        kept.removeAll()
        try keepValue(depth: 0)
        guard let text = String(validating: kept, as: UTF8.self) else {
            throw FileProblem("the text is not UTF-8.", line: line)
        }
        return text
    }

    func expectEnd() throws {
        if try next() != nil { throw try unexpected("the end of the file") }
    }

    private func keepValue(depth: Int) throws {
        guard depth < Self.depthLimit else { throw FileProblem("a value is nested too deeply.", line: line) }
        switch try next() {
        case UInt8(ascii: "{"):
            try sequence("{", "}") {
                try keepString()
                try expect(":")
                try keepValue(depth: depth + 1)
            }
        case UInt8(ascii: "["): try sequence("[", "]") { try keepValue(depth: depth + 1) }
        case UInt8(ascii: "\""): try keepString()
        default: try keepLiteral()
        }
    }

    private func keepString() throws {
        try expect("\"")
        var isEscaped = false
        while let byte = try peek(), byte >= 0x20 {
            if isEscaped, !#""\/bfnrtu"#.utf8.contains(byte) { throw try unexpected("an escape such as \\n") }
            keep(byte)
            if byte == UInt8(ascii: "\""), !isEscaped { return }
            isEscaped = byte == UInt8(ascii: "\\") && !isEscaped
        }
        throw try unexpected("the quote that ends a text")
    }

    private func keepLiteral() throws {
        let start = kept.count
        while let byte = try peek(), byte > 0x20, !",:[]{}\"".utf8.contains(byte) { keep(byte) }
        let word = String(decoding: kept[start...], as: UTF8.self)
        guard !word.isEmpty else { throw try unexpected("a value") }
        guard ["true", "false", "null"].contains(word) || Self.isNumber(kept[start...]) else {
            throw FileProblem("\(word.excerpt) is no JSON value.", line: line)
        }
    }

    private static func isNumber(_ bytes: ArraySlice<UInt8>) -> Bool {
        var rest = bytes
        func skip(_ marks: String) -> Bool { rest.first.map(marks.utf8.contains) == true && rest.popFirst() != nil }
        func skipDigits() -> Bool {
            let count = rest.prefix { (0x30...0x39).contains($0) }.count
            rest.removeFirst(count)
            return count > 0
        }
        _ = skip("-")
        guard skip("0") || skipDigits(), !skip(".") || skipDigits() else { return false }
        guard skip("eE") else { return rest.isEmpty }
        _ = skip("+-")
        return skipDigits() && rest.isEmpty
    }

    private func sequence(_ opening: Unicode.Scalar, _ closing: Unicode.Scalar, _ part: () throws -> Void) throws {
        try expect(opening)
        if try accept(closing) { return }
        repeat {
            _ = try next()
            try part()
        } while try accept(",")
        guard try accept(closing) else { throw try unexpected("a comma or \(closing)") }
    }

    private func expect(_ mark: Unicode.Scalar) throws {
        guard try accept(mark) else { throw try unexpected(String(mark)) }
    }

    private func accept(_ mark: Unicode.Scalar) throws -> Bool {
        guard try next() == UInt8(ascii: mark) else { return false }
        keep(UInt8(ascii: mark))
        return true
    }

    private func unexpected(_ expected: String) throws -> FileProblem {
        guard try peek() != nil else {
            return FileProblem("the file ends where \(expected) should be.", line: line)
        }
        let found = String(decoding: buffer[position...].prefix(20), as: UTF8.self)
        return FileProblem("\(found.excerpt) stands where \(expected) should be.", line: line)
    }

    private func keep(_ byte: UInt8) {
        kept.append(byte)
        position += 1
    }

    /// The next byte that is not space.
    private func next() throws -> UInt8? {
        while let byte = try peek() {
            guard byte == 0x20 || byte == 0x0A || byte == 0x0D || byte == 0x09 else { return byte }
            if byte == 0x0A { line += 1 }
            position += 1
        }
        return nil
    }

    private func peek() throws -> UInt8? {
        if position == buffer.count {
            (buffer, position) = (Array(try file?.read(upToCount: 1 << 16) ?? Data()), 0)
        }
        return buffer.isEmpty ? nil : buffer[position]
    }
}
