import FoundationNetworking
import RootstockHTTP
import RootstockUI
import Testing

struct FetchingTests {
    @Test func aDataTaskDeliversOrFails() async throws {
        let listener = try Listener(host: "127.0.0.1", port: 0)
        try HTTPServer.start(on: listener, bodyLimit: 0) { HTTPResponse(status: 200, text: $0.path) }
        var texts: [String] = []
        for scheme in ["http", "nonsense"] {
            let url = try #require(URL(string: "\(scheme)://127.0.0.1:\(listener.port)/birds"))
            let text = URLSession.shared.dataTaskPublisher(for: url).map { String(decoding: $0.data, as: UTF8.self) }
            for await value in text.replaceError(with: "failed").values { texts.append(value) }
        }
        #expect(texts == ["/birds\n", "failed"])
    }
}
