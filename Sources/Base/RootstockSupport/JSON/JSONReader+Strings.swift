extension JSONReader {
    private static let escapes: [(letter: Unicode.Scalar, meaning: Unicode.Scalar)] = [
        ("\"", "\""), ("/", "/"), ("\\", "\\"), ("n", "\n"), ("t", "\t"), ("r", "\r"), ("b", "\u{8}"), ("f", "\u{C}"),
    ]

    package mutating func string() throws -> String {
        try expect("\"")
        var seen: UInt8 = 0
        var end = offset
        while end < bytes.count, bytes[end] != UInt8(ascii: "\""), bytes[end] != UInt8(ascii: "\\"), bytes[end] >= 32 {
            seen |= bytes[end]
            end += 1
        }
        guard end < bytes.count, bytes[end] == UInt8(ascii: "\"") else { return try restOfUnusualString() }
        let content = UnsafeRawBufferPointer(rebasing: bytes[offset..<end]).assumingMemoryBound(to: UInt8.self)
        offset = end + 1
        if seen < 128 { return String(decoding: content, as: UTF8.self) }
        guard let text = String(validating: content, as: UTF8.self) else { throw Problem.notUTF8 }
        return text
    }

    private mutating func restOfUnusualString() throws -> String {
        let start = offset - 1
        var content: [UInt8] = []
        var isPossible = true
        while !skip("\"") {
            guard offset < bytes.count, bytes[offset] >= 32 else {
                throw Problem.expected("the quote that ends a text")
            }
            if !skip("\\") {
                content.append(bytes[offset])
                offset += 1
            } else if let escape = Self.escapes.first(where: { skip($0.letter) }) {
                content.append(UInt8(ascii: escape.meaning))
            } else {
                guard skip("u") else { throw Problem.expected("an escape such as \\n") }
                let scalar = escapedScalar()
                isPossible = isPossible && scalar != nil
                if let scalar { content += scalar.utf8 }
            }
        }
        guard let text = String(validating: content, as: UTF8.self) else { throw Problem.notUTF8 }
        guard isPossible else { throw Problem.badEscape(start: start) }
        return text
    }

    /// Reads what follows a `\u`. Beyond the basic plane, a character is a pair of such escapes.
    private mutating func escapedScalar() -> Unicode.Scalar? {
        guard let first = codeUnit() else { return nil }
        guard UTF16.isLeadSurrogate(first) else { return Unicode.Scalar(first) }
        guard bytes[offset...].starts(with: "\\u".utf8) else { return nil }
        offset += 2
        return codeUnit().flatMap { String(validating: [first, $0], as: UTF16.self)?.unicodeScalars.first }
    }

    private mutating func codeUnit() -> UInt16? {
        let digits = bytes[offset...].prefix(4).compactMap { Character(Unicode.Scalar($0)).hexDigitValue }
        guard digits.count == 4 else { return nil }
        offset += 4
        return digits.reduce(0) { $0 << 4 | UInt16($1) }
    }
}
