import RootstockSupport

/// Lends connections, of which it keeps a bounded number however many requests there are.
final class Pool<Connection>: Sendable {
    private let idle = Guarded<[Connection]>([])
    private let permits = DispatchSemaphore(value: 16)
    private let open: @Sendable () throws -> Connection
    private let isUsable: @Sendable (Connection) -> Bool

    init(open: @escaping @Sendable () throws -> Connection, isUsable: @escaping @Sendable (Connection) -> Bool) {
        self.open = open
        self.isUsable = isUsable
    }

    func withConnection<Result>(_ body: (Connection) throws -> Result) throws -> Result {
        permits.wait()
        defer { permits.signal() }
        let connection = try usableIdleConnection() ?? open()
        defer { idle.withValue { $0.append(connection) } }
        return try body(connection)
    }

    private func usableIdleConnection() -> Connection? {
        while let connection = idle.withValue({ $0.popLast() }) {
            if isUsable(connection) { return connection }
        }
        return nil
    }
}
