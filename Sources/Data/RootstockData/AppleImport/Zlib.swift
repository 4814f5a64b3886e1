/// The system's zlib. It is loaded on first use, so that no app needs its headers or links it.
enum Zlib {
    private typealias Uncompress =
        @convention(c) (
            UnsafeMutablePointer<UInt8>?, UnsafeMutablePointer<UInt>, UnsafePointer<UInt8>?, UInt
        ) -> Int32
    private typealias Checksum = @convention(c) (UInt, UnsafeRawPointer?, UInt32) -> UInt

    private static let sizeLimit = 1 << 28

    /// Expands a deflate stream that has no header and no checksum. A damaged one yields only its start.
    static func inflate(raw bytes: [UInt8]) throws -> [UInt8] {
        let uncompress = unsafeBitCast(try symbol("uncompress"), to: Uncompress.self)
        let stream = [0x78, 0x9C] + bytes
        var capacity = 8 * stream.count
        while capacity <= sizeLimit {
            var output = [UInt8](repeating: 0, count: capacity)
            var length = UInt(capacity)
            // The status says nothing, since it always reports the missing checksum.
            _ = uncompress(&output, &length, stream, UInt(stream.count))
            if length < capacity { return Array(output.prefix(Int(length))) }
            capacity *= 4
        }
        throw CodingProblem(description: "it is too large")
    }

    /// The CRC-32 of some data, or of what came before and then the data.
    static func checksum(of data: Data, after previous: UInt = 0) throws -> UInt {
        let crc32 = unsafeBitCast(try symbol("crc32"), to: Checksum.self)
        return data.isEmpty ? previous : data.withUnsafeBytes { crc32(previous, $0.baseAddress, UInt32($0.count)) }
    }

    private static func symbol(_ name: String) throws -> UnsafeMutableRawPointer {
        guard let library = dlopen("libz.so.1", RTLD_NOW), let symbol = dlsym(library, name) else {
            throw CodingProblem(description: "libz.so.1 is not installed (Debian has it in zlib1g)")
        }
        return symbol
    }
}
