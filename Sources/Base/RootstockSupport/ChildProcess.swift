import CRootstockSupport
import Foundation

/// Another program. Foundation's `Process` can read past a buffer and crash once over a thousand files are open.
package struct ChildProcess: Sendable {
    private var id: pid_t = 0

    /// - Parameter output: It gets standard error too. Without a handle, a stream is `/dev/null`.
    package init(_ words: [String], input: FileHandle? = nil, output: FileHandle? = nil) throws {
        let copies = words.map { strdup($0) }
        defer { for copy in copies { free(copy) } }
        let error = rootstock_spawn(copies + [nil], input?.fileDescriptor ?? -1, output?.fileDescriptor ?? -1, &id)
        guard error == 0 else { throw POSIXError(POSIXErrorCode(rawValue: error) ?? .EIO) }
    }

    /// Waits for its end, and returns whether it has succeeded.
    @discardableResult
    package func wait() -> Bool {
        var status: Int32 = -1
        while waitpid(id, &status, 0) < 0, errno == EINTR {}
        return status == 0
    }
}
