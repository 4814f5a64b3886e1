/// Writes JSON straight into bytes. Each member is followed by a comma, and the closing bracket replaces the last.
struct JSONWriter {
    private(set) var bytes: [UInt8] = []

    init() { bytes.reserveCapacity(768) }

    mutating func append(_ text: StaticString) {
        bytes.append(contentsOf: UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount))
    }

    mutating func object(_ members: (inout Self) throws -> Void) rethrows {
        bytes.append(UInt8(ascii: "{"))
        try members(&self)
        close(with: "}")
    }

    /// Leaves out a member that is nil.
    mutating func member(_ key: StaticString, _ value: (some QuickJSON)?) throws {
        if let value { try member(key) { try value.write(to: &$0) } }
    }

    mutating func member(_ key: StaticString, writing value: (inout Self) throws -> Void) rethrows {
        bytes.append(UInt8(ascii: "\""))
        append(key)
        append("\":")
        try value(&self)
        bytes.append(UInt8(ascii: ","))
    }

    mutating func list<Element>(_ elements: [Element], _ write: (inout Self, Element) throws -> Void) rethrows {
        bytes.append(UInt8(ascii: "["))
        for element in elements {
            try write(&self, element)
            bytes.append(UInt8(ascii: ","))
        }
        close(with: "]")
    }

    mutating func write(_ text: String) {
        var text = text
        bytes.append(UInt8(ascii: "\""))
        text.withUTF8 { content in
            var start = 0
            for index in content.indices {
                let byte = content[index]
                guard byte < 32 || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\") else { continue }
                bytes.append(contentsOf: UnsafeBufferPointer(rebasing: content[start..<index]))
                escape(byte)
                start = index + 1
            }
            bytes.append(contentsOf: UnsafeBufferPointer(rebasing: content[start...]))
        }
        bytes.append(UInt8(ascii: "\""))
    }

    mutating func write(_ whole: Int64) { bytes += String(whole).utf8 }

    mutating func write(_ real: Double) throws {
        guard real.isFinite else { return try writeSlowly(real) }
        let text = real.description
        bytes += text.utf8.dropLast(text.hasSuffix(".0") ? 2 : 0)
    }

    /// Leaves one value to `Codable`.
    mutating func writeSlowly(_ value: some Encodable) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .withoutEscapingSlashes
        bytes += try encoder.encode(value)
    }

    private mutating func escape(_ byte: UInt8) {
        switch Unicode.Scalar(byte) {
        case "\"": append("\\\"")
        case "\\": append("\\\\")
        case "\n": append("\\n")
        case "\r": append("\\r")
        case "\t": append("\\t")
        default: bytes += "\\u00\(byte >> 4)\(String(byte & 15, radix: 16))".utf8
        }
    }

    private mutating func close(with bracket: Unicode.Scalar) {
        if bytes.last == UInt8(ascii: ",") { bytes.removeLast() }
        bytes.append(UInt8(ascii: bracket))
    }
}
