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
            return Unmanaged.passRetained(IncomingRequest(target: target.map { String(cString: $0) } ?? "")).toOpaque()
        }
        let access: MHD_AccessHandlerCallback = { context, connection, path, method, _, upload, uploadSize, state in
            guard let context, let connection, let path, let method, let uploadSize, let state = state?.pointee else {
                return .NO
            }
            let server = Unmanaged<HTTPServer>.fromOpaque(context).takeUnretainedValue()
            let incoming = Unmanaged<IncomingRequest>.fromOpaque(state).takeUnretainedValue()
            guard incoming.request != nil else {
                let request = HTTPRequest(
                    connection, method: String(cString: method), path: String(cString: path), target: incoming.target)
                return server.open(incoming, with: request)?.send(for: incoming, on: connection) ?? .YES
            }
            guard let upload, uploadSize.pointee > 0 else {
                return server.answer(incoming, on: connection)
            }
            defer { uploadSize.pointee = 0 }
            return server.take(Data(bytes: upload, count: uploadSize.pointee), for: incoming, on: connection)
                ? .YES : .NO
        }
        let completed: MHD_RequestCompletedCallback = { context, _, state, _ in
            guard let context, let incoming = state?.pointee else { return }
            state?.pointee = nil
            let server = Unmanaged<HTTPServer>.fromOpaque(context).takeUnretainedValue()
            server.close(Unmanaged<IncomingRequest>.fromOpaque(incoming).takeRetainedValue())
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

    private func open(_ incoming: IncomingRequest, with request: HTTPRequest) -> HTTPResponse? {
        (incoming.request, incoming.receiver) = (request, service.receiver(for: request))
        guard request.headers["content-length"].flatMap(Int.init) ?? 0 > patience else { return nil }
        return incoming.receiver?.finish() ?? service.refusal(ofOversized: request)
    }

    private func close(_ incoming: IncomingRequest) {
        refund(incoming)
        guard incoming.receiver != nil else { return service.ended() }
        // The receiver of a body that broke off may have cleaning up to do.
        service.offload { [service] in
            incoming.receiver = nil
            service.ended()
        }
    }

    private func take(_ part: Data, for incoming: IncomingRequest, on connection: OpaquePointer) -> Bool {
        incoming.size += part.count
        // libmicrohttpd misses a hang-up that comes with the last bytes, and the request would keep its room.
        let takesRoom = incoming.receiver != nil || incoming.size > Self.smallBody
        if service.sharesThreads, takesRoom, rootstock_has_hung_up(rootstock_http_socket(connection)) { return false }
        if incoming.receiver != nil, service.sharesThreads {
            incoming.pending.append(part)
            if incoming.pending.count >= Self.portion, incoming.size <= patience {
                deliverPending(of: incoming, on: connection)
            }
        } else if let receiver = incoming.receiver {
            receiver.take(part)
        } else if incoming.size <= service.bodyLimit {
            collect(part, for: incoming)
        }
        return incoming.size <= patience
    }

    private func collect(_ part: Data, for incoming: IncomingRequest) {
        guard !incoming.isOverBudget else { return }
        if incoming.size > Self.smallBody {
            guard budget.take(incoming.size - incoming.charge, for: incoming.request?.client ?? "") else {
                incoming.isOverBudget = true
                incoming.request?.body = Data()
                return refund(incoming)
            }
            incoming.charge = incoming.size
        }
        incoming.request?.body.append(part)
    }

    private func refund(_ incoming: IncomingRequest) {
        budget.giveBack(incoming.charge, of: incoming.request?.client ?? "")
        incoming.charge = 0
    }

    private func deliverPending(of incoming: IncomingRequest, on connection: OpaquePointer) {
        let part = incoming.pending
        incoming.pending = Data()
        MHD_suspend_connection(connection)
        // It lasts while it is suspended.
        nonisolated(unsafe) let suspended = connection
        service.offload {
            incoming.receiver?.take(part)
            MHD_resume_connection(suspended)
        }
    }

    /// Called again once a deferred request has its answer.
    private func answer(_ incoming: IncomingRequest, on connection: OpaquePointer) -> MHD_Result {
        if let reply = incoming.reply {
            return reply.response?.send(for: incoming, on: connection, offload: service.offload) ?? .YES
        }
        if let receiver = incoming.receiver {
            guard service.sharesThreads else { return receiver.finish().send(for: incoming, on: connection) }
            let reply = HTTPReply(suspending: connection)
            incoming.reply = reply
            service.offload {
                guard let receiver = incoming.receiver.take() else { return }
                receiver.take(incoming.pending)
                reply.send(receiver.finish())
            }
            return .YES
        }
        guard let request = incoming.request else { return .NO }
        guard incoming.size <= service.bodyLimit else {
            return service.refusal(ofOversized: request).send(for: incoming, on: connection)
        }
        guard !incoming.isOverBudget else {
            var busy = HTTPResponse(status: 503, type: "application/json", data: Data(service.busyAnswer.utf8))
            busy.headers["Retry-After"] = "2"
            return busy.send(for: incoming, on: connection)
        }
        guard service.sharesThreads, let start = service.deferral(of: request) else {
            return service.respond(to: request).send(for: incoming, on: connection)
        }
        let reply = HTTPReply(suspending: connection)
        incoming.reply = reply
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
