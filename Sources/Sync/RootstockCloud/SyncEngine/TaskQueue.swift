import RootstockSupport

/// Runs asynchronous jobs one after another, each in a task of its own.
final class TaskQueue: Sendable {
    private struct Jobs {
        var last: Task<Void, Never>?
        var cancellers: [UUID: @Sendable () -> Void] = [:]
    }

    private let jobs = Guarded(Jobs())

    func add<Value: Sendable>(_ work: @escaping @Sendable () async -> Value) -> Task<Value, Never> {
        jobs.withValue { jobs in
            let id = UUID()
            let task = Task.detached { [previous = jobs.last] in
                await previous?.value
                return await work()
            }
            jobs.cancellers[id] = { task.cancel() }
            jobs.last = Task.detached {
                _ = await task.value
                self.jobs.withValue { $0.cancellers[id] = nil }
            }
            return task
        }
    }

    /// Returns a task that ends after the cancelled jobs.
    func cancelAll() -> Task<Void, Never>? {
        let current = jobs.current
        for cancel in current.cancellers.values { cancel() }
        return current.last
    }
}
