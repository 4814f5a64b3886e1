/// Reads JSON straight from its bytes. It follows the types that it is asked for, so the text cannot make it go deep.
struct JSONReader {
    /// The text is wrong, or just not in a form that is worth a quick path.
    struct Unusual: Error {}

    private let bytes: UnsafeRawBufferPointer
    private var position = 0

    init(_ bytes: UnsafeRawBufferPointer) { self.bytes = bytes }

    /// The next byte that is not white space.
    mutating func peek() -> Unicode.Scalar? {
        while position < bytes.count {
            let byte = bytes[position]
            guard byte == 32 || byte == 10 || byte == 13 || byte == 9 else { return Unicode.Scalar(byte) }
            position += 1
        }
        return nil
    }

    /// Moves past some text, if it comes next.
    @inline(__always)
    mutating func take(_ text: StaticString) -> Bool {
        let count = text.utf8CodeUnitCount
        guard peek() != nil, count <= bytes.count - position else { return false }
        for offset in 0..<count where bytes[position + offset] != text.utf8Start[offset] { return false }
        position += count
        return true
    }

    mutating func read<Value: QuickJSON>() throws -> Value { try Value(from: &self) }

    /// Reads the value of a key, which must not come twice.
    mutating func read<Value: QuickJSON>(into value: inout Value?) throws {
        guard value == nil else { throw Unusual() }
        if !take("null") { value = try Value(from: &self) }
    }

    /// Calls `member` with each key, to read its value.
    mutating func object(_ member: (inout Self, String) throws -> Void) throws {
        guard take("{") else { throw Unusual() }
        if take("}") { return }
        repeat {
            let key = try string()
            guard take(":") else { throw Unusual() }
            try member(&self, key)
        } while take(",")
        guard take("}") else { throw Unusual() }
    }

    mutating func list<Element>(_ element: (inout Self) throws -> Element) throws -> [Element] {
        guard take("[") else { throw Unusual() }
        if take("]") { return [] }
        var elements: [Element] = []
        repeat { elements.append(try element(&self)) } while take(",")
        guard take("]") else { throw Unusual() }
        return elements
    }

    mutating func string() throws -> String {
        guard peek() == "\"" else { throw Unusual() }
        let start = position
        var seen: UInt8 = 0
        var end = start + 1
        while end < bytes.count, bytes[end] != UInt8(ascii: "\"") {
            guard bytes[end] != UInt8(ascii: "\\") else { return try escapedString() }
            guard bytes[end] >= 32 else { throw Unusual() }
            seen |= bytes[end]
            end += 1
        }
        guard end < bytes.count else { throw Unusual() }
        position = end + 1
        let content = UnsafeRawBufferPointer(rebasing: bytes[start + 1..<end]).assumingMemoryBound(to: UInt8.self)
        return try seen < 128
            ? String(decoding: content, as: UTF8.self) : need(String(validating: content, as: UTF8.self))
    }

    mutating func integer() throws -> Int64 {
        let isNegative = peek() == "-"
        if isNegative { position += 1 }
        let start = position
        // Eighteen digits cannot overflow.
        guard (1...18).contains(try skipWholePart()) else {
            position = isNegative ? start - 1 : start
            return try need(Int64(number()))
        }
        let magnitude = bytes[start..<position].reduce(0 as Int64) { $0 * 10 + Int64($1 - 48) }
        return isNegative ? -magnitude : magnitude
    }

    /// The text of a number.
    mutating func number() throws -> String {
        _ = peek()
        let start = position
        _ = skip("-")
        _ = try skipWholePart()
        if skip("."), skipDigits() == 0 { throw Unusual() }
        if skip("e") || skip("E") {
            _ = skip("+") || skip("-")
            if skipDigits() == 0 { throw Unusual() }
        }
        return String(decoding: bytes[start..<position], as: UTF8.self)
    }

    /// Moves past one value without checking it, and returns a reader of just that.
    mutating func skipValue() throws -> Self {
        _ = peek()
        let start = position
        var depth = 0
        var isInString = false
        while position < bytes.count {
            switch (Unicode.Scalar(bytes[position]), isInString) {
            case ("\"", _): isInString.toggle()
            case ("\\", true): position += 1
            case ("{", false), ("[", false):
                depth += 1
                // `JSONDecoder` refuses this too, but first reserves thirty times the text's size.
                if depth > 512 {
                    throw DecodingError.dataCorrupted(.init(codingPath: [], debugDescription: "Nested too deeply."))
                }
            case ("}", false), ("]", false), (",", false):
                if depth == 0 { return Self(UnsafeRawBufferPointer(rebasing: bytes[start..<position])) }
                if bytes[position] != UInt8(ascii: ",") { depth -= 1 }
            default: break
            }
            position += 1
        }
        guard position == bytes.count else { throw Unusual() }
        return Self(UnsafeRawBufferPointer(rebasing: bytes[start...]))
    }

    /// Leaves one value to `Codable`.
    mutating func readSlowly<Value: Decodable>() throws -> Value {
        let value = try skipValue().bytes
        // Zeros would make `JSONDecoder` take it for UTF-16.
        guard !value.contains(0), value.first ?? 0 < 128 else { throw Unusual() }
        return try JSONDecoder().decode(Value.self, from: Data(value))
    }

    private mutating func escapedString() throws -> String {
        let start = position
        var content: [UInt8] = []
        position += 1
        while position < bytes.count, bytes[position] >= 32 {
            let byte = bytes[position]
            position += 1
            if byte == UInt8(ascii: "\"") { return try need(String(validating: content, as: UTF8.self)) }
            guard byte == UInt8(ascii: "\\") else {
                content.append(byte)
                continue
            }
            guard let escape = Self.escapes.first(where: { skip($0.letter) }) else {
                position = start
                return try stringWithCodeUnits()
            }
            content.append(UInt8(ascii: escape.meaning))
        }
        throw Unusual()
    }

    private static let escapes: [(letter: Unicode.Scalar, meaning: Unicode.Scalar)] = [
        ("\"", "\""), ("/", "/"), ("\\", "\\"), ("n", "\n"), ("t", "\t"), ("r", "\r"),
    ]

    /// Leaves the rare escapes, such as `\u00e9`, to `JSONDecoder`.
    private mutating func stringWithCodeUnits() throws -> String {
        let start = position
        position += 1
        while position < bytes.count, !skip("\"") { position += bytes[position] == UInt8(ascii: "\\") ? 2 : 1 }
        guard position <= bytes.count else { throw Unusual() }
        var string = Self(UnsafeRawBufferPointer(rebasing: bytes[start..<position]))
        return try string.readSlowly()
    }

    private mutating func skip(_ character: Unicode.Scalar) -> Bool {
        guard position < bytes.count, bytes[position] == UInt8(ascii: character) else { return false }
        position += 1
        return true
    }

    private mutating func skipDigits() -> Int {
        let start = position
        while position < bytes.count, (48...57).contains(bytes[position]) { position += 1 }
        return position - start
    }

    private mutating func skipWholePart() throws -> Int {
        let count = skip("0") ? 1 : skipDigits()
        guard count > 0 else { throw Unusual() }
        return count
    }
}

/// A value that the usual form has.
func need<Value>(_ value: Value?) throws -> Value {
    guard let value else { throw JSONReader.Unusual() }
    return value
}
