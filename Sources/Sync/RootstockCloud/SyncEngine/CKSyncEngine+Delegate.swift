import RootstockSupport

extension CKSyncEngine {
    /// Calls the delegate, one call at a time. Cancelling a sync never cancels a call, which may be storing records.
    final class Messenger: Sendable {
        private struct Link {
            weak var delegate: (any CKSyncEngineDelegate)?
            /// Identifies the task that is in the delegate.
            var caller: Int?
        }

        private let link: Guarded<Link>
        private let calls = TaskQueue()

        init(_ delegate: any CKSyncEngineDelegate) { link = Guarded(Link(delegate: delegate)) }

        private static var currentTask: Int? { withUnsafeCurrentTask { $0?.hashValue } }

        var isCallingFromCurrentTask: Bool { link.withValue { $0.caller != nil && $0.caller == Self.currentTask } }

        func call<Value: Sendable>(_ body: @escaping @Sendable (any CKSyncEngineDelegate) async -> Value) async throws
            -> Value
        {
            guard let delegate = link.withValue({ $0.delegate }) else {
                throw CKError(.invalidArguments, "The engine's delegate has been released. Keep a reference to it.")
            }
            return await calls.add { [link] in
                link.withValue { $0.caller = Self.currentTask }
                defer { link.withValue { $0.caller = nil } }
                return await body(delegate)
            }.value
        }
    }

    /// Hands over an event, then the state if that has changed.
    ///
    /// - Parameter change: Applied just before the event, so that no state is published between the two.
    func post(_ event: Event, applying change: @escaping @Sendable (inout State.Contents) -> Void = { _ in })
        async throws
    {
        try await messenger.call { delegate in
            self.state.update(change)
            await delegate.handleEvent(event, syncEngine: self)
        }
        await publishState()
    }

    /// Hands over the state, unless the delegate has it already.
    func publishState() async {
        try? await messenger.call { delegate in
            guard let serialization = self.state.takeUnpublished() else { return }
            await delegate.handleEvent(.stateUpdate(.init(stateSerialization: serialization)), syncEngine: self)
        }
    }

    /// Does work between two events. The second comes even if the work fails.
    func between(_ will: Event, _ did: Event, work: () async throws -> Void) async throws {
        try await post(will)
        let result = await outcome(work)
        await publishState()
        try await post(did)
        try result.get()
    }
}
