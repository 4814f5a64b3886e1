import Foundation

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
        var hasCodeUnits = false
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
                hasCodeUnits = true
            }
        }
        guard let text = String(validating: content, as: UTF8.self) else { throw Problem.notUTF8 }
        guard hasCodeUnits else { return text }
        // Escapes such as `\u00e9` are rare, and come in pairs beyond the basic plane.
        guard let decoded = try? JSONDecoder().decode(String.self, from: Data(bytes[start..<offset])) else {
            throw Problem.badEscape(start: start)
        }
        return decoded
    }
}
