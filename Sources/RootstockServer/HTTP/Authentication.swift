import RootstockHTTP

/// What a request's credentials establish.
struct Authentication {
    private static let refusal = Failure(
        .authenticationFailed, "The key ID, the date or the signature of the request is wrong.")

    private(set) var caller: Caller
    private(set) var apiToken: Credential?

    init(origin: String) { caller = Caller(origin: origin) }

    /// Checks the credentials, and does some work as their caller.
    mutating func perform(
        _ request: HTTPRequest, in container: String, cloud: Cloud, _ work: (Caller) throws -> HTTPResponse
    ) throws -> HTTPResponse {
        do {
            try check(request, for: container, cloud: cloud, trustsMemory: true)
            return try work(caller)
        } catch is Grant.Outdated {
            self = Self(origin: caller.origin)
            try check(request, for: container, cloud: cloud, trustsMemory: false)
            return try work(caller)
        }
    }

    /// The API token stays known even if the user's token then fails, so that a web page can read that answer.
    private mutating func check(_ request: HTTPRequest, for container: String, cloud: Cloud, trustsMemory: Bool) throws
    {
        if let keyID = request.headers["x-apple-cloudkit-request-keyid"] {
            return try checkSignature(of: request, keyID: keyID, for: container, cloud: cloud)
        }
        guard let apiText = request.query["ckAPIToken"] else {
            throw Failure(
                .authenticationFailed, "The request has neither a ckAPIToken nor a server-to-server signature.")
        }
        let tokens = Grant.Tokens(container: container, api: apiText, user: request.query["ckWebAuthToken"] ?? "")
        let remembered = trustsMemory ? cloud.rememberedGrant(for: tokens) : nil
        let grant = try remembered ?? cloud.readGrant(for: tokens)
        if let origin = request.headers["origin"], origin != caller.origin,
            !grant.apiToken.details.origins.contains(where: { $0 == origin || $0 == "*" })
        {
            throw Failure(.authenticationFailed, "The ckAPIToken does not allow the origin \(origin.prefix(300)).")
        }
        apiToken = grant.apiToken
        guard grant.user != nil || tokens.user.isEmpty else {
            throw Failure(
                .authenticationRequired,
                "The ckWebAuthToken has expired, has been revoked, or is another container's. Sign in again.")
        }
        caller.user = grant.user
        caller.roles = grant.roles
        caller.access = remembered?.access
    }

    private mutating func checkSignature(of request: HTTPRequest, keyID: String, for container: String, cloud: Cloud)
        throws
    {
        guard request.query["ckAPIToken"] == nil,
            let dateText = request.headers["x-apple-cloudkit-request-iso8601date"],
            let date = try? Date(dateText, strategy: .iso8601), abs(date.timeIntervalSinceNow) <= 600,
            let signature = request.headers["x-apple-cloudkit-request-signaturev1"].flatMap({ Data(base64Encoded: $0) }
            ),
            let credential = try cloud.storage.read({ try cloud.credential(keyID, .serverKey, in: $0) }),
            credential.container == container,
            let key = credential.details.publicKey.flatMap(PublicKey.init)
        else { throw Self.refusal }
        // Clients disagree on an empty body, and on whether the query is signed.
        let hashes = [try Crypto.sha256(request.body).base64EncodedString()] + (request.body.isEmpty ? [""] : [])
        guard
            hashes.contains(where: { hash in
                [request.target, request.path].contains {
                    key.hasSigned("\(dateText):\(hash):\($0)", signature: signature)
                }
            })
        else {
            throw Self.refusal
        }
        (caller.kind, caller.user) = (.serverKey, credential.owner)
    }
}
