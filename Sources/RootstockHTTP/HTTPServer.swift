import CMicroHTTPD
import Foundation

/// Serves HTTP until the process ends.
///
/// Each connection has a thread, so a handler may block, as a long poll does.
package final class HTTPServer: Sendable {
    /// A request while its body arrives.
    private final class Exchange {
        var request: HTTPRequest

        init(request: HTTPRequest) { self.request = request }
    }

    private let bodyLimit: Int
    private let handler: @Sendable (HTTPRequest) -> HTTPResponse

    private init(bodyLimit: Int, handler: @escaping @Sendable (HTTPRequest) -> HTTPResponse) {
        self.bodyLimit = bodyLimit
        self.handler = handler
    }

    /// Starts serving. A request with more than `bodyLimit` bytes is refused.
    package static func start(
        on listener: Listener, bodyLimit: Int, handler: @escaping @Sendable (HTTPRequest) -> HTTPResponse
    ) throws(ListenError) {
        let server = Unmanaged.passRetained(HTTPServer(bodyLimit: bodyLimit, handler: handler))
        let access: MHD_AccessHandlerCallback = { context, connection, path, method, _, upload, uploadSize, state in
            guard let context, let connection, let path, let method, let uploadSize, let state else { return .NO }
            let server = Unmanaged<HTTPServer>.fromOpaque(context).takeUnretainedValue()
            guard let exchange = state.pointee.map({ Unmanaged<Exchange>.fromOpaque($0).takeUnretainedValue() }) else {
                let request = HTTPRequest(connection, method: String(cString: method), path: String(cString: path))
                state.pointee = Unmanaged.passRetained(Exchange(request: request)).toOpaque()
                guard request.headers["content-length"].flatMap(Int.init) ?? 0 > server.bodyLimit else { return .YES }
                return HTTPResponse(status: 413, text: "The request is too large.").send(on: connection)
            }
            guard let upload, uploadSize.pointee > 0 else {
                return server.handler(exchange.request).send(on: connection)
            }
            exchange.request.body.append(Data(bytes: upload, count: uploadSize.pointee))
            uploadSize.pointee = 0
            return exchange.request.body.count > server.bodyLimit ? .NO : .YES
        }
        let completed: MHD_RequestCompletedCallback = { _, _, state, _ in
            if let exchange = state?.pointee { Unmanaged<Exchange>.fromOpaque(exchange).release() }
            state?.pointee = nil
        }
        guard rootstock_http_start(listener.descriptor, access, completed, server.toOpaque()) != nil else {
            server.release()
            throw ListenError(description: "libmicrohttpd could not start on port \(listener.port).")
        }
    }
}

extension HTTPRequest {
    fileprivate init(_ connection: OpaquePointer, method: String, path: String) {
        func values(_ kind: MHD_ValueKind) -> [String: String] {
            var values: [String: String] = [:]
            let collect: MHD_KeyValueIterator = { context, kind, key, value in
                guard let context, let key = key.map({ String(cString: $0) }) else { return .YES }
                let name = kind == .HEADER_KIND ? key.lowercased() : key
                context.assumingMemoryBound(to: [String: String].self).pointee[name] =
                    value.map { String(cString: $0) } ?? ""
                return .YES
            }
            _ = withUnsafeMutablePointer(to: &values) { MHD_get_connection_values(connection, kind, collect, $0) }
            return values
        }
        self.init(
            method: method, path: path, query: values(.GET_ARGUMENT_KIND), headers: values(.HEADER_KIND),
            cookies: values(.COOKIE_KIND))
    }
}
