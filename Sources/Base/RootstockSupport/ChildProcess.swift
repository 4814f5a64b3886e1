import CRootstockSupport
import Foundation

/// Another program. Foundation's `Process` can read past a buffer and crash once over a thousand files are open.
package struct ChildProcess: Sendable {
    package private(set) var id: pid_t = 0

    /// Without a handle, a stream is `/dev/null`.
    /// - Parameters:
    ///   - environment: All its variables, if not this program's.
    ///   - errors: Where standard error goes, if not with the output.
    package init(
        _ words: [String], environment: [String: String]? = nil, input: FileHandle? = nil, output: FileHandle? = nil,
        errors: FileHandle? = nil, hasOwnSession: Bool = false
    ) throws {
        let copies = words.map { strdup($0) }
        let variables = environment?.map { strdup("\($0)=\($1)") }
        defer { for copy in copies + (variables ?? []) { free(copy) } }
        let error = rootstock_spawn(
            copies + [nil], variables.map { $0 + [nil] }, input?.fileDescriptor ?? -1, output?.fileDescriptor ?? -1,
            (errors ?? output)?.fileDescriptor ?? -1, hasOwnSession, &id)
        guard error == 0 else { throw POSIXError(POSIXErrorCode(rawValue: error) ?? .EIO) }
    }

    /// Waits for its end, and returns its status as a shell would report it.
    @discardableResult
    package func wait() -> Int32 {
        var status: Int32 = -1
        while waitpid(id, &status, 0) < 0, errno == EINTR {}
        let signal = status & 0x7F
        return signal == 0 ? status >> 8 : 128 + signal
    }
}
