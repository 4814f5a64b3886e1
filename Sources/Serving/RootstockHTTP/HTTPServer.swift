import CMicroHTTPD
import Foundation

/// Serves HTTP until the process ends.
package final class HTTPServer: Sendable {
    private struct Handler: HTTPService {
        let bodyLimit: Int
        let handler: @Sendable (HTTPRequest) -> HTTPResponse

        func respond(to request: HTTPRequest) -> HTTPResponse { handler(request) }
    }

    /// More than libmicrohttpd reads at once, so that a connection is never suspended twice in one round.
    private static let portion = 128 << 10

    /// A body of up to this size is outside the budget, so that usual requests pass whatever others send.
    private static let smallBody = 64 << 10

    private let service: any HTTPService
    private let budget: BodyBudget

    private init(service: any HTTPService) {
        self.service = service
        budget = BodyBudget(for: service)
    }

    /// Starts serving. A request with more than `bodyLimit` bytes is refused.
    package static func start(
        on listener: Listener, bodyLimit: Int, handler: @escaping @Sendable (HTTPRequest) -> HTTPResponse
    ) throws(ListenError) {
        try start(Handler(bodyLimit: bodyLimit, handler: handler), on: listener)
    }

    package static func start(_ service: any HTTPService, on listener: Listener, tls: TLSIdentity? = nil)
        throws(ListenError)
    {
        let server = Unmanaged.passRetained(HTTPServer(service: service))
        let begin: rootstock_http_begin = { context, target, _ in
            guard let context else { return nil }
            Unmanaged<HTTPServer>.fromOpaque(context).takeUnretainedValue().service.began()
            return Unmanaged.passRetained(Exchange(target: target.map { String(cString: $0) } ?? "")).toOpaque()
        }
        let access: MHD_AccessHandlerCallback = { context, connection, path, method, _, upload, uploadSize, state in
            guard let context, let connection, let path, let method, let uploadSize, let state = state?.pointee else {
                return .NO
            }
            let server = Unmanaged<HTTPServer>.fromOpaque(context).takeUnretainedValue()
            let exchange = Unmanaged<Exchange>.fromOpaque(state).takeUnretainedValue()
            guard exchange.request != nil else {
                let request = HTTPRequest(
                    connection, method: String(cString: method), path: String(cString: path), target: exchange.target)
                return server.open(exchange, with: request)?.send(for: exchange, on: connection) ?? .YES
            }
            guard let upload, uploadSize.pointee > 0 else {
                return server.answer(exchange, on: connection)
            }
            defer { uploadSize.pointee = 0 }
            return server.take(Data(bytes: upload, count: uploadSize.pointee), for: exchange, on: connection)
                ? .YES : .NO
        }
        let completed: MHD_RequestCompletedCallback = { context, _, state, _ in
            guard let context, let exchange = state?.pointee else { return }
            state?.pointee = nil
            let server = Unmanaged<HTTPServer>.fromOpaque(context).takeUnretainedValue()
            server.close(Unmanaged<Exchange>.fromOpaque(exchange).takeRetainedValue())
        }
        // libmicrohttpd keeps the two pointers.
        let (certificate, key) = (tls.flatMap { strdup($0.certificate) }, tls.flatMap { strdup($0.key) })
        let options = rootstock_http_options(
            shares_threads: service.sharesThreads, is_behind_proxy: service.isBehindProxy,
            refusal: strdup(service.busyAnswer))
        guard
            rootstock_http_start(
                listener.descriptor, options, begin, access, completed, server.toOpaque(), certificate,
                key)
                != nil
        else {
            server.release()
            let hint = tls == nil ? "" : " Check that the certificate and the key are in PEM form, and belong together."
            throw ListenError(description: "libmicrohttpd could not start on port \(listener.port).\(hint)")
        }
    }

    /// A client that is refused while it still sends may never see the answer, so a body this much too large is read.
    private var patience: Int { 8 * service.bodyLimit }

    private func open(_ exchange: Exchange, with request: HTTPRequest) -> HTTPResponse? {
        (exchange.request, exchange.receiver) = (request, service.receiver(for: request))
        guard request.headers["content-length"].flatMap(Int.init) ?? 0 > patience else { return nil }
        return exchange.receiver?.finish() ?? service.refusal(ofOversized: request)
    }

    private func close(_ exchange: Exchange) {
        refund(exchange)
        guard exchange.receiver != nil else { return service.ended() }
        // The receiver of a body that broke off may have cleaning up to do.
        service.offload { [service] in
            exchange.receiver = nil
            service.ended()
        }
    }

    private func take(_ part: Data, for exchange: Exchange, on connection: OpaquePointer) -> Bool {
        exchange.size += part.count
        // libmicrohttpd misses a hang-up that comes with the last bytes, and the request would keep its room.
        let takesRoom = exchange.receiver != nil || exchange.size > Self.smallBody
        if service.sharesThreads, takesRoom, rootstock_has_hung_up(rootstock_http_socket(connection)) { return false }
        if exchange.receiver != nil, service.sharesThreads {
            exchange.pending.append(part)
            if exchange.pending.count >= Self.portion, exchange.size <= patience {
                deliverPending(of: exchange, on: connection)
            }
        } else if let receiver = exchange.receiver {
            receiver.take(part)
        } else if exchange.size <= service.bodyLimit {
            collect(part, for: exchange)
        }
        return exchange.size <= patience
    }

    private func collect(_ part: Data, for exchange: Exchange) {
        guard !exchange.isOverBudget else { return }
        if exchange.size > Self.smallBody {
            guard budget.take(exchange.size - exchange.charge, for: exchange.request?.client ?? "") else {
                exchange.isOverBudget = true
                exchange.request?.body = Data()
                return refund(exchange)
            }
            exchange.charge = exchange.size
        }
        exchange.request?.body.append(part)
    }

    private func refund(_ exchange: Exchange) {
        budget.giveBack(exchange.charge, of: exchange.request?.client ?? "")
        exchange.charge = 0
    }

    private func deliverPending(of exchange: Exchange, on connection: OpaquePointer) {
        let part = exchange.pending
        exchange.pending = Data()
        MHD_suspend_connection(connection)
        // It lasts while it is suspended.
        nonisolated(unsafe) let suspended = connection
        service.offload {
            exchange.receiver?.take(part)
            MHD_resume_connection(suspended)
        }
    }

    /// Called again once a deferred request has its answer.
    private func answer(_ exchange: Exchange, on connection: OpaquePointer) -> MHD_Result {
        if let reply = exchange.reply {
            return reply.response?.send(for: exchange, on: connection, offload: service.offload) ?? .YES
        }
        if let receiver = exchange.receiver {
            guard service.sharesThreads else { return receiver.finish().send(for: exchange, on: connection) }
            let reply = HTTPReply(suspending: connection)
            exchange.reply = reply
            service.offload {
                guard let receiver = exchange.receiver.take() else { return }
                receiver.take(exchange.pending)
                reply.send(receiver.finish())
            }
            return .YES
        }
        guard let request = exchange.request else { return .NO }
        guard exchange.size <= service.bodyLimit else {
            return service.refusal(ofOversized: request).send(for: exchange, on: connection)
        }
        guard !exchange.isOverBudget else {
            var busy = HTTPResponse(status: 503, type: "application/json", data: Data(service.busyAnswer.utf8))
            busy.headers["Retry-After"] = "2"
            return busy.send(for: exchange, on: connection)
        }
        guard service.sharesThreads, let start = service.deferral(of: request) else {
            return service.respond(to: request).send(for: exchange, on: connection)
        }
        let reply = HTTPReply(suspending: connection)
        exchange.reply = reply
        start(reply)
        return .YES
    }
}

extension HTTPRequest {
    fileprivate init(_ connection: OpaquePointer, method: String, path: String, target: String) {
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
        self.target = target
        socket = rootstock_http_socket(connection)
        var address = [CChar](repeating: 0, count: 64)
        rootstock_http_client(connection, &address, address.count)
        client = String(decoding: address.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
    }
}
