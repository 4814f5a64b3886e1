import CZlib
import RootstockData

/// The system's zlib.
enum Zlib {
    private static let sizeLimit = 1 << 28

    /// Expands a deflate stream that has no header and no checksum.
    static func inflate(raw bytes: [UInt8]) throws -> [UInt8] {
        // zlib remembers the stream's address, so it must not move.
        let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
        stream.initialize(to: z_stream())
        defer { stream.deallocate() }
        guard bytes.count <= sizeLimit else { throw CodingProblem(description: "it is too large") }
        var status = rootstock_begin_raw_inflate(stream)
        defer { inflateEnd(stream) }

        var input = bytes
        var output: [UInt8] = []
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        input.withUnsafeMutableBufferPointer { input in
            stream.pointee.next_in = input.baseAddress
            stream.pointee.avail_in = uInt(input.count)
            chunk.withUnsafeMutableBufferPointer { chunk in
                while status == Z_OK, output.count <= sizeLimit {
                    stream.pointee.next_out = chunk.baseAddress
                    stream.pointee.avail_out = uInt(chunk.count)
                    status = CZlib.inflate(stream, Z_NO_FLUSH)
                    output += chunk.dropLast(Int(stream.pointee.avail_out))
                }
            }
        }
        switch status {
        case Z_STREAM_END: return output
        case Z_OK: throw CodingProblem(description: "it is too large")
        case Z_BUF_ERROR: throw CodingProblem(description: "it is cut short")
        default:
            let reason = String(cString: stream.pointee.msg.map { UnsafePointer($0) } ?? zError(status))
            throw CodingProblem(description: "it cannot be expanded (\(reason))")
        }
    }

    /// The CRC-32 of some data, or of what came before and then the data.
    static func checksum(of data: Data, after previous: UInt = 0) -> UInt {
        // zlib starts afresh when it is given no buffer.
        guard !data.isEmpty else { return previous }
        return data.withUnsafeBytes { crc32_z(previous, $0.bindMemory(to: UInt8.self).baseAddress, $0.count) }
    }
}
