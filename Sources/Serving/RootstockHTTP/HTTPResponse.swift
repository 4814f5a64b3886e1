import CMicroHTTPD
import Foundation

/// The answer to a request.
package struct HTTPResponse: Sendable {
    package enum Body: Sendable {
        case data(Data)
        /// Sent a part at a time, counting from 0. A nil part breaks the connection off.
        case parts(size: Int, part: @Sendable (Int) -> [UInt8]?)
        /// Hands the connection to a closure, which has a thread to itself. The socket closes when it returns.
        case webSocket(@Sendable (WebSocket) -> Void)
    }

    package var status: Int
    package var headers: [String: String]
    package var body: Body

    package init(status: Int = 200, type: String, data: Data) {
        self.status = status
        headers = ["Content-Type": type]
        body = .data(data)
    }

    package init(status: Int, text: String) {
        self.init(status: status, type: "text/plain; charset=utf-8", data: Data("\(text)\n".utf8))
    }

    /// Accepts a WebSocket handshake, or refuses a request that is not one.
    package static func webSocket(for request: HTTPRequest, run: @escaping @Sendable (WebSocket) -> Void) -> Self {
        guard request.headers["upgrade"]?.lowercased() == "websocket",
            request.headers["sec-websocket-version"] == "13", let key = request.headers["sec-websocket-key"]
        else { return Self(status: 400, text: "This address takes WebSocket connections only.") }

        let challenge = Array((key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11").utf8)
        var digest = [UInt8](repeating: 0, count: 20)
        guard rootstock_sha1(challenge, challenge.count, &digest) else {
            return Self(status: 500, text: "libcrypto offers no SHA-1, which WebSockets need.")
        }
        var response = Self(status: 101, text: "")
        response.headers = ["Upgrade": "websocket", "Sec-WebSocket-Accept": Data(digest).base64EncodedString()]
        response.body = .webSocket(run)
        return response
    }
}
