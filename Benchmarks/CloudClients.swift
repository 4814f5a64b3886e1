import Foundation

/// The bytes of a request, made before the clock starts.
func httpRequest(_ method: String = "POST", _ path: String, body: String = "", times: Int = 1) -> [UInt8] {
    Array(
        "\(method) \(path) HTTP/1.1\r\nHost: localhost\r\nContent-Length: \(body.utf8.count * times)\r\n\r\n\(body)"
            .utf8)
}

/// The least that a client can do, so that the cores go to the server. It reads only what our server writes.
final class PlainClient {
    struct Refusal: Error { let answer: String }

    let socket: Int32
    /// One more than is ever read, for the zero that ends a C string.
    private lazy var buffer = [CChar](repeating: 0, count: 65_537)
    private var bodyStart = 0

    init(port: UInt16, isInherited: Bool = false) throws {
        socket = Glibc.socket(AF_INET, Int32(SOCK_STREAM.rawValue | (isInherited ? 0 : SOCK_CLOEXEC.rawValue)), 0)
        var address = sockaddr_in(
            sin_family: sa_family_t(AF_INET), sin_port: port.bigEndian,
            sin_addr: in_addr(s_addr: inet_addr("127.0.0.1")), sin_zero: (0, 0, 0, 0, 0, 0, 0, 0))
        let status = withUnsafeBytes(of: &address) {
            connect(socket, $0.baseAddress?.assumingMemoryBound(to: sockaddr.self), socklen_t($0.count))
        }
        guard status == 0 else { throw Refusal(answer: String(cString: strerror(errno))) }
    }

    deinit { close(socket) }

    func send(_ bytes: [UInt8]) throws {
        guard write(socket, bytes, bytes.count) == bytes.count else { throw Refusal(answer: "closed") }
    }

    /// Reads one answer, which must be a success, and returns the size of its body.
    @discardableResult
    func receive() throws -> Int {
        let (size, start) = try buffer.withUnsafeMutableBufferPointer { buffer in
            guard let text = buffer.baseAddress else { return (0, 0) }
            var (received, end) = (0, Int.max)
            var start: Int?
            while received < end {
                // What does not fit overwrites the beginning.
                let offset = received < buffer.count - 1 ? received : 0
                let count = read(socket, text + offset, buffer.count - 1 - offset)
                guard count > 0 else { throw Refusal(answer: "closed") }
                text[offset + count] = 0
                received += count
                guard start == nil, let gap = strstr(text, "\r\n\r\n") else { continue }
                guard strncmp(text, "HTTP/1.1 200", 12) == 0, let length = strstr(text, "Content-Length:") else {
                    throw Refusal(answer: String(cString: text))
                }
                start = gap + 4 - text
                end = gap + 4 - text + atol(length + 15)
            }
            return (end - (start ?? 0), start ?? 0)
        }
        bodyStart = start
        return size
    }

    /// Sends a request, and decodes its answer, which must be short.
    func call<Answer: Decodable>(_ path: String, body: String, times: Int = 1) throws -> Answer {
        try send(httpRequest("POST", path, body: body, times: times))
        for _ in 1..<times { try send(Array(body.utf8)) }
        let size = try receive()
        return try JSONDecoder().decode(
            Answer.self, from: buffer[bodyStart..<bodyStart + size].withUnsafeBytes { Data($0) })
    }
}

/// Clients that each have one request under way at a time. One thread drives them all, as load generators do.
struct Crowd {
    private let clients: [PlainClient]

    init(of count: Int, port: UInt16) throws { clients = try (0..<count).map { _ in try PlainClient(port: port) } }

    /// Has all the requests answered, and counts the answers of at least some size.
    func send(_ requests: [[UInt8]], expectingBytes least: Int) throws -> Int {
        var sockets = clients.map { pollfd(fd: $0.socket, events: Int16(POLLIN), revents: 0) }
        var unsent = requests[...]
        var (answered, counted) = (0, 0)
        for client in clients { try unsent.popFirst().map(client.send) }
        while answered < requests.count {
            poll(&sockets, nfds_t(sockets.count), -1)
            for (client, socket) in zip(clients, sockets) where socket.revents != 0 {
                if try client.receive() >= least { counted += 1 }
                answered += 1
                try unsent.popFirst().map(client.send)
            }
        }
        return counted
    }
}
