import RootstockSupport

/// Work that runs when it is requested, and again after a growing pause for as long as it fails.
final class RetriedJob: Sendable {
    private let requests = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
    private let pause = Guarded<Task<Void, Never>?>(nil)

    /// Requests that come before a run begins are all served by that run.
    func request() { requests.continuation.yield() }

    /// Requests a run, and ends the pause: the cause of the last failure may be gone.
    func hurry() {
        request()
        pause.withValue { $0?.cancel() }
    }

    /// Serves requests until the task is cancelled.
    ///
    /// - Parameter report: Takes the first error of each series.
    func serve(_ work: () async throws -> Void, report: (any Error) -> Void) async {
        for await _ in requests.stream {
            var backoff = Backoff()
            while !Task.isCancelled, let error = await outcome(work).error {
                if backoff.isFresh { report(error) }
                await rest(for: backoff.delay(after: error))
            }
        }
    }

    private func rest(for duration: Duration) async {
        let sleeper = Task<Void, Never> { try? await Task.sleep(for: duration) }
        pause.withValue { $0 = sleeper }
        await withTaskCancellationHandler(operation: { await sleeper.value }, onCancel: { sleeper.cancel() })
    }
}
