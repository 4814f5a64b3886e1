import Foundation
import RootstockHTTP

/// Decides which requests reach the app.
struct Gate: Sendable {
    private let host: String
    private let port: UInt16
    /// Demanded wherever other machines can connect.
    private let token: String?
    private var checksHost = true

    /// For an app whose data is behind a sign-in of its own.
    static var sameOriginOnly: Gate {
        var gate = Gate(host: "", port: 0, isLoopback: true)
        gate.checksHost = false
        return gate
    }

    init(host: String, port: UInt16, isLoopback: Bool) {
        self.host = host.contains(":") ? "[\(host)]" : host.lowercased()
        self.port = port
        token = isLoopback ? nil : randomToken()
    }

    /// The address that lets its holder in.
    var url: String {
        let name = ["0.0.0.0", "[::]"].contains(host) ? "localhost" : host
        return "http://\(name):\(port)/" + (token.map { "?token=\($0)" } ?? "")
    }

    /// The answer to a request that must go no further, or nil if it may.
    func intercept(_ request: HTTPRequest) -> HTTPResponse? {
        guard let authority = request.headers["host"]?.lowercased() else { return refusal("It names no host.") }
        // Another site can point its own name at this machine. It cannot have the token, where there is one.
        if checksHost, token == nil, !["localhost", "127.0.0.1", "[::1]", host].contains(Self.hostName(in: authority)) {
            return refusal("This app answers only to localhost.")
        }
        // Browsers let any page open a WebSocket, but always say which page it is.
        let origin = request.headers["origin"]?.lowercased()
        if origin != nil || request.headers["upgrade"] != nil,
            origin != "http://\(authority)", origin != "https://\(authority)"
        {
            return refusal("It comes from another site.")
        }
        return token.flatMap { demand($0, of: request) }
    }

    private func demand(_ token: String, of request: HTTPRequest) -> HTTPResponse? {
        // Cookies ignore ports, so the name keeps apps on one host apart.
        let cookie = "rootstock-\(port)"
        if Self.matches(request.query["token"], token) {
            var response = HTTPResponse(status: 303, text: "")
            response.headers["Location"] = "/"
            response.headers["Set-Cookie"] = "\(cookie)=\(token); Path=/; HttpOnly; SameSite=Lax"
            return response
        }
        if Self.matches(request.cookies[cookie], token) { return nil }
        return refusal("Open the address that the app printed when it started, with its token.")
    }

    private func refusal(_ reason: String) -> HTTPResponse {
        HTTPResponse(status: 403, text: "The request was refused. \(reason)")
    }

    private static func hostName(in authority: String) -> String {
        guard let colon = authority.lastIndex(of: ":"), !authority.hasSuffix("]") else { return authority }
        return String(authority[..<colon])
    }

    /// Takes as long whichever byte differs.
    private static func matches(_ offered: String?, _ token: String) -> Bool {
        guard let offered, offered.utf8.count == token.utf8.count else { return false }
        return zip(offered.utf8, token.utf8).reduce(0) { $0 | ($1.0 ^ $1.1) } == 0
    }
}

/// 128 bits from the system's secure generator, in hexadecimal.
func randomToken() -> String { (0..<32).map { _ in String(Int.random(in: 0..<16), radix: 16) }.joined() }
