import RootstockFoundation
import RootstockHTTP
import RootstockSQLite

/// Serves a ``Cloud`` by the CloudKit Web Services protocol.
package final class CloudServer: HTTPService {
    package struct Options: Sendable {
        package var tls: TLSIdentity?
        /// The address by which clients reach the server, if a proxy stands in front of it.
        package var publicURL: String?
        /// Takes one line for each request, and one for each internal error.
        package var log: @Sendable (_ line: String, _ isError: Bool) -> Void = { _, _ in }
        /// Answers what is not part of the protocol.
        package var console: (@Sendable (HTTPRequest) -> HTTPResponse)?
        package var pollSeconds = 25.0

        package init() {}
    }

    package let bodyLimit = 16 << 20
    private let cloud: Cloud
    private let options: Options
    private let metrics = Metrics()
    private let running = DispatchGroup()
    private let isStopping = Guarded(false)

    package init(_ cloud: Cloud, options: Options) { (self.cloud, self.options) = (cloud, options) }

    package func start(on listener: Listener) throws {
        try HTTPServer.start(self, on: listener, tls: options.tls)
        Thread.detachNewThread { [self] in
            repeat {
                do { try cloud.sweep() } catch { options.log("Removing expired data failed: \(error)", true) }
            } while cloud.storage.bells.wait(on: "stop", seconds: 600) { isStopping.withValue { $0 ? true : nil } }
                == nil
        }
    }

    /// Turns new requests away, ends long polls, and waits for the rest to be answered.
    @Sendable package func stop() {
        isStopping.withValue { $0 = true }
        cloud.storage.bells.ring()
        _ = running.wait(timeout: .now() + 10)
    }

    package func began() { running.enter() }
    package func ended() { running.leave() }

    package func refusal(ofOversized request: HTTPRequest) -> HTTPResponse {
        observing(request, as: "other") {
            throw Failure(.badRequest, "A request may have \(bodyLimit >> 20) MB.", detail: .limitExceeded)
        }
    }

    package func receiver(for request: HTTPRequest) -> HTTPBodyReceiver? {
        guard request.path == "/assets/upload", request.method == "POST" else { return nil }
        var upload = Result {
            guard request.headers["content-length"].flatMap(Int.init) ?? 0 <= AssetUpload.limit else {
                throw AssetUpload.tooLarge
            }
            return try AssetUpload(ticket: request.query["ticket"] ?? "", cloud: cloud)
        }
        return HTTPBodyReceiver(
            take: { part in upload = upload.flatMap { running in Result { try running.add(part) }.map { running } } },
            finish: { [self] in
                observing(request, as: "upload", isOpenToPages: true) {
                    try HTTPResponse(json: UploadResult(upload.get().finish()))
                }
            })
    }

    package func respond(to request: HTTPRequest) -> HTTPResponse {
        let parts = request.path.split(separator: "/").map(String.init)
        switch (request.method, parts.first) {
        case ("OPTIONS", _):
            // The request itself is checked against its API token's origins.
            var response = HTTPResponse(status: 204, type: "text/plain", data: Data())
            response.headers = [
                "Access-Control-Allow-Origin": "*", "Access-Control-Allow-Methods": "GET, POST",
                "Access-Control-Allow-Headers": "*", "Access-Control-Max-Age": "86400",
            ]
            return response
        case (_, "database"), (_, "device"): return call(request, parts: parts)
        case ("GET", "assets"): return observing(request, as: "download", isOpenToPages: true) { try download(request) }
        case ("GET", "push"):
            return observing(request, as: "push", isOpenToPages: true) {
                let body = try cloud.poll(token: request.query["token"] ?? "", seconds: options.pollSeconds) {
                    isStopping.withValue { $0 }
                }
                return HTTPResponse(type: "application/json", data: Data(body.utf8))
            }
        case (_, "signin"):
            return observing(request, as: "signin") { try SignInPage(cloud: cloud, request: request).response() }
        case ("GET", "health"):
            return observing(request, as: "health") {
                _ = try cloud.storage.read { try $0.integer("SELECT count(*) FROM settings") }
                return try HTTPResponse(json: ["status": "ok"])
            }
        case ("GET", "metrics"): return HTTPResponse(type: "text/plain; version=0.0.4", data: Data(metrics.text.utf8))
        default:
            return options.console?(request)
                ?? observing(request, as: "other") { throw Failure(.notFound, "There is nothing at this path.") }
        }
    }

    private func call(_ request: HTTPRequest, parts: [String]) -> HTTPResponse {
        let isDevice = parts[0] == "device"
        let endpoint = parts.dropFirst(isDevice ? 4 : 5).joined(separator: "/")
        var authentication = Authentication(origin: origin(of: request))
        var response = observing(request, as: EndpointCall.names.contains(endpoint) ? endpoint : "other") {
            guard EndpointCall.names.contains(endpoint), parts[1] == "1", isDevice == endpoint.hasPrefix("tokens/")
            else {
                throw Failure(
                    .notFound,
                    "There is no such endpoint. Paths look like /database/1/CONTAINER/development/public/records/query."
                )
            }
            guard let environment = CloudEnvironment(rawValue: parts[3]),
                let scope = isDevice ? .public : DatabaseScope(rawValue: parts[4])
            else {
                throw badRequest(
                    "The environment is development or production, and the database is public, private or shared.")
            }
            guard ["GET", "POST"].contains(request.method) else { throw badRequest("The method is GET or POST.") }
            do {
                try authentication.check(request, for: parts[2], cloud: cloud)
                return try EndpointCall(
                    cloud: cloud, address: DatabaseAddress(parts[2], environment, scope), caller: authentication.caller,
                    request: request
                ).answer(endpoint)
            } catch var failure as Failure where failure.serverErrorCode == .authenticationRequired {
                failure.redirectURL = try authentication.apiToken.map {
                    try authentication.caller.origin
                        + SignInPage.path(for: $0, origin: request.headers["origin"], cloud: cloud)
                }
                throw failure
            }
        }
        if authentication.caller.kind == .client, authentication.caller.user != nil {
            response.headers["X-Apple-CloudKit-Web-Auth-Token"] = request.query["ckWebAuthToken"]
        }
        if authentication.apiToken != nil, let origin = request.headers["origin"] {
            response.headers["Access-Control-Allow-Origin"] = origin
            response.headers["Access-Control-Expose-Headers"] = "X-Apple-CloudKit-Web-Auth-Token, Retry-After"
            response.headers["Vary"] = "Origin"
        }
        return response
    }

    private func download(_ request: HTTPRequest) throws -> HTTPResponse {
        let asset = try AssetDownload(ticket: request.query["ticket"] ?? "", cloud: cloud)
        var response = HTTPResponse(type: "application/octet-stream", data: Data())
        response.headers["Content-Disposition"] = "attachment"
        response.body = .parts(size: asset.size, part: asset.part)
        return response
    }

    private func origin(of request: HTTPRequest) -> String {
        options.publicURL ?? "\(options.tls == nil ? "http" : "https")://\(request.headers["host"] ?? "localhost")"
    }

    /// Turns errors into answers, and logs and counts the request. The log leaves out the query, where tokens are.
    /// - Parameter isOpenToPages: For a URL that is its own credential.
    private func observing(
        _ request: HTTPRequest, as route: String, isOpenToPages: Bool = false, _ work: () throws -> HTTPResponse
    ) -> HTTPResponse {
        let start = ContinuousClock.now
        var response: HTTPResponse
        do {
            if isStopping.withValue({ $0 }), route != "upload" {
                throw Failure(.tryAgainLater, "The server is stopping.")
            }
            response = try work()
        } catch {
            response = answer(for: error)
        }
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Cache-Control"] = "no-store"
        if isOpenToPages { response.headers["Access-Control-Allow-Origin"] = "*" }
        let seconds = (ContinuousClock.now - start) / .seconds(1)
        metrics.count(route, status: response.status, seconds: seconds)
        let path = request.target.prefix { $0 != "?" }.prefix(300)
        options.log(
            "\(request.client) \(request.method.prefix(10)) \(String(path).debugDescription) \(response.status) \(Int(seconds * 1000))ms",
            false)
        return response
    }

    private func answer(for error: any Error) -> HTTPResponse {
        let isBusy = (error as? SQLiteError)?.isBusy == true
        var failure =
            error as? Failure
            ?? Failure(
                isBusy ? .tryAgainLater : .internalError,
                "The server's storage failed, and nothing was written. Its log has the cause.")
        failure.uuid = UUID().uuidString
        if failure.serverErrorCode == .tryAgainLater { failure.retryAfter = 2 }
        if !(error is Failure) || failure.serverErrorCode == .internalError {
            options.log("error \(failure.uuid ?? ""): \(error)", true)
        }
        var response =
            (try? HTTPResponse(json: failure, status: failure.serverErrorCode.httpStatus))
            ?? HTTPResponse(status: 500, text: "\(failure)")
        response.headers["Retry-After"] = failure.retryAfter.map { String(Int($0)) }
        return response
    }
}
