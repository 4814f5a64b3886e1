/// An actor that owns a model context. Conform by `@ModelActor`.
public protocol ModelActor: Actor {
    /// The container of the actor's context.
    nonisolated var modelContainer: ModelContainer { get }
    /// The executor that the actor and its context run on.
    nonisolated var modelExecutor: any ModelExecutor { get }
}

extension ModelActor {
    /// The actor's context.
    public var modelContext: ModelContext { modelExecutor.modelContext }

    /// The executor that runs the actor's code.
    public nonisolated var unownedExecutor: UnownedSerialExecutor {
        // An executor that is not serial cannot isolate anything; the main actor's at least keeps the context safe.
        (modelExecutor as? any SerialExecutor)?.asUnownedSerialExecutor() ?? MainActor.sharedUnownedExecutor
    }

    /// The model that an identifier names, or nil if it does not exist or is of another class.
    public subscript<T: PersistentModel>(id: PersistentIdentifier, as type: T.Type) -> T? {
        modelContext.graph.attempt { try modelContext.existingModel(for: id) } ?? nil
    }
}

/// An executor that a model context lives on.
public protocol ModelExecutor: Executor {
    /// The context.
    var modelContext: ModelContext { get }
}

/// An executor that a model context lives on, and that runs one job at a time.
public protocol SerialModelExecutor: ModelExecutor, SerialExecutor {}

/// Runs an actor and its context on a background queue of their own, whichever thread made them.
public class DefaultSerialModelExecutor: SerialModelExecutor, @unchecked Sendable {
    // The context is used only on `home`.
    private let home: ContextHome

    /// The context.
    public let modelContext: ModelContext

    /// Creates an executor, and makes its queue the context's home unless it has one.
    public init(modelContext: ModelContext) {
        self.modelContext = modelContext
        home = modelContext.graph.home ?? ContextHome(DispatchQueue(label: "Rootstock.ModelActor"))
        modelContext.graph.home = home
    }

    /// Runs a job on the context's queue.
    public func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        home.queue.async { job.runSynchronously(on: self.asUnownedSerialExecutor()) }
    }

    /// Checks that the caller runs on the context's queue.
    public func checkIsolated() { dispatchPrecondition(condition: .onQueue(home.queue)) }
}
