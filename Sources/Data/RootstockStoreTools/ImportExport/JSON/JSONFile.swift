import RootstockData
import RootstockSupport

/// Walks through a JSON file of any length, and holds little more of it than the value at hand.
final class JSONFile {
    private static let chunkSize = 1 << 16
    /// How many bytes after a step must be at hand: enough to tell that a word has ended, and for an error to quote.
    private static let margin = 20

    private(set) var line = 1
    /// Nil once it has been read to its end.
    private var file: FileHandle?
    private var unread: ArraySlice<UInt8>

    init(_ file: FileHandle) throws {
        try file.seek(toOffset: 0)
        let start = try file.read(upToCount: 3) ?? Data()
        if TextEncoding.isWide(start) {
            unread = ArraySlice(try TextEncoding.decode(start + (file.readToEnd() ?? Data()), as: nil).utf8)
        } else {
            self.file = file
            unread = start.elementsEqual([0xEF, 0xBB, 0xBF]) ? [] : ArraySlice(start)
        }
    }

    /// Calls `body` with each name of an object. It must read that member's value.
    func forEachMember(_ body: (String) throws -> Void) throws {
        try sequence("{", "}", as: "a comma or }") { try body(step { try $0.key() }) }
    }

    /// Calls `body` at the start of each element of an array. It must read that element.
    func forEachElement(_ body: () throws -> Void) throws {
        try sequence("[", "]", as: "a comma or ]") {
            // The line is then the element's own.
            _ = try step { $0.peek() }
            try body()
        }
    }

    /// The next value, as JSON without the space between its parts.
    func value() throws -> String { try step { try $0.compactValue() } }

    func expectEnd() throws {
        try step { if $0.peek() != nil { throw JSONReader.Problem.expected("the end of the file") } }
    }

    private func sequence(
        _ opening: StaticString, _ closing: StaticString, as ending: StaticString, _ part: () throws -> Void
    ) throws {
        try step { try $0.expect(opening) }
        if try step({ $0.take(closing) }) { return }
        repeat { try part() } while try step { $0.take(",") }
        try step { try $0.expect(closing, as: ending) }
    }

    /// Reads something, and again with more of the file for as long as it runs into the end of what is at hand.
    private func step<Value>(_ read: (inout JSONReader) throws -> Value) throws -> Value {
        while true {
            let (result, length) = unread.withUnsafeBytes { bytes in
                var reader = JSONReader(bytes)
                return (Result { try read(&reader) }, reader.position)
            }
            if length + Self.margin > unread.count, let file {
                // Doubling keeps the repeated reading of a long value linear.
                let more = try file.read(upToCount: max(Self.chunkSize, unread.count)) ?? Data()
                if more.isEmpty { self.file = nil }
                unread = ArraySlice(Array(unread) + more)
                continue
            }
            line += unread.prefix(length).count { $0 == UInt8(ascii: "\n") }
            defer { unread = unread.dropFirst(length) }
            do { return try result.get() } catch let problem as JSONReader.Problem {
                throw FileProblem(explain(problem, at: length), line: line)
            }
        }
    }

    private func explain(_ problem: JSONReader.Problem, at position: Int) -> String {
        func excerpt(_ range: Range<Int>) -> String {
            String(decoding: unread.dropFirst(range.lowerBound).prefix(range.count), as: UTF8.self).excerpt
        }
        return switch problem {
        case .expected(let lack) where position == unread.count: "the file ends where \(lack) should be."
        case .expected(let lack): "\(excerpt(position..<position + Self.margin)) stands where \(lack) should be."
        case .badWord(let start): "\(excerpt(start..<position)) is no JSON value."
        case .badEscape(let start): "the text \(excerpt(start..<position)) has an impossible escape."
        case .notUTF8: "the text is not UTF-8."
        case .tooDeep: "a value is nested too deeply."
        }
    }
}
