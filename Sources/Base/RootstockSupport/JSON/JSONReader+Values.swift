/// Passing over a value of any type.
extension JSONReader {
    /// Moves past one value without checking it, and returns its bytes.
    package mutating func skipValue() throws -> UnsafeRawBufferPointer {
        _ = peek()
        let start = offset
        var depth = 0
        var isInString = false
        while offset < bytes.count {
            switch (Unicode.Scalar(bytes[offset]), isInString) {
            case ("\"", _): isInString.toggle()
            case ("\\", true) where offset + 1 < bytes.count: offset += 1
            case ("{", false), ("[", false):
                depth += 1
                if depth > Self.depthLimit { throw Problem.tooDeep }
            case ("}", false), ("]", false), (",", false):
                if depth == 0 { return UnsafeRawBufferPointer(rebasing: bytes[start..<offset]) }
                if bytes[offset] != UInt8(ascii: ",") { depth -= 1 }
            default: break
            }
            offset += 1
        }
        return UnsafeRawBufferPointer(rebasing: bytes[start...])
    }

    /// Checks one value, and returns it as it is written, but without the space between its parts.
    package mutating func compactValue() throws -> String {
        _ = peek()
        let start = offset
        let hasParts = peek() == "{" || peek() == "["
        try checkValue(depth: 0)
        guard hasParts else { return String(decoding: bytes[start..<offset], as: UTF8.self) }
        var isInString = false
        var isEscaped = false
        let kept = bytes[start..<offset].filter { byte in
            if byte == UInt8(ascii: "\""), !isEscaped { isInString.toggle() }
            isEscaped = byte == UInt8(ascii: "\\") && !isEscaped
            return isInString || byte > 32
        }
        return String(decoding: kept, as: UTF8.self)
    }

    private mutating func checkValue(depth: Int) throws {
        guard depth < Self.depthLimit else { throw Problem.tooDeep }
        switch peek() {
        case "{": try object { reader, _ in try reader.checkValue(depth: depth + 1) }
        case "[": _ = try list { try $0.checkValue(depth: depth + 1) }
        case "\"": _ = try string()
        default: try checkWord()
        }
    }

    private mutating func checkWord() throws {
        let start = offset
        let end = bytes[start...].firstIndex { $0 <= 32 || ",:[]{}\"".utf8.contains($0) } ?? bytes.count
        guard end > start else { throw Problem.expected("a value") }
        let isValue = take("true") || take("false") || take("null") || skipNumber()
        guard exchange(&offset, with: end) == end, isValue else { throw Problem.badWord(start: start) }
    }
}
