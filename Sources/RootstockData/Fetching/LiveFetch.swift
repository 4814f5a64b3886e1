/// A fetch that knows when its results are out of date, and says so through Observation.
package final class LiveFetch<Model: PersistentModel>: Observable, ChangeListener {
    private struct Validity {
        var isStale = true
        /// The properties that decided the last results, or nil if any may have.
        var reads: Set<Property>?
    }

    package let context: ModelContext
    private let registrar = ObservationRegistrar()
    /// A save on another thread may make the results stale.
    private let validity = Guarded(Validity())
    private var outcome: Result<[Model], any Error> = .success([])

    /// Setting this tells no observer, so that a view may do so as it renders.
    package var descriptor: FetchDescriptor<Model> {
        didSet { if descriptor != oldValue { validity.withValue { $0.isStale = true } } }
    }

    /// The descriptor, for an owner whose own observers must hear of a new one.
    var observedDescriptor: FetchDescriptor<Model> {
        get {
            registrar.access()
            return descriptor
        }
        set {
            descriptor = newValue
            registrar.announce()
        }
    }

    package init(_ descriptor: FetchDescriptor<Model>, context: ModelContext) {
        self.descriptor = descriptor
        self.context = context
        context.use { context.graph.addListener(self) }
    }

    /// The matching models, fetched again if need be. Empty if the fetch failed.
    package var results: [Model] { (try? current.get()) ?? [] }

    package var error: (any Error)? { if case .failure(let error) = current { error } else { nil } }

    private var current: Result<[Model], any Error> {
        registrar.access()
        return context.use {
            if validity.withValue({ $0.isStale }) { refresh() }
            return outcome
        }
    }

    private func refresh() {
        // Marked fresh first, so that a save that arrives during the fetch is not missed.
        validity.withValue { $0 = Validity(isStale: false) }
        outcome = Result {
            var fetch = try Fetch(descriptor, in: context)
            fetch.defersAttributes = try fetch.mayBeLong()
            validity.withValue { $0.reads = fetch.plan.reads }
            return try fetch.models()
        }
    }

    func modelsDidChange(of type: _ModelType?, property: Property?) {
        let becameStale = validity.withValue { validity in
            guard !validity.isStale else { return false }
            if let type, let reads = validity.reads {
                validity.isStale = property.map(reads.contains) ?? type.isKind(of: Model._$$type)
            } else {
                validity.isStale = true
            }
            return validity.isStale
        }
        if becameStale { registrar.announce() }
    }
}
