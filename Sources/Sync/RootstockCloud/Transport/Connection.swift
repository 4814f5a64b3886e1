import RootstockSupport
import RootstockWire

/// The calls of one container to its server.
package final class Connection: Sendable {
    /// Limits the calls under way, for the operation that sets it.
    @TaskLocal static var timeout: TimeInterval = 60

    /// One for each container, so that a process polls for its pushes once.
    private static let all = Guarded<[CloudSettings: Connection]>([:])

    let currentSettings: Guarded<CloudSettings>
    let transport: any Transport
    /// This device's push token, once it has one.
    let pushToken = Guarded<String?>(nil)
    let pushListeners = Guarded(PushListeners())

    package init(_ settings: CloudSettings, transport: any Transport = HTTPTransport()) {
        currentSettings = Guarded(settings)
        self.transport = transport
    }

    /// The process's connection for some settings. If they name no user, it has the one who last signed in.
    package static func shared(_ settings: CloudSettings) -> Connection {
        all.withValue { all in
            if let known = all[settings] { return known }
            var completed = settings
            let saved = SavedSignIn(for: settings).contents
            completed.userToken = [settings.userToken, saved.token].compactMap { $0 }
                .first { !saved.tokensToRevoke.contains($0) }
            let connection = Connection(completed)
            all[settings] = connection
            if !saved.tokensToRevoke.isEmpty { Task.detached { await connection.revokeOldTokens() } }
            return connection
        }
    }

    package var settings: CloudSettings { currentSettings.current }

    /// A connection that keeps the present user, whoever signs in meanwhile.
    package func withFixedUser() -> Connection { Connection(settings, transport: transport) }

    /// - Parameter scope: Nil for the endpoints of devices.
    package func call<Answer: Decodable>(_ endpoint: String, in scope: DatabaseScope?, _ body: some Encodable)
        async throws -> Answer
    {
        let address = try address(of: endpoint, in: scope)
        guard let json = try? WireJSON.encode(body) else {
            throw CKError(.invalidArguments, "The request has a number that is not finite.")
        }
        return try Self.decode(await send(json, to: address))
    }

    func address(of endpoint: String, in scope: DatabaseScope?) throws -> String {
        let settings = settings
        guard let address = settings.url, let apiToken = settings.apiToken, let container = settings.container else {
            throw CKError(
                .badContainer,
                "No cloud is set. Use `rootstock run`, or set ROOTSTOCK_CLOUD_URL, ROOTSTOCK_CLOUD_CONTAINER and ROOTSTOCK_API_TOKEN."
            )
        }
        guard var url = URL(string: address), ["http", "https"].contains(url.scheme) else {
            throw CKError(
                .badContainer, "ROOTSTOCK_CLOUD_URL is \"\(address)\", but must start with http:// or https://.")
        }
        let parts = [scope == nil ? "device" : "database", "1", container, settings.environment, scope?.rawValue]
        for case let part? in parts { url.append(component: part) }
        url.append(path: endpoint)
        return url.absoluteString + "?" + Self.form(["ckAPIToken": apiToken, "ckWebAuthToken": settings.userToken])
    }

    static func form(_ fields: KeyValuePairs<String, String?>) -> String {
        let unreserved = CharacterSet(charactersIn: "0"..."9").union(CharacterSet(charactersIn: "a"..."z"))
        return fields.compactMap { name, value in
            value?.addingPercentEncoding(withAllowedCharacters: unreserved).map { "\(name)=\($0)" }
        }.joined(separator: "&")
    }

    /// The body of a successful answer.
    /// - Parameter body: Nil for a GET.
    func send(_ body: Data?, to address: String) async throws -> Data {
        let answer = try await transfer(body, to: address)
        guard answer.status != 200 else { return answer.body }
        if let failure = try? JSONDecoder().decode(Failure.self, from: answer.body) {
            let error = CKError(failure)
            guard error.code == .serverRejectedRequest else { throw error }
            throw CKError(
                CKError.Code(status: answer.status), failure.description,
                details: [CKErrorRetryAfterKey: failure.retryAfter])
        }
        throw CKError(
            CKError.Code(status: answer.status), "\(settings.url ?? "") answered with the status \(answer.status).")
    }

    func transfer(_ body: Data?, to address: String) async throws -> (status: Int, body: Data) {
        guard let url = URL(string: address), ["http", "https"].contains(url.scheme) else {
            throw CKError(.internalError, "The server gave out an address that is not HTTP.")
        }
        do {
            try Task.checkCancellation()
            return try await transport.send(to: url, body: body, timeout: Self.timeout)
        } catch {
            guard !Task.isCancelled else { throw CKError(.operationCancelled, "The request was cancelled.") }
            throw CKError(
                (error as? TransportFailure)?.isUnreachable == true ? .networkUnavailable : .networkFailure,
                "\(settings.url ?? "") did not answer: \(error.localizedDescription)")
        }
    }

    static func decode<Answer: Decodable>(_ data: Data, as type: Answer.Type = Answer.self) throws -> Answer {
        do { return try WireJSON.decode(type, from: data) } catch {
            throw CKError(.serverResponseLost, "The server's answer is not one of CloudKit's protocol.")
        }
    }
}
