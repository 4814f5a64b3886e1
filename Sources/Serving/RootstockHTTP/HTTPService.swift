import Foundation

/// What answers a server's requests. Unless it shares threads, each connection has its own, and any of these may block.
package protocol HTTPService: Sendable {
    /// The most bytes of a body that is collected in memory.
    var bodyLimit: Int { get }

    /// Whether a few threads serve all connections, so that an idle one costs little. What may wait must be deferred.
    var sharesThreads: Bool { get }

    /// Whether all clients have one address, which must then be allowed all that the server has.
    var isBehindProxy: Bool { get }
    /// The JSON that goes with a 503 when a client has too many connections, or too many bytes under way.
    var busyAnswer: String { get }

    func respond(to request: HTTPRequest) -> HTTPResponse
    /// What starts answering a request without blocking, in place of ``respond(to:)``, if threads are shared.
    func deferral(of request: HTTPRequest) -> ((HTTPReply) -> Void)?
    /// Runs the work of an ``HTTPBodyReceiver``, or fetches a part of a body, on another thread, if threads are shared.
    func offload(_ work: @escaping @Sendable () -> Void)
    func refusal(ofOversized request: HTTPRequest) -> HTTPResponse
    /// Takes a request's body as it arrives, without a limit, in place of ``respond(to:)``. It must not block.
    func receiver(for request: HTTPRequest) -> HTTPBodyReceiver?
    /// Called when a request starts, and when it has been answered or abandoned.
    func began()
    func ended()
}

extension HTTPService {
    package var sharesThreads: Bool { false }
    package var isBehindProxy: Bool { false }
    package var busyAnswer: String { #"{"reason":"The server is busy."}"# }
    package func offload(_ work: @escaping @Sendable () -> Void) { work() }
    package func deferral(of request: HTTPRequest) -> ((HTTPReply) -> Void)? { nil }
    package func refusal(ofOversized request: HTTPRequest) -> HTTPResponse {
        HTTPResponse(status: 413, text: "The request is too large.")
    }
    package func receiver(for request: HTTPRequest) -> HTTPBodyReceiver? { nil }
    package func began() {}
    package func ended() {}
}

package struct HTTPBodyReceiver {
    package let take: (Data) -> Void
    package let finish: () -> HTTPResponse

    package init(take: @escaping (Data) -> Void, finish: @escaping () -> HTTPResponse) {
        (self.take, self.finish) = (take, finish)
    }
}

/// A certificate chain and its private key, both in PEM form.
package struct TLSIdentity: Sendable {
    let certificate: String
    let key: String

    package init(certificate: String, key: String) { (self.certificate, self.key) = (certificate, key) }
}
