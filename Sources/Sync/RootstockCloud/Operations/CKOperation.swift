import RootstockSupport

/// A request as an `Operation`. Set it up on one thread, then add it. Its blocks run one after another, off the main thread.
public class CKOperation: Operation, @unchecked Sendable {
    /// Names an operation.
    public typealias ID = String

    /// How an operation reaches the server. Only the container and the request's timeout have an effect.
    public final class Configuration: NSObject, @unchecked Sendable {
        /// The container, for an operation that is not added to a database.
        public var container: CKContainer?
        /// How urgent it is.
        public var qualityOfService = QualityOfService.default
        /// Whether it may use a mobile network.
        public var allowsCellularAccess = true
        /// Whether it outlives the app.
        public var isLongLived = false
        /// How long a request may be silent.
        public var timeoutIntervalForRequest: TimeInterval = 60
        /// How long a whole transfer may take.
        public var timeoutIntervalForResource: TimeInterval = 604_800
    }

    /// How it reaches the server.
    public var configuration = Configuration()
    /// The operations that it belongs with.
    public var group: CKOperationGroup?
    /// Its name.
    public let operationID: ID = UUID().uuidString
    private let task = Guarded<Task<Void, Never>?>(nil)
    private let hasRun = Guarded(false)

    var addedTo: CKContainer?

    var chosenContainer: CKContainer { addedTo ?? configuration.container ?? .default() }

    func run() async {}

    public override func main() { runOnce() }

    // A queue skips `main` for an operation that was cancelled early, but its last block must still be called.
    public override func start() {
        if isCancelled { runOnce() }
        super.start()
    }

    public override func cancel() {
        super.cancel()
        task.withValue { $0?.cancel() }
    }

    private func runOnce() {
        guard hasRun.withValue({ exchange(&$0, with: true) }) == false else { return }
        let done = DispatchSemaphore(value: 0)
        task.withValue { task in
            task = Task.detached { [self] in
                if isCancelled { withUnsafeCurrentTask { $0?.cancel() } }
                await Connection.$timeout.withValue(configuration.timeoutIntervalForRequest) { await run() }
                done.signal()
            }
        }
        done.wait()
    }
}

/// Names operations that belong together. It has no effect.
public final class CKOperationGroup: NSObject, @unchecked Sendable {
    /// What the operations are for.
    public var name: String?
}

/// An operation on a database.
public class CKDatabaseOperation: CKOperation, @unchecked Sendable {
    /// The database. By default, the private one of the configuration's container.
    public var database: CKDatabase?

    var target: CKDatabase { database ?? chosenContainer.privateCloudDatabase }
}

extension CKOperation {
    /// Calls a block for each item in the order of the request, with the request's own error if that failed.
    func announce<ID: Hashable, Value>(
        _ ids: [ID], _ results: Result<CKDatabase._Results<ID, Value>, any Error>,
        to block: (ID, Result<Value, any Error>) -> Void
    ) {
        for id in ids {
            if let result = results.error.map({ .failure($0) }) ?? results.value?[id] { block(id, result) }
        }
    }

    /// Calls the blocks that every operation which modifies has.
    func finish<ID: Hashable, Value>(
        _ result: Result<CKDatabase._ModifyResults<ID, Value>, any Error>, saved: [ID], deleted: [ID],
        onSave: ((ID, Result<Value, any Error>) -> Void)?,
        onDelete: ((ID, Result<Void, any Error>) -> Void)?, onResult: ((Result<Void, any Error>) -> Void)?,
        onCompletion: (([Value]?, [ID]?, (any Error)?) -> Void)?
    ) {
        announce(saved, result.map(\.saveResults)) { onSave?($0, $1) }
        announce(deleted, result.map(\.deleteResults)) { onDelete?($0, $1) }
        onResult?(result.map { _ in })
        guard let (saves, deletes) = result.value else { return onCompletion?(nil, nil, result.error) ?? () }
        let errors = saves.compactMapValues(\.error).merging(deletes.compactMapValues(\.error)) { $1 }
        onCompletion?(
            saved.compactMap { saves[$0]?.value }, deleted.filter { errors[$0] == nil }, CKError.partial(errors))
    }

    /// Calls the last blocks of an operation that fetches items by their identifiers.
    func finish<ID: Hashable, Value>(
        _ result: Result<CKDatabase._Results<ID, Value>, any Error>, onResult: ((Result<Void, any Error>) -> Void)?,
        onCompletion: (([ID: Value]?, (any Error)?) -> Void)?
    ) {
        onResult?(result.map { _ in })
        onCompletion?(
            result.value?.compactMapValues(\.value),
            result.error ?? CKError.partial(result.value?.compactMapValues(\.error) ?? [:]))
    }
}
