import RootstockBuild
import RootstockConsole
import RootstockFoundation
import RootstockHTTP
import RootstockServer
import RootstockSupport

struct ServeCommand: Command {
    private static let port = Usage.Option(name: "port", value: "N", help: "The port. By default, a free one.")
    private static let host = Usage.Option(
        name: "host", value: "ADDRESS", help: "The address to listen on. By default, 127.0.0.1.")
    private static let certificate = Usage.Option(
        name: "certificate", value: "FILE", help: "A TLS certificate chain, in PEM form.")
    private static let key = Usage.Option(
        name: "key", value: "FILE", help: "The certificate's private key, in PEM form.")
    private static let url = Usage.Option(
        name: "url", value: "URL",
        help: "The server's public address, if a proxy stands in front of it. It may have a path.")
    private static let quota = Usage.Option(
        name: "quota", value: "SIZE",
        help: "Each user's room for private data, such as 500MB, or none. It is remembered.")
    private static let rate = Usage.Option(
        name: "rate", value: "N",
        help:
            "The requests that each user may make in a second. By default, \(CloudServer.Options().requestsPerSecond).")
    private static let quiet = Usage.Option(name: "quiet", help: "Logs errors only, and no requests.")

    var usage: Usage {
        Usage(
            name: "serve", operand: "", summary: "Runs a CloudKit server and its console.",
            options: [
                .data, .database, .encryptionKey, Self.port, Self.host, Self.certificate, Self.key, Self.url,
                Self.quota, Self.rate,
                Self.quiet, .json,
            ])
    }

    func run(_ arguments: Arguments) throws {
        try arguments.refuseOperand { "Give the folder as --data \($0)." }
        guard let port = UInt16(arguments[Self.port] ?? "0") else {
            throw CommandError(misuse: "--port must be a number from 0 to 65535.")
        }
        var options = CloudServer.Options()
        if arguments.has(Self.certificate) || arguments.has(Self.key) {
            options.tls = try TLSIdentity(
                certificate: readText(at: arguments.required(Self.certificate)),
                key: readText(at: arguments.required(Self.key)))
        }
        if let url = arguments[Self.url] {
            guard let address = PublicAddress(url) else {
                throw CommandError(
                    misuse: "--url must look like https://cloud.example.com or https://example.com/cloud.")
            }
            options.publicAddress = address
        }
        if let text = arguments[Self.rate] {
            guard let rate = Int(text), rate > 0 else { throw CommandError(misuse: "--rate must be a number above 0.") }
            options.requestsPerSecond = rate
        }
        let quota = try arguments[Self.quota].map(Self.bytes)
        options.logsRequests = !arguments.has(Self.quiet)
        options.log = { line, _ in Terminal.say("\(Date.now.formatted(.iso8601)) \(line)") }

        Listener.raiseConnectionLimit()
        let host = arguments[Self.host] ?? "127.0.0.1"
        let listener = try Listener(host: host, port: port)
        let cloud = try arguments.cloud()
        if let quota { try cloud.setQuota(bytes: quota) }
        let address = try Self.serve(cloud, on: listener, host: host, options: options)
        try arguments.report(["url": address], "The cloud and its console are at \(address)")
        if try cloud.administratorStamp == nil {
            let place = try arguments.has(.database) ? "--database URL" : "--data \(arguments.required(.data))"
            Terminal.say("The console opens once it has a password: rootstock admin password \(place)")
        }
        if !listener.isLoopback, options.tls == nil, options.publicAddress?.isSecure != true {
            Terminal.say(
                "Other machines can connect, and without --certificate their tokens and passwords travel in the clear.")
        }
        DispatchSemaphore(value: 0).wait()
    }

    /// Reads a size such as 500MB. "none" is nil.
    private static func bytes(in size: String) throws -> Int? {
        if size == "none" { return nil }
        let shifts: [Substring: Int] = ["": 0, "B": 0, "KB": 10, "MB": 20, "GB": 30, "TB": 40]
        guard let match = size.uppercased().wholeMatch(of: /([0-9.]+) ?([A-Z]*)/), let number = Double(match.1),
            let shift = shifts[match.2], let bytes = Int(exactly: (number * Double(1 << shift)).rounded())
        else { throw CommandError(misuse: "--quota must be a size such as 500MB or 2GB, or none.") }
        return bytes
    }

    /// Serves until the process ends, and returns the server's address.
    static func serve(_ cloud: Cloud, on listener: Listener, host: String, options: CloudServer.Options) throws
        -> String
    {
        var options = options
        let name = ["0.0.0.0", "::"].contains(host) ? "localhost" : host.contains(":") ? "[\(host)]" : host
        options.host = host
        options.console = DispatchQueue.main.sync { consoleHandler(for: cloud) }
        let server = CloudServer(cloud, options: options)
        try server.start(on: listener)
        Termination.beforeExit(server.stop)
        return (options.publicAddress ?? PublicAddress(host: "\(name):\(listener.port)", isSecure: options.tls != nil))
            .description
    }
}
