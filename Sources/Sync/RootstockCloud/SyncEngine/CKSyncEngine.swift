import RootstockSupport

/// Keeps an app's own storage in step with a private or shared database.
///
/// The app says what has changed through ``state``, and its delegate supplies records and takes events. The engine
/// stores nothing. It works until it is released.
public final class CKSyncEngine: Sendable, CustomStringConvertible {
    /// What an engine starts with.
    public struct Configuration: Sendable {
        /// The private or the shared database.
        public var database: CKDatabase
        /// That of the last ``Event/stateUpdate(_:)``, or nil the first time.
        public var stateSerialization: State.Serialization?
        /// The delegate, which the engine does not keep alive.
        public var delegate: any CKSyncEngineDelegate
        /// Whether the engine sends and fetches without being asked.
        public var automaticallySync = true
        /// The database subscription to use, which is created if need be. By default, the engine's own.
        public var subscriptionID: CKSubscription.ID?

        /// Creates a configuration.
        public init(database: CKDatabase, stateSerialization: State.Serialization?, delegate: any CKSyncEngineDelegate)
        {
            self.database = database
            self.stateSerialization = stateSerialization
            self.delegate = delegate
        }
    }

    /// The database.
    public let database: CKDatabase
    /// What is yet to be sent and fetched.
    public let state: State

    let subscriptionID: CKSubscription.ID
    let messenger: Messenger
    let scheduler = Scheduler()
    /// Sends, fetches and checks of the account, one at a time.
    let operations = TaskQueue()
    /// Nil until the server has said whose the user token is.
    let session = Guarded<Session?>(nil)
    let replacement = Guarded(Link())

    /// Creates an engine, which at once finds out who the user is.
    public init(_ configuration: Configuration) {
        database = configuration.database
        state = State(configuration.stateSerialization)
        subscriptionID = configuration.subscriptionID ?? "CKSyncEngine-\(configuration.database.databaseScope)"
        messenger = Messenger(configuration.delegate)
        state.observe { [weak self, scheduler] bringsWork in
            Task.detached { [weak self] in await self?.publishState() }
            if bringsWork { scheduler.sending.request() }
        }
        replaceEarlierEngine(of: configuration.delegate)
        scheduler.start(self, automatically: configuration.automaticallySync)
    }

    deinit { scheduler.stop() }

    /// Fetches the server's changes, and returns once the delegate has handled them.
    public func fetchChanges(_ options: FetchChangesOptions = FetchChangesOptions()) async throws {
        try await perform { try await self.fetch(FetchChangesContext(reason: .manual, options: options)) }
    }

    /// Sends the pending changes, and returns once the delegate has handled the results.
    ///
    /// - Throws: `partialFailure` if some changes have failed. One that is queued again waits for the next send.
    public func sendChanges(_ options: SendChangesOptions = SendChangesOptions()) async throws {
        try await letReplacementSend(options)
        try await perform { try await self.send(SendChangesContext(reason: .manual, options: options)) }
    }

    /// Cancels the sends and fetches that are under way or waiting. Their changes stay pending.
    public func cancelOperations() async {
        let last = operations.cancelAll()
        if !messenger.isCallingFromCurrentTask { await last?.value }
    }

    /// Names the database.
    public var description: String { "CKSyncEngine(\(database.databaseScope))" }

    /// Runs an operation after those before it.
    func perform(_ work: @escaping @Sendable () async throws -> Void) async throws {
        guard database.databaseScope != .public else {
            throw CKError(
                .badDatabase, "CKSyncEngine needs a private or shared database: the public one has no changes.")
        }
        guard !messenger.isCallingFromCurrentTask else {
            throw CKError(
                .invalidArguments, "The delegate cannot wait for its engine, which waits for it. Start a Task instead.")
        }
        let task = operations.add {
            await outcome {
                try Self.checkCancellation()
                try await work()
            }
        }
        let result = await withTaskCancellationHandler(operation: { await task.value }, onCancel: { task.cancel() })
        if let error = result.error { scheduler.noteRetryDelay(of: CKError(wrapping: error)) }
        try result.get()
    }

    static func checkCancellation() throws {
        if Task.isCancelled { throw CKError(.operationCancelled, "The sync was cancelled.") }
    }
}

/// Supplies an engine with records, and takes its events. Calls come one at a time, off the main thread.
public protocol CKSyncEngineDelegate: AnyObject, Sendable {
    /// Takes an event. The engine waits, and counts fetched changes as stored once this returns.
    func handleEvent(_ event: CKSyncEngine.Event, syncEngine: CKSyncEngine) async

    /// The next changes to send, within the context's scope, or nil if there are none.
    func nextRecordZoneChangeBatch(_ context: CKSyncEngine.SendChangesContext, syncEngine: CKSyncEngine) async
        -> CKSyncEngine.RecordZoneChangeBatch?

    /// The options by which the next zone to fetch is chosen.
    func nextFetchChangesOptions(_ context: CKSyncEngine.FetchChangesContext, syncEngine: CKSyncEngine) async
        -> CKSyncEngine.FetchChangesOptions
}

extension CKSyncEngineDelegate {
    /// The options that the fetch began with.
    public func nextFetchChangesOptions(_ context: CKSyncEngine.FetchChangesContext, syncEngine: CKSyncEngine) async
        -> CKSyncEngine.FetchChangesOptions
    {
        context.options
    }
}

extension CKError {
    init(wrapping error: any Error) {
        self = error as? CKError ?? CKError(.internalError, error.localizedDescription)
    }

    /// Whether the failure says nothing about the change, so that the engine keeps it and tries again.
    var isTransient: Bool {
        [
            .notAuthenticated, .accountTemporarilyUnavailable, .networkFailure, .networkUnavailable,
            .requestRateLimited, .serviceUnavailable, .zoneBusy, .operationCancelled, .serverResponseLost,
            .internalError, .badContainer,
        ].contains(code)
    }
}
