import RootstockCloud
import RootstockWire

/// A user of one container and environment.
struct Account: Sendable {
    /// The container, the environment and the user's record name.
    let name: String
    let email: String?

    /// Asks the server whose token a connection has.
    init(of connection: Connection) async throws {
        let settings = connection.settings
        let identity: UserIdentity = try await connection.call("users/caller", in: .public, [String: String]())
        name = "\(settings.container ?? "") \(settings.environment) \(identity.userRecordName ?? "")"
        email = identity.emailAddress
    }
}
