import RootstockCloud
import RootstockHTTP
import Testing

struct TransportTests {
    private let url: URL

    /// A server that echoes a request's method and size, after the seconds that its path gives.
    init() throws {
        let listener = try Listener(host: "127.0.0.1", port: 0)
        try HTTPServer.start(on: listener, bodyLimit: 1 << 22) { request in
            Thread.sleep(forTimeInterval: Double(request.path.dropFirst()) ?? 0)
            return HTTPResponse(status: 418, text: "\(request.method) \(request.body.count)")
        }
        url = try #require(URL(string: "http://127.0.0.1:\(listener.port)"))
    }

    @Test(arguments: [(nil, "GET 0"), (0, "POST 0"), (3_000_000, "POST 3000000")] as [(Int?, String)])
    func carriesABodyOfAnySize(size: Int?, echo: String) async throws {
        let answer = try await HTTPTransport().send(to: url, body: size.map(Data.init(count:)), timeout: 60)
        #expect(answer.status == 418 && answer.body == Data("\(echo)\n".utf8))
    }

    /// In a process of its own, since the environment must not change under other tests.
    @Test func loopbackNeverGoesToAProxy() async {
        await #expect(processExitsWith: .success) {
            let proxy = try Listener(host: "127.0.0.1", port: 0)
            let server = try Listener(host: "127.0.0.1", port: 0)
            for name in ["http_proxy", "all_proxy"] { setenv(name, "http://127.0.0.1:\(proxy.port)", 1) }
            for name in ["no_proxy", "NO_PROXY"] { unsetenv(name) }
            try HTTPServer.start(on: proxy, bodyLimit: 0) { _ in HTTPResponse(status: 502, text: "") }
            try HTTPServer.start(on: server, bodyLimit: 0) { _ in HTTPResponse(status: 200, text: "") }
            for host in ["127.0.0.1", "LocalHost", "127.1"] {
                let url = try #require(URL(string: "http://\(host):\(server.port)/"))
                #expect(try await HTTPTransport().send(to: url, body: nil, timeout: 60).status == 200)
            }
        }
    }

    @Test func aCancelledRequestEndsWithoutItsAnswer() async throws {
        let request = Task {
            try await HTTPTransport().send(to: url.appending(path: "600"), body: nil, timeout: 900)
        }
        try await Task.sleep(for: .milliseconds(50))
        request.cancel()
        await #expect(throws: (any Error).self) { try await request.value }
        #expect(try await HTTPTransport().send(to: url, body: nil, timeout: 60).status == 418)
    }
}
