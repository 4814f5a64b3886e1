/// Reads JSON straight from its bytes, for the messages of sync and for imports.
///
/// `JSONDecoder` takes several times as long, rounds numbers, and needs a whole file in memory. This follows the types
/// that it is asked for, and goes no deeper than ``depthLimit`` in a value of any type.
package struct JSONReader {
    /// What is wrong at the reader's position.
    package enum Problem: Error {
        case expected(StaticString)
        /// The word that ends here is no number, `true`, `false` or `null`.
        case badWord(start: Int)
        /// The string that ends here has an escape that stands for no character.
        case badEscape(start: Int)
        case notUTF8
        case tooDeep
    }

    static let depthLimit = 512

    @usableFromInline let bytes: UnsafeRawBufferPointer
    @usableFromInline var offset = 0

    package init(_ bytes: UnsafeRawBufferPointer) { self.bytes = bytes }

    /// How many bytes it has read.
    package var position: Int { offset }

    /// The next byte that is not white space.
    @inlinable
    package mutating func peek() -> Unicode.Scalar? {
        while offset < bytes.count {
            let byte = bytes[offset]
            guard byte == 32 || byte == 10 || byte == 13 || byte == 9 else { return Unicode.Scalar(byte) }
            offset += 1
        }
        return nil
    }

    /// Moves past some text, if it comes next.
    @inlinable @inline(__always)
    package mutating func take(_ text: StaticString) -> Bool {
        let count = text.utf8CodeUnitCount
        guard peek() != nil, count <= bytes.count - offset else { return false }
        for index in 0..<count where bytes[offset + index] != text.utf8Start[index] { return false }
        offset += count
        return true
    }

    /// Moves past some text that must come next.
    /// - Parameter description: What to say was expected, if more than that text would do.
    @inlinable @inline(__always)
    package mutating func expect(_ text: StaticString, as description: StaticString? = nil) throws {
        guard take(text) else { throw Self.lack(of: description ?? text) }
    }

    @usableFromInline static func lack(of description: StaticString) -> any Error { Problem.expected(description) }

    /// Calls `member` with each key, to read its value.
    @inlinable
    package mutating func object(_ member: (inout Self, String) throws -> Void) throws {
        try expect("{")
        if take("}") { return }
        repeat { try member(&self, key()) } while take(",")
        try expect("}", as: "a comma or }")
    }

    @inlinable
    package mutating func list<Element>(_ element: (inout Self) throws -> Element) throws -> [Element] {
        try expect("[")
        if take("]") { return [] }
        var elements: [Element] = []
        repeat { elements.append(try element(&self)) } while take(",")
        try expect("]", as: "a comma or ]")
        return elements
    }

    /// The name of a member, and the colon after it.
    @usableFromInline
    package mutating func key() throws -> String {
        guard peek() == "\"" else { throw Problem.expected("a name in double quotes") }
        let key = try string()
        try expect(":")
        return key
    }

    package mutating func integer() throws -> Int64 {
        let isNegative = peek() == "-"
        if isNegative { offset += 1 }
        let start = offset
        // Eighteen digits cannot overflow.
        guard (1...18).contains(skipWholePart()) else {
            offset = isNegative ? start - 1 : start
            guard let integer = Int64(try number()) else { throw Problem.expected("an integer of 64 bits") }
            return integer
        }
        let magnitude = bytes[start..<offset].reduce(0 as Int64) { $0 * 10 + Int64($1 - 48) }
        return isNegative ? -magnitude : magnitude
    }

    /// The text of a number.
    package mutating func number() throws -> String {
        _ = peek()
        let start = offset
        guard skipNumber() else { throw Problem.expected("a number") }
        return String(decoding: bytes[start..<offset], as: UTF8.self)
    }

    /// Returns false if what it has moved past is no number.
    mutating func skipNumber() -> Bool {
        _ = skip("-")
        guard skipWholePart() > 0, !skip(".") || skipDigits() > 0 else { return false }
        guard skip("e") || skip("E") else { return true }
        _ = skip("+") || skip("-")
        return skipDigits() > 0
    }

    mutating func skip(_ character: Unicode.Scalar) -> Bool {
        guard offset < bytes.count, bytes[offset] == UInt8(ascii: character) else { return false }
        offset += 1
        return true
    }

    private mutating func skipDigits() -> Int {
        let start = offset
        while offset < bytes.count, (48...57).contains(bytes[offset]) { offset += 1 }
        return offset - start
    }

    private mutating func skipWholePart() -> Int { skip("0") ? 1 : skipDigits() }
}
