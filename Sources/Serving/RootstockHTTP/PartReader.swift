import CMicroHTTPD
import Foundation

/// Gives libmicrohttpd a body that is fetched a part at a time.
final class PartReader: @unchecked Sendable {
    typealias Offload = (@escaping @Sendable () -> Void) -> Void

    // Another thread uses the variables only while the connection is suspended, which also keeps that alive.
    private let connection: OpaquePointer
    private let offload: Offload?
    private let part: (Int) -> [UInt8]?
    /// Nil once a part is missing.
    private var rest: ArraySlice<UInt8>? = []
    private var position = 0

    init(for connection: OpaquePointer, offload: Offload?, part: @escaping (Int) -> [UInt8]?) {
        self.connection = connection
        self.offload = offload
        self.part = part
    }

    /// The number of bytes copied: zero if the connection now waits for a part, and nil if that is missing.
    func read(into buffer: UnsafeMutableRawBufferPointer) -> Int? {
        if rest?.isEmpty == true {
            if let offload {
                MHD_suspend_connection(connection)
                offload { [self] in
                    fetch()
                    MHD_resume_connection(connection)
                }
                return 0
            }
            fetch()
        }
        guard let bytes = rest else { return nil }
        let count = bytes.withUnsafeBytes { $0.copyBytes(to: buffer, count: min($0.count, buffer.count)) }
        rest = bytes.dropFirst(count)
        return count
    }

    private func fetch() {
        rest = part(position).flatMap { $0.isEmpty ? nil : $0[...] }
        position += 1
    }
}
