/// A word or a mark of Swift source. Comments make none, and a string literal makes one.
///
/// This is all the syntax that the command line needs; SwiftSyntax would tie it to one toolchain's libraries.
struct Token {
    let text: String
    /// In bytes.
    let range: Range<Int>
    let line: Int

    static func all(in bytes: [UInt8]) -> [Token] {
        var scanner = Scanner(bytes: bytes)
        var (tokens, line, counted) = ([Token](), 1, 0)
        while let range = scanner.next() {
            line += bytes[counted..<range.lowerBound].count { $0 == UInt8(ascii: "\n") }
            counted = range.lowerBound
            tokens.append(Token(text: String(decoding: bytes[range], as: UTF8.self), range: range, line: line))
        }
        return tokens
    }

    /// The texts of the tokens from some place on, which are read only as far as they are asked for.
    static func texts(in bytes: [UInt8], from offset: Int) -> AnyIterator<String> {
        var scanner = Scanner(bytes: bytes, position: offset)
        return AnyIterator { scanner.next().map { String(decoding: bytes[$0], as: UTF8.self) } }
    }

    private struct Scanner {
        let bytes: [UInt8]
        var position = 0
        /// How many interpolations are open.
        var depth = 0

        mutating func next() -> Range<Int>? {
            skipBlanks()
            guard position < bytes.count else { return nil }
            let start = position
            let hashes = bytes[start...].prefix { $0 == UInt8(ascii: "#") }.count
            position += hashes
            if skip("\"\"\"") {
                skipString(until: "\"\"\"", hashes: hashes)
            } else if skip("\"") {
                skipString(until: "\"", hashes: hashes)
            } else {
                _ = skip("@")
                while position < bytes.count, Self.isInWord(bytes[position]) { position += 1 }
                position = max(position, start + 1)
            }
            return start..<position
        }

        private static func isInWord(_ byte: UInt8) -> Bool {
            (97...122).contains(byte | 32) || (48...57).contains(byte) || [36, 95, 96].contains(byte) || byte > 127
        }

        private func isAt(_ text: String) -> Bool { bytes[position...].starts(with: text.utf8) }

        private mutating func skip(_ text: String) -> Bool {
            guard isAt(text) else { return false }
            position += text.utf8.count
            return true
        }

        private mutating func skipBlanks() {
            var comments = 0
            while position < bytes.count {
                if bytes[position] <= 32 {
                    position += 1
                } else if skip("/*") {
                    comments += 1
                } else if comments > 0 {
                    if skip("*/") { comments -= 1 } else { position += 1 }
                } else if isAt("//") {
                    position = bytes[position...].firstIndex(of: UInt8(ascii: "\n")) ?? bytes.count
                } else {
                    return
                }
            }
        }

        private mutating func skipString(until quote: String, hashes: Int) {
            let fence = String(repeating: "#", count: hashes)
            while position < bytes.count, !skip(quote + fence), !(quote == "\"" && isAt("\n")) {
                if skip("\\" + fence), depth < 32, skip("(") {
                    skipInterpolation()
                } else {
                    position = min(position + 1, bytes.count)
                }
            }
        }

        private mutating func skipInterpolation() {
            depth += 1
            var open = 1
            while open > 0, let range = next() {
                open += [UInt8(ascii: "("): 1, UInt8(ascii: ")"): -1][bytes[range.lowerBound]] ?? 0
            }
            depth -= 1
        }
    }
}
