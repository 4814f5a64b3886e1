import Foundation

/// What answers a server's requests. Each connection has a thread, so any of these may block, as a long poll does.
package protocol HTTPService: Sendable {
    /// The most bytes of a body that is collected in memory.
    var bodyLimit: Int { get }

    func respond(to request: HTTPRequest) -> HTTPResponse
    func refusal(ofOversized request: HTTPRequest) -> HTTPResponse
    /// Takes a request's body as it arrives, without a limit, in place of ``respond(to:)``.
    func receiver(for request: HTTPRequest) -> HTTPBodyReceiver?
    /// Called when a request starts, and when it has been answered or abandoned.
    func began()
    func ended()
}

extension HTTPService {
    package func refusal(ofOversized request: HTTPRequest) -> HTTPResponse {
        HTTPResponse(status: 413, text: "The request is too large.")
    }
    package func receiver(for request: HTTPRequest) -> HTTPBodyReceiver? { nil }
    package func began() {}
    package func ended() {}
}

package struct HTTPBodyReceiver {
    let take: (Data) -> Void
    let finish: () -> HTTPResponse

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
