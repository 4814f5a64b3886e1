import RootstockSupport
import RootstockWire

extension CKSyncEngine {
    /// Decides when an engine works unasked. It holds the engine only while that works, so that an app can let go of it.
    final class Scheduler: Sendable {
        let sending = RetriedJob()
        private let fetching = RetriedJob()
        /// The end of the delay that the server has asked for.
        private let earliest = Guarded(ContinuousClock.now)
        private let stoppers = Guarded<[() -> Void]>([])

        func start(_ engine: CKSyncEngine, automatically: Bool) {
            let find: @Sendable () -> CKSyncEngine? = { [weak engine] in engine }
            guard automatically else {
                return watchAccount { Task.detached { try? await self.refreshAccount(of: find) } }
            }
            watchAccount { self.hurry() }
            serve(sending, named: "send", for: find) { engine in
                guard engine.state.read({ $0.hasChangesToSend }) else { return }
                try await engine.send(SendChangesContext(reason: .scheduled, options: SendChangesOptions()))
            }
            serve(fetching, named: "fetch", for: find) { engine in
                try await engine.fetch(FetchChangesContext(reason: .scheduled, options: FetchChangesOptions()))
            }
            run { [pushes = engine.database.connection.pushes, subscriptionID = engine.subscriptionID] in
                for await body in pushes { self.receive(body, subscriptionID: subscriptionID) }
            }
        }

        func stop() {
            for stop in stoppers.withValue({ exchange(&$0, with: []) }) { stop() }
        }

        func noteRetryDelay(of error: CKError) {
            guard let seconds = error.retryAfterSeconds, seconds > 0 else { return }
            earliest.withValue { $0 = max($0, .now + .seconds(min(seconds, 3600))) }
        }

        private func hurry() {
            sending.hurry()
            fetching.hurry()
        }

        private func receive(_ body: Data, subscriptionID: CKSubscription.ID) {
            // An empty body says that pushes may have been missed, and that the server may be back.
            guard !body.isEmpty else { return hurry() }
            let push = try? JSONDecoder().decode(PushNotification.self, from: body)
            if (push?.ck.met ?? push?.ck.fet)?.sid == subscriptionID { fetching.request() }
        }

        /// Reacts now, and to each change.
        private func watchAccount(_ react: @escaping @Sendable () -> Void) {
            let observer = NotificationCenter.default.addObserver(forName: .CKAccountChanged, object: nil, queue: nil) {
                _ in react()
            }
            stoppers.withValue { $0.append { NotificationCenter.default.removeObserver(observer) } }
            react()
        }

        private func serve(
            _ job: RetriedJob, named name: String, for find: @escaping @Sendable () -> CKSyncEngine?,
            work: @escaping @Sendable (CKSyncEngine) async throws -> Void
        ) {
            run {
                await job.serve {
                    try await self.waitForRetryDelay()
                    // A step of its own, since apps replace their engine when the account changes.
                    try await self.refreshAccount(of: find)
                    guard let engine = find() else { return }
                    try await engine.perform { if try await engine.checkAccount() { try await work(engine) } }
                } report: { error in
                    // The delegate has been told of each item that failed.
                    guard let error = error as? CKError, ![.partialFailure, .operationCancelled].contains(error.code)
                    else { return }
                    warn("CKSyncEngine could not \(name), and will try again. \(error)")
                }
            }
        }

        /// Asks the server without holding the engine. One that the app replaces meanwhile must stay silent, since its
        /// events would go to the same delegate, and its state over the new engine's.
        private func refreshAccount(of find: () -> CKSyncEngine?) async throws {
            guard let connection = find().flatMap({ $0.knowsUser ? nil : $0.database.connection }) else { return }
            let result = await outcome { try await Identification(by: connection) }
            guard let engine = find() else { return }
            try await engine.perform { try await engine.checkAccount(given: result.get()) }
            await engine.publishState()
        }

        private func waitForRetryDelay() async throws {
            while case let end = earliest.current, end > .now { try await Task.sleep(until: end) }
        }

        private func run(_ work: @escaping @Sendable () async -> Void) {
            let task = Task.detached(operation: work)
            stoppers.withValue { $0.append(task.cancel) }
        }
    }
}
