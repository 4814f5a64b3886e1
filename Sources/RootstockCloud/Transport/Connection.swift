import FoundationNetworking
import RootstockWire

/// Where a server is, and who calls it.
package struct CloudSettings: Sendable {
    package var url: String?
    package var container: String?
    package var apiToken: String?
    package var userToken: String?
    package var environment = "development"
    /// Whether `rootstock run` has started the server for this app alone. Its one container then stands for any.
    package var isLocal = false

    package init(_ variables: [String: String] = ProcessInfo.processInfo.environment) {
        let given = variables.filter { !$1.isEmpty }
        (url, container) = (given["ROOTSTOCK_CLOUD_URL"], given["ROOTSTOCK_CLOUD_CONTAINER"])
        (apiToken, userToken) = (given["ROOTSTOCK_API_TOKEN"], given["ROOTSTOCK_USER_TOKEN"])
        (environment, isLocal) = (
            given["ROOTSTOCK_CLOUD_ENVIRONMENT"] ?? environment, given["ROOTSTOCK_CLOUD_LOCAL"] == "1"
        )
    }
}

/// The calls of one container to its server.
final class Connection: Sendable {
    /// Limits the calls under way, for the operation that sets it.
    @TaskLocal static var timeout: TimeInterval = 60

    private static let session = URLSession(configuration: .ephemeral)

    let settings: CloudSettings
    private let container: String?
    /// This device's push token, once it has one.
    let pushToken = Guarded<String?>(nil)

    init(_ settings: CloudSettings, container: String?) {
        (self.settings, self.container) = (settings, settings.isLocal ? settings.container : container)
    }

    /// - Parameter scope: Nil for the endpoints of devices.
    func call<Answer: Decodable>(_ endpoint: String, in scope: DatabaseScope?, _ body: some Encodable) async throws
        -> Answer
    {
        guard let address = settings.url, let apiToken = settings.apiToken, let container else {
            throw CKError(
                .badContainer,
                "No cloud is set. Use `rootstock run`, or set ROOTSTOCK_CLOUD_URL, ROOTSTOCK_CLOUD_CONTAINER and ROOTSTOCK_API_TOKEN."
            )
        }
        guard var url = URL(string: address), ["http", "https"].contains(url.scheme) else {
            throw CKError(
                .badContainer, "ROOTSTOCK_CLOUD_URL is \"\(address)\", but must start with http:// or https://.")
        }
        for part in [scope == nil ? "device" : "database", "1", container, settings.environment, scope?.rawValue]
            .compactMap({ $0 })
        { url.append(component: part) }
        url.append(path: endpoint)
        let tokens = ["ckAPIToken": apiToken, "ckWebAuthToken": settings.userToken].compactMapValues {
            $0?.addingPercentEncoding(withAllowedCharacters: .alphanumerics)
        }
        var request = try Self.request(
            to: "\(url.absoluteString)?\(tokens.map { "\($0)=\($1)" }.joined(separator: "&"))", method: "POST")
        do { request.httpBody = try JSONEncoder().encode(body) } catch {
            throw CKError(.invalidArguments, "The request has a number that is not finite.")
        }
        return try Self.decode(await send { try await Self.session.data(for: request) })
    }

    func get(_ url: String) async throws -> Data {
        try await send { try await Self.session.data(for: Self.request(to: url, method: "GET")) }
    }

    func upload(_ file: URL, to url: String) async throws -> Asset {
        guard let data = try? Data(contentsOf: file, options: .mappedIfSafe) else {
            throw CKError(.assetFileNotFound, "The file \(file.path) cannot be read.")
        }
        return try Self.decode(
            await send { try await Self.session.upload(for: Self.request(to: url, method: "POST"), from: data) },
            as: UploadResult.self
        ).singleFile
    }

    /// Fetches an asset into the caches folder, unless it is there already.
    func download(_ asset: Asset) async throws -> URL {
        let folder = URL.cachesDirectory.appending(path: "CloudKit Assets")
        let name = asset.fileChecksum.flatMap {
            $0.utf8.count < 100 ? $0.utf8.map { String($0, radix: 16) }.joined() : nil
        }
        let file = folder.appending(path: name ?? UUID().uuidString)
        if let size = try? file.resourceValues(forKeys: [.fileSizeKey]).fileSize, Int64(size) == asset.size {
            return file
        }
        let data: Data
        do { data = try await get((asset.downloadURL ?? "").replacing("${f}", with: "asset")) } catch CKError
            .unknownItem
        {
            throw CKError(.assetNotAvailable, "The asset was removed while its record was being fetched.")
        }
        do {
            try FileManager.default.createDirectory(
                at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
            try data.write(to: file, options: .atomic)
        } catch {
            throw CKError(
                .assetNotAvailable, "An asset cannot be written to \(folder.path): \(error.localizedDescription)")
        }
        return file
    }

    private static func request(to address: String, method: String) throws -> URLRequest {
        guard let url = URL(string: address), ["http", "https"].contains(url.scheme) else {
            throw CKError(.internalError, "The server gave out an address that is not HTTP.")
        }
        var request = URLRequest(url: url, cachePolicy: .reloadIgnoringLocalCacheData, timeoutInterval: timeout)
        request.httpMethod = method
        request.setValue("application/octet-stream", forHTTPHeaderField: "Content-Type")
        return request
    }

    private func send(_ transfer: () async throws -> (Data, URLResponse)) async throws -> Data {
        let (data, response): (Data, URLResponse)
        do {
            try Task.checkCancellation()
            (data, response) = try await transfer()
        } catch let error as CKError {
            throw error
        } catch {
            guard !Task.isCancelled else { throw CKError(.operationCancelled, "The request was cancelled.") }
            // The error itself is not passed on, since it holds the URL with its tokens.
            let isUnreachable = [.cannotConnectToHost, .cannotFindHost].contains((error as? URLError)?.code)
            throw CKError(
                isUnreachable ? .networkUnavailable : .networkFailure,
                "\(settings.url ?? "") did not answer: \(error.localizedDescription)")
        }
        let status = (response as? HTTPURLResponse)?.statusCode ?? 0
        guard status != 200 else { return data }
        throw (try? JSONDecoder().decode(Failure.self, from: data)).map(CKError.init)
            ?? CKError(
                status >= 500 ? .serviceUnavailable : .serverRejectedRequest,
                "\(settings.url ?? "") answered with the status \(status).")
    }

    private static func decode<Answer: Decodable>(_ data: Data, as type: Answer.Type = Answer.self) throws -> Answer {
        do { return try JSONDecoder().decode(type, from: data) } catch {
            throw CKError(.serverResponseLost, "The server's answer is not one of CloudKit's protocol.")
        }
    }

    /// Polls for pushes until the process ends.
    func listen() async {
        var (courier, delay) = (String?.none, 1.0)
        while true {
            do {
                if courier == nil {
                    let token: PushToken = try await call(
                        "tokens/create", in: nil, PushToken(apnsEnvironment: settings.environment))
                    pushToken.withValue { $0 = token.apnsToken }
                    courier = token.webcourierURL
                }
                let body = try await get(courier ?? "")
                if !body.isEmpty { RemoteNotifications.deliver(body) }
                delay = 1
            } catch {
                if CKError.Code.unknownItem ~= error { courier = nil }
                try? await Task.sleep(for: .seconds(delay))
                delay = min(delay * 2, 60)
            }
        }
    }
}
