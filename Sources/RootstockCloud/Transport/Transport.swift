import Foundation
import FoundationNetworking

/// Carries one request to a server and its answer back.
package protocol Transport: Sendable {
    /// - Parameter body: Nil for a GET.
    func exchange(with url: URL, body: Data?, timeout: TimeInterval) async throws -> (status: Int, body: Data)
}

/// The real network.
package struct HTTPTransport: Transport {
    private static let session = {
        let configuration = URLSessionConfiguration.ephemeral
        // Each long poll holds a connection.
        configuration.httpMaximumConnectionsPerHost = 64
        configuration.urlCache = nil
        return URLSession(configuration: configuration)
    }()

    package init() {}

    package func exchange(with url: URL, body: Data?, timeout: TimeInterval) async throws -> (status: Int, body: Data) {
        var request = URLRequest(url: url, cachePolicy: .reloadIgnoringLocalCacheData)
        // Linux ignores a timeout that is given to the initializer.
        request.timeoutInterval = timeout
        request.httpMethod = body == nil ? "GET" : "POST"
        request.httpBody = body
        request.setValue("application/octet-stream", forHTTPHeaderField: "Content-Type")
        request.setValue("application/json", forHTTPHeaderField: "Accept")
        let (data, response) = try await Self.session.data(for: request)
        return ((response as? HTTPURLResponse)?.statusCode ?? 0, data)
    }
}
