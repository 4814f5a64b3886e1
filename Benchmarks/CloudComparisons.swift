import RootstockHTTP
import RootstockSQLite
import RootstockServer

/// A server in this process, with one container and one user.
private final class BenchCloud: Sendable {
    let cloud: Cloud
    let address = DatabaseAddress("iCloud.bench", .development, .public)
    let port: UInt16
    let tokens: String

    init(in folder: URL) throws {
        cloud = try DataFolder(folder.path).open()
        try cloud.createContainer(address.container)
        let user = try cloud.addUser("bench@example.com", to: address.container)
        tokens = try
            "ckAPIToken=\(cloud.createAPIToken(for: address.container))&ckWebAuthToken=\(cloud.createWebAuthToken(for: user, in: address.container))"
        let listener = try Listener(host: "127.0.0.1", port: 0)
        port = listener.port
        try CloudServer(cloud, options: CloudServer.Options()).start(on: listener)
    }

    func path(_ endpoint: String) -> String {
        "/database/1/\(address.container)/development/public/\(endpoint)?\(tokens)"
    }
}

/// The least that a client can do, so that the cores go to the server. It reads only what our server writes.
private final class PlainClient {
    struct Refusal: Error { let answer: String }

    private let socket = Glibc.socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
    private var buffer = [UInt8](repeating: 0, count: 1 << 16)

    init(port: UInt16) throws {
        var address = sockaddr_in(
            sin_family: sa_family_t(AF_INET), sin_port: port.bigEndian,
            sin_addr: in_addr(s_addr: inet_addr("127.0.0.1")), sin_zero: (0, 0, 0, 0, 0, 0, 0, 0))
        let status = withUnsafeBytes(of: &address) {
            connect(socket, $0.baseAddress?.assumingMemoryBound(to: sockaddr.self), socklen_t($0.count))
        }
        guard status == 0 else { throw Refusal(answer: "no connection") }
    }

    deinit { close(socket) }

    /// Sends `body` so many times over as one request. Returns the size of the answer, and its first bytes.
    @discardableResult
    func send(_ method: String = "POST", _ path: String, body: String = "", times: Int = 1) throws -> (
        size: Int, start: Data
    ) {
        let head = "\(method) \(path) HTTP/1.1\r\nHost: localhost\r\nContent-Length: \(body.utf8.count * times)\r\n\r\n"
        for part in [head + body] + repeatElement(body, count: times - 1) {
            guard write(socket, part, part.utf8.count) == part.utf8.count else { throw Refusal(answer: "closed") }
        }
        var (start, received) = (Data(), 0)
        while true {
            let count = read(socket, &buffer, buffer.count)
            guard count > 0 else { throw Refusal(answer: "closed") }
            if start.count < 4096 { start.append(contentsOf: buffer[..<count]) }
            received += count
            guard let end = start.range(of: Data("\r\n\r\n".utf8))?.upperBound else { continue }
            let lines = String(decoding: start[..<end], as: UTF8.self).split(whereSeparator: \.isNewline)
            guard lines[0].hasPrefix("HTTP/1.1 200"),
                let size = lines.last(where: { $0.hasPrefix("Content-Length") }).flatMap({ Int($0.dropFirst(16)) })
            else {
                throw Refusal(answer: String(decoding: start, as: UTF8.self))
            }
            if received - end >= size { return (size, Data(start[end...])) }
        }
    }
}

func cloudComparisons(count: Int) -> [Comparison] {
    let (clients, each) = (32, 50)
    let writes = Comparison(
        name: "cloud: \(clients * each) single writes from \(clients) clients", against: "one commit each by hand",
        target: 0.5,
        subject: { folder, stopwatch in
            let bench = try BenchCloud(in: folder)
            let done = DispatchGroup()
            stopwatch.time {
                for client in 0..<clients {
                    done.enter()
                    Thread.detachNewThread {
                        let connection = try? PlainClient(port: bench.port)
                        for number in 0..<each {
                            let record =
                                #"{"recordName":"n\#(client).\#(number)","recordType":"Note","fields":{"title":{"value":"Tea"}}}"#
                            _ = try? connection?.send(
                                "POST", bench.path("records/modify"),
                                body: #"{"operations":[{"operationType":"create","record":\#(record)}]}"#)
                        }
                        done.leave()
                    }
                }
                done.wait()
            }
            return Int(
                try Connection(path: folder.path + "/cloud.sqlite").integer(
                    "SELECT count(*) FROM records WHERE type = 'Note'"))
        },
        baseline: { folder, stopwatch in
            let path = folder.path + "/plain.sqlite"
            try Data().write(to: URL(filePath: path))
            let connection = try Connection(path: path)
            for setup: SQL in [
                "PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL",
                "CREATE TABLE note (name TEXT PRIMARY KEY, title TEXT)",
            ] { try connection.execute(setup) }
            try stopwatch.time {
                for number in 0..<clients * each {
                    try connection.execute("INSERT INTO note VALUES (\(.text("n\(number)")), 'Tea')")
                }
            }
            return Int(try connection.integer("SELECT count(*) FROM note"))
        })

    /// The records are written once, for all rounds.
    func query(among records: Int) -> Comparison.Run {
        var filled: (bench: BenchCloud, client: PlainClient)?
        return { folder, stopwatch in
            if filled == nil {
                let bench = try BenchCloud(
                    in: folder.deletingLastPathComponent().appending(path: "\(scratchName)/\(records)"))
                for first in stride(from: 0, to: records, by: 400) {
                    let notes = (first..<first + 400).map {
                        Record(
                            recordName: "n\($0 + 1_000_000)", recordType: "Note",
                            fields: ["rank": Field(.int64(Int64($0)))])
                    }
                    _ = try bench.cloud.write(bench.address, as: .administrator()) {
                        try $0.modify(ModifyRecords(notes.map { .init(.create, $0) }))
                    }
                }
                filled = (bench, try PlainClient(port: bench.port))
            }
            guard let (bench, client) = filled else { return 0 }
            return try stopwatch.time {
                try (0..<20).map { step in
                    let filter =
                        #"{"fieldName":"rank","comparator":"GREATER_THAN","fieldValue":{"value":\#(records / 21 * step)}}"#
                    let body =
                        #"{"resultsLimit":100,"query":{"recordType":"Note","filterBy":[\#(filter)],"sortBy":[{"fieldName":"rank"}]}}"#
                    return try client.send("POST", bench.path("records/query"), body: body)
                }.count { $0.size > 100 * 200 }
            }
        }
    }
    return [
        writes,
        Comparison(
            name: "cloud: 20 indexed queries on \(count * 10) records", against: "a hundredth of the records",
            target: 2, subject: query(among: count * 10), baseline: query(among: count / 10)),
    ]
}

private let scratchName = "rootstock-bench-\(getpid())"

/// Prints what is not a ratio, and removes the servers' data.
func reportCloudCosts() throws {
    let folder = FileManager.default.temporaryDirectory.appending(path: scratchName)
    defer { try? FileManager.default.removeItem(at: folder) }
    let bench = try BenchCloud(in: folder.appending(path: "assets"))
    let client = try PlainClient(port: bench.port)

    let file = open(folder.path + "/flushed", O_CREAT | O_WRONLY, 0o600)
    defer { close(file) }
    var stopwatch = Stopwatch()
    for _ in 0..<200 where write(file, [UInt8](repeating: 1, count: 4096), 4096) > 0 {
        _ = stopwatch.time { fsync(file) }
    }
    print(String(format: "\nOne fsync takes %.2f ms.", stopwatch.seconds * 5))

    func kilobytes(_ name: String) throws -> Int {
        let line = try String(contentsOfFile: "/proc/self/status", encoding: .utf8).split(separator: "\n").first {
            $0.hasPrefix(name)
        }
        return line.flatMap { Int($0.filter(\.isNumber)) } ?? 0
    }
    func target(of url: String?) -> String { String((url ?? "").dropFirst("http://localhost".count)) }
    // Gives back free memory, which would hide growth, and resets the peak.
    _ = dlsym(nil, "malloc_trim").map { unsafeBitCast($0, to: (@convention(c) (Int) -> Int32).self)(0) }
    try FileHandle(forWritingTo: URL(filePath: "/proc/self/clear_refs")).write(contentsOf: Data("5".utf8))
    let before = try kilobytes("VmRSS")
    let tokens = try client.send(
        "POST", bench.path("assets/upload"), body: #"{"tokens":[{"recordType":"Note","fieldName":"file"}]}"#
    ).start
    let url = try JSONDecoder().decode(UploadTokens.self, from: tokens).tokens.first?.url
    let upload = try client.send("POST", target(of: url), body: String(repeating: "x", count: 1 << 16), times: 800)
        .start
    let note = Record(
        recordType: "Note",
        fields: ["file": Field(.asset(try JSONDecoder().decode(UploadResult.self, from: upload).singleFile))])
    let request = String(decoding: try JSONEncoder().encode(ModifyRecords([.init(.create, note)])), as: UTF8.self)
    let saved = try JSONDecoder().decode(
        RecordList.self, from: client.send("POST", bench.path("records/modify"), body: request).start)
    guard case .asset(let asset) = try saved.records.first?.get().fields?["file"]?.value else {
        throw PlainClient.Refusal(answer: "no asset")
    }
    let size = try client.send("GET", target(of: asset.downloadURL)).size
    print(
        String(
            format: "An asset of %d MB up and down grows the process by %.1f MB (target: under 10).", size >> 20,
            Double(try kilobytes("VmHWM") - before) / 1024))
}
