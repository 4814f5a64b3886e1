import RootstockSupport
import RootstockWire

/// Whether there is a user.
public enum CKAccountStatus: Int, Sendable {
    case couldNotDetermine, available, restricted, noAccount, temporarilyUnavailable
}

extension Notification.Name {
    // swift-format-ignore: AlwaysUseLowerCamelCase
    /// Posted when a user signs in or out from the app.
    public static let CKAccountChanged = Self("CKAccountChangedNotification")
}

/// An app's databases on the server that the `ROOTSTOCK_CLOUD_…` variables name.
public final class CKContainer: NSObject, @unchecked Sendable {
    /// What an app may ask a user for.
    public struct ApplicationPermissions: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Creates a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Being found by other users, which every user allows.
        public static let userDiscoverability = Self(rawValue: 1)
    }

    /// A user's answer.
    public enum ApplicationPermissionStatus: Int, Sendable { case initialState, couldNotComplete, denied, granted }

    /// The connections whose pushes go to the app's delegate.
    private static let forwarded = Guarded<[Connection]>([])
    private static let standard = CKContainer(shared: CloudSettings().container)

    /// The container's name.
    public let containerIdentifier: String?
    /// A database.
    public let publicCloudDatabase, privateCloudDatabase, sharedCloudDatabase: CKDatabase
    let connection: Connection

    package init(_ identifier: String?, connection: Connection) {
        (containerIdentifier, self.connection) = (identifier, connection)
        (publicCloudDatabase, privateCloudDatabase) = (
            CKDatabase(.public, connection), CKDatabase(.private, connection)
        )
        sharedCloudDatabase = CKDatabase(.shared, connection)
        Self.forwardPushes(of: connection)
    }

    private convenience init(shared identifier: String?) {
        self.init(identifier, connection: .shared(CloudSettings().naming(container: identifier)))
    }

    package convenience init(settings: CloudSettings) {
        self.init(settings.container, connection: Connection(settings))
    }

    /// A container by its name.
    public convenience init(identifier: String) { self.init(shared: identifier) }

    /// The container of `ROOTSTOCK_CLOUD_CONTAINER`.
    public static func `default`() -> CKContainer { standard }

    private static func forwardPushes(of connection: Connection) {
        let isNew = forwarded.withValue { all in
            guard !all.contains(where: { $0 === connection }) else { return false }
            all.append(connection)
            return true
        }
        guard isNew else { return }
        RemoteNotifications.whenWanted {
            let pushes = connection.pushes
            Task.detached { for await body in pushes where !body.isEmpty { RemoteNotifications.deliver(body) } }
        }
    }

    /// A database by its scope.
    public func database(with databaseScope: CKDatabase.Scope) -> CKDatabase {
        databaseScope == .public
            ? publicCloudDatabase : databaseScope == .private ? privateCloudDatabase : sharedCloudDatabase
    }

    /// Starts an operation, on the private database unless it names another.
    public func add(_ operation: CKOperation) {
        operation.addedTo = self
        ((operation as? CKDatabaseOperation)?.database ?? privateCloudDatabase).start(operation)
    }

    /// Whether there is a user. A token counts as one while the server cannot be reached.
    public func accountStatus() async throws -> CKAccountStatus {
        guard connection.settings.userToken != nil else { return .noAccount }
        do { _ = try await userRecordID() } catch let error as CKError {
            if error.code == .notAuthenticated { return .noAccount }
            guard [.networkUnavailable, .networkFailure, .serviceUnavailable].contains(error.code) else { throw error }
        }
        return .available
    }

    /// The record of the current user, in the public database.
    public func userRecordID() async throws -> CKRecord.ID { try await publicCloudDatabase.currentUser() }

    /// The user of a record, if there is one.
    public func userIdentity(forUserRecordID userRecordID: CKRecord.ID) async throws -> CKUserIdentity? {
        try await discover(.init(userRecordName: userRecordID.recordName))
    }
    /// The user with an email address, if there is one.
    public func userIdentity(forEmailAddress email: String) async throws -> CKUserIdentity? {
        try await discover(.init(emailAddress: email))
    }

    /// Granted, if there is a user.
    public func requestApplicationPermission(_ applicationPermission: ApplicationPermissions) async throws
        -> ApplicationPermissionStatus
    {
        _ = try await userRecordID()
        return .granted
    }

    private func discover(_ info: UserIdentity.LookupInfo) async throws -> CKUserIdentity? {
        let answer: UserList = try await publicCloudDatabase.call("users/discover", DiscoverUsers([info]))
        return answer.users.first { $0.userRecordName != nil }.map(CKUserIdentity.init)
    }

    /// Reports whether there is a user.
    @preconcurrency
    public func accountStatus(completionHandler: @escaping @Sendable (CKAccountStatus, (any Error)?) -> Void) {
        report(to: { completionHandler($0 ?? .couldNotDetermine, $1) }, work: { try await self.accountStatus() })
    }

    /// Reports the record of the current user.
    @preconcurrency
    public func fetchUserRecordID(completionHandler: @escaping @Sendable (CKRecord.ID?, (any Error)?) -> Void) {
        report(to: completionHandler, work: { try await self.userRecordID() })
    }

    /// Reports the user of a record.
    @preconcurrency
    public func discoverUserIdentity(
        withUserRecordID userRecordID: CKRecord.ID,
        completionHandler: @escaping @Sendable (CKUserIdentity?, (any Error)?) -> Void
    ) {
        report(to: completionHandler, work: { try await self.userIdentity(forUserRecordID: userRecordID) })
    }

    /// Reports `granted`, if there is a user.
    @preconcurrency
    public func requestApplicationPermission(
        _ applicationPermission: ApplicationPermissions,
        completionHandler: @escaping @Sendable (ApplicationPermissionStatus, (any Error)?) -> Void
    ) {
        report(
            to: { completionHandler($0 ?? .couldNotComplete, $1) },
            work: { try await self.requestApplicationPermission(applicationPermission) })
    }
}

/// Runs work off the main thread, and gives its value or its error to a handler.
func report<Value>(
    to handler: @escaping @Sendable (Value?, (any Error)?) -> Void, work: @escaping @Sendable () async throws -> Value?
) {
    Task.detached {
        let result = await outcome(work)
        handler(result.value ?? nil, result.error)
    }
}

/// Runs work off the main thread, and gives its result to a handler.
func report<Value>(
    result handler: @escaping @Sendable (Result<Value, any Error>) -> Void,
    work: @escaping @Sendable () async throws -> Value
) {
    Task.detached { handler(await outcome(work)) }
}
