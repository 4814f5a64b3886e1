import RootstockData

enum TextEncoding {
    /// Whether a file starts with the byte order mark of UTF-16, as a spreadsheet's "Unicode text" does.
    static func isWide(_ data: Data) -> Bool { data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF]) }

    /// The text of a file in an encoding that `iconv` knows, which by default is Unicode.
    static func decode(_ data: Data, as given: String?) throws -> String {
        let encoding = given ?? (isWide(data) ? "UTF-16" : "UTF-8")
        let converter = iconv_open("UTF-8", encoding)
        guard converter != iconv_t(bitPattern: -1) else {
            throw FileProblem("There is no encoding \(encoding.excerpt). `iconv -l` lists them.")
        }
        defer { iconv_close(converter) }
        var input = data.map { CChar(truncatingIfNeeded: $0) }
        var output = [UInt8](repeating: 0, count: 4 * input.count + 16)
        var (unread, room) = (input.count, output.count)
        input.withUnsafeMutableBufferPointer { input in
            output.withUnsafeMutableBytes { output in
                var (source, target) = (input.baseAddress, output.baseAddress?.assumingMemoryBound(to: CChar.self))
                iconv(converter, &source, &unread, &target, &room)
                iconv(converter, nil, nil, &target, &room)
            }
        }
        output.removeLast(room)
        guard unread == 0 else {
            throw FileProblem(
                "the text is not \(encoding). Save the file as UTF-8, or name its encoding, as in --encoding windows-1252.",
                line: output.count { $0 == 0x0A } + 1)
        }
        return String(decoding: output, as: UTF8.self)
    }
}
