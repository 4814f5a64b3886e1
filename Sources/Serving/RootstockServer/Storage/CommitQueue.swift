import RootstockSQLite
import RootstockSupport

/// Lets writes that arrive together under one lock share a commit, and so an `fsync`. Each can still fail alone.
final class CommitQueue: Sendable {
    /// Runs a body in a transaction that holds a lock, and commits.
    typealias Transact = @Sendable (WriteLock, _ body: (any Session) throws -> Void) throws -> Void

    /// While it is in the queue, only the thread that commits it uses it.
    private final class Job: @unchecked Sendable {
        var run: ((any Session) throws -> Void)?
        var error: (any Error)?
        var isDone = false
        /// Makes some thread commit the waiting jobs, of which this one is the first.
        let takeTurn: () -> Void
        let finish: ((any Error)?) -> Void

        init(takeTurn: @escaping () -> Void, finish: @escaping ((any Error)?) -> Void) {
            self.takeTurn = takeTurn
            self.finish = finish
        }
    }

    private static let tries = 50

    /// A lock is here while a thread commits under it.
    private let waiting = Guarded<[WriteLock: [Job]]>([:])

    func write<Result>(under lock: WriteLock, by transact: Transact, _ body: (any Session) throws -> Result) throws
        -> Result
    {
        var result: Result?
        let woken = DispatchSemaphore(value: 0)
        let job = Job(takeTurn: { woken.signal() }, finish: { _ in woken.signal() })
        withoutActuallyEscaping(body) { body in
            job.run = { result = try body($0) }
            add(job, under: lock)
            woken.wait()
            if !job.isDone { commitWaitingJobs(under: lock, by: transact) }
            job.run = nil
        }
        guard job.error == nil, let result else { throw job.error ?? Failure(.internalError, "A write did not run.") }
        return result
    }

    /// Returns at once. One of `workers` commits, unless a thread that waits for a write of its own does.
    func start(_ write: PendingWrite, under lock: WriteLock, by transact: @escaping Transact, on workers: Workers) {
        let job = Job(
            takeTurn: { workers.run { self.commitWaitingJobs(under: lock, by: transact) } }, finish: write.finish)
        job.run = write.run
        add(job, under: lock)
    }

    private func add(_ job: Job, under lock: WriteLock) {
        let isFirst = waiting.withValue { waiting in
            defer { waiting[lock, default: []].append(job) }
            return waiting[lock] == nil
        }
        if isFirst { job.takeTurn() }
    }

    /// Runs every waiting job, and hands over to the first that came meanwhile.
    private func commitWaitingJobs(under lock: WriteLock, by transact: Transact) {
        let jobs = waiting.withValue { $0.updateValue([], forKey: lock) ?? [] }
        commit(jobs, under: lock, by: transact)
        let next = waiting.withValue { waiting in
            if waiting[lock]?.isEmpty == true { waiting[lock] = nil }
            return waiting[lock]?.first
        }
        next?.takeTurn()
        for job in jobs {
            job.isDone = true
            job.finish(job.error)
        }
    }

    private func commit(_ jobs: [Job], under lock: WriteLock, by transact: Transact) {
        var usesSavepoints = false
        var failure: (any Error)?
        for _ in 0..<Self.tries {
            do {
                return try transact(lock) { try run(jobs, in: usesSavepoints ? $0 : HopefulSession($0)) }
            } catch {
                failure = error
                if error is HopefulSession.NeedsSavepoints { usesSavepoints = true }
                if (error as? any StorageError)?.recovery != .runAgain { break }
            }
        }
        if jobs.count > 1, (failure as? any StorageError)?.recovery == Recovery.none {
            // The fault may be one job's.
            for job in jobs { commit([job], under: lock, by: transact) }
        } else {
            for job in jobs { job.error = failure }
        }
    }

    private func run(_ jobs: [Job], in session: any Session) throws {
        for job in jobs {
            job.error = nil
            do {
                try session.attempt { try job.run?(session) }
            } catch  where !(error is any StorageError) {
                job.error = error
            }
        }
    }
}

/// Does without savepoints, which cost more than the write that they guard. Most attempts that fail have written
/// nothing yet; one that has makes the whole transaction run again, with savepoints.
private final class HopefulSession: Session {
    struct NeedsSavepoints: StorageError { let recovery = Recovery.runAgain }

    private let base: any Session
    private var writes = 0

    init(_ base: any Session) { self.base = base }

    func rows(_ sql: SQL) throws -> [Row] {
        if !sql.text.hasPrefix("SELECT") { writes += 1 }
        return try base.rows(sql)
    }

    func execute(_ sql: SQL) throws {
        writes += 1
        try base.execute(sql)
    }

    func attempt<Result>(_ body: () throws -> Result) throws -> Result {
        let before = writes
        do { return try body() } catch  where writes > before && !(error is any StorageError) {
            throw NeedsSavepoints()
        }
    }

    func notify(_ channel: String) { base.notify(channel) }
}
