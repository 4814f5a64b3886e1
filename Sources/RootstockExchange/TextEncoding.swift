import RootstockData

enum TextEncoding {
    static let fallback = "Windows-1252"

    /// The text of a file, by its byte order mark, the given encoding, UTF-8 or the ``fallback``.
    static func decode(_ data: Data, as given: String?) throws -> (text: String, isAssumed: Bool) {
        let isWide = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
        let isMarked = data.starts(with: [0xEF, 0xBB, 0xBF])
        let named = isWide ? "UTF-16" : isMarked ? "UTF-8" : given
        if named == nil, let text = String(validating: data, as: UTF8.self) { return (text, false) }
        let encoding = named ?? fallback
        let converter = iconv_open("UTF-8", encoding)
        guard converter != iconv_t(bitPattern: -1) else {
            throw ExchangeProblem("There is no encoding \(encoding.excerpt). `iconv -l` lists them.")
        }
        defer { iconv_close(converter) }
        var input = data.dropFirst(isMarked ? 3 : 0).map { CChar(truncatingIfNeeded: $0) }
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
            throw ExchangeProblem(
                "the text is not \(encoding). Name the file's encoding with --encoding.",
                line: output.count { $0 == 0x0A } + 1)
        }
        return (String(decoding: output, as: UTF8.self), named == nil)
    }
}
