import CMicroHTTPD
import Foundation

/// The way to answer a request later, from any thread. Until then its connection has no thread.
package final class HTTPReply: @unchecked Sendable {
    // `lock` guards `stored`. The connection lasts while it is suspended.
    private let connection: OpaquePointer
    private let socket: Int32
    private let lock = NSLock()
    private var stored: HTTPResponse?

    init(suspending connection: OpaquePointer) {
        self.connection = connection
        socket = rootstock_http_socket(connection)
        MHD_suspend_connection(connection)
    }

    var response: HTTPResponse? { lock.withLock { stored } }

    /// Whether the client has hung up. The request must be answered all the same, to free its connection.
    package var isAbandoned: Bool { lock.withLock { stored == nil && rootstock_has_hung_up(socket) } }

    /// Only the first answer counts.
    package func send(_ response: HTTPResponse) {
        let isFirst = lock.withLock {
            defer { stored = stored ?? response }
            return stored == nil
        }
        if isFirst { MHD_resume_connection(connection) }
    }
}
