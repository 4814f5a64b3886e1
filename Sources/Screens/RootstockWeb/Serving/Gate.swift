import Foundation
import RootstockHTTP

/// Decides which requests reach the app.
struct Gate: Sendable {
    private enum Policy {
        /// Only this machine can connect, by one of these names. Accounts other than the app's own need the token.
        case local(hosts: [String], token: String, cookie: Cookie)
        case token(String, cookie: Cookie)
        /// The app has a sign-in of its own.
        case open
    }

    private struct Cookie {
        let name: String
        let path: String
        let attributes: String
    }

    /// For an app whose data is behind a sign-in of its own.
    static let sameOriginOnly = Gate(policy: .open)

    private let policy: Policy
    private var publicOrigin: String?
    private(set) var address = AppAddress(url: "")

    private init(policy: Policy) { self.policy = policy }

    init(_ settings: ServingSettings, port: UInt16, isLoopback: Bool) {
        let host = settings.host.contains(":") ? "[\(settings.host)]" : settings.host.lowercased()
        let proxy = settings.publicAddress
        publicOrigin = proxy?.origin
        let url =
            (proxy?.description ?? "http://\(["0.0.0.0", "[::]"].contains(host) ? "localhost" : host):\(port)") + "/"
        let token = settings.accessToken ?? Crypto.randomToken(bytes: 16)
        var attributes = "HttpOnly; SameSite=Lax"
        if proxy?.isSecure == true { attributes += "; Secure" }
        if settings.accessToken != nil { attributes += "; Max-Age=\(365 * 86400)" }
        // Cookies ignore ports, so the name keeps apps on one host apart.
        let cookie = Cookie(name: "rootstock-\(port)", path: "\(proxy?.path ?? "")/", attributes: attributes)
        // A proxy lets other machines in as well.
        if isLoopback, proxy == nil, settings.accessToken == nil {
            policy = .local(hosts: ["localhost", "127.0.0.1", "[::1]", host], token: token, cookie: cookie)
            address = AppAddress(url: url, tokenForOthers: token)
        } else {
            policy = .token(token, cookie: cookie)
            address = AppAddress(url: settings.accessToken == nil ? "\(url)?token=\(token)" : url)
        }
    }

    /// The answer to a request that must go no further, or nil if it may.
    func intercept(_ request: HTTPRequest) -> HTTPResponse? {
        guard let authority = request.headers["host"]?.lowercased() else { return refusal("It names no host.") }
        // Another site can point its own name at this machine. It cannot have the token, where there is one.
        // Whoever comes through a proxy can claim any host.
        let isForwarded = request.headers["x-forwarded-for"] != nil || request.headers["forwarded"] != nil
        if case .local(let hosts, _, _) = policy, isForwarded || !hosts.contains(Self.hostName(in: authority)) {
            return refusal("This app answers only to localhost. Behind a proxy, set ROOTSTOCK_URL.")
        }
        // Browsers let any page open a WebSocket, but always say which page it is.
        let origin = request.headers["origin"]?.lowercased()
        let ownOrigins = ["http://\(authority)", "https://\(authority)", publicOrigin].compactMap { $0 }
        if origin != nil || request.headers["upgrade"] != nil, !ownOrigins.contains(origin ?? "") {
            return refusal("It comes from another site.")
        }
        switch policy {
        // The owner gets no cookie, which a browser would also send to other accounts' servers on this machine.
        case .local where request.isFromOwnAccount, .open: return nil
        case .local(_, let token, let cookie), .token(let token, let cookie):
            return demand(token, in: cookie, of: request)
        }
    }

    private func demand(_ token: String, in cookie: Cookie, of request: HTTPRequest) -> HTTPResponse? {
        if Crypto.areEqual(request.query["token"] ?? "", token) {
            var response = HTTPResponse(status: 303, text: "")
            response.headers["Location"] = cookie.path
            response.headers["Set-Cookie"] = "\(cookie.name)=\(token); Path=\(cookie.path); \(cookie.attributes)"
            return response
        }
        if Crypto.areEqual(request.cookies[cookie.name] ?? "", token) { return nil }
        return refusal("Open the address that the app printed when it started, with its token.")
    }

    private func refusal(_ reason: String) -> HTTPResponse {
        HTTPResponse(status: 403, text: "The request was refused. \(reason)")
    }

    private static func hostName(in authority: String) -> String {
        guard let colon = authority.lastIndex(of: ":"), !authority.hasSuffix("]") else { return authority }
        return String(authority[..<colon])
    }
}
