import RootstockWire

extension Connection {
    /// Trades a password for a user's token at the server's sign-in page, and keeps the token for later launches.
    package func signIn(email: String, password: String) async throws {
        struct SignedIn: Decodable { let ckWebAuthToken: String }

        var anonymous = settings
        anonymous.userToken = nil
        let address = try Connection(anonymous, transport: transport).address(of: "users/caller", in: .public)
        let refusal = try Self.decode(await exchange(Data(), with: address).body, as: Failure.self)
        guard let page = refusal.redirectURL else { throw CKError(refusal) }
        let form = Self.form(["email": email, "password": password, "keep": "on"])
        let token = try Self.decode(await send(Data(form.utf8), to: page), as: SignedIn.self).ckWebAuthToken
        try SavedSignIn(for: settings).save(token)
        setUserToken(token)
    }

    package func signOut() {
        SavedSignIn(for: settings).remove()
        setUserToken(nil)
    }

    package func setUserToken(_ token: String?) {
        currentSettings.withValue { $0.userToken = token }
        restartPushes()
        NotificationCenter.default.post(name: .CKAccountChanged, object: nil)
    }
}

/// The file that holds the token of whoever signed in from the app. It serves only the server that gave it out.
struct SavedSignIn {
    private let file: URL
    private let server: String

    init(for settings: CloudSettings) {
        let container = settings.container?.replacing("/", with: "-") ?? ""
        file = URL.applicationSupportDirectory.appending(path: "\(container).sign-in")
        server = "\(settings.url ?? "")\n"
    }

    var token: String? {
        guard let text = try? String(contentsOf: file, encoding: .utf8), text.hasPrefix(server) else { return nil }
        return String(text.dropFirst(server.count))
    }

    func save(_ token: String) throws {
        try FileManager.default.createDirectory(
            at: file.deletingLastPathComponent(), withIntermediateDirectories: true,
            attributes: [.posixPermissions: 0o700])
        let descriptor = open(file.path, O_CREAT | O_TRUNC | O_WRONLY | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else {
            throw CKError(.internalError, "Cannot write \(file.path): \(String(cString: strerror(errno))).")
        }
        try FileHandle(fileDescriptor: descriptor, closeOnDealloc: true).write(contentsOf: Data((server + token).utf8))
    }

    func remove() { unlink(file.path) }
}
