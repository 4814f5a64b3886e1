extension ResultsObserver where SectionTitle == Never {
    /// Observes the results of a descriptor.
    public convenience init(
        fetchDescriptor: FetchDescriptor<Element> = .init(), modelContext: ModelContext,
        isolation: isolated (any Actor)? = #isolation
    ) throws {
        try self.init(fetchDescriptor, in: modelContext)
    }

    /// Observes the results of a descriptor, in a new context.
    public convenience init(
        fetchDescriptor: FetchDescriptor<Element> = .init(), modelContainer: ModelContainer,
        isolation: isolated (any Actor)? = #isolation
    ) throws {
        try self.init(fetchDescriptor, in: ModelContext(modelContainer))
    }

    /// Observes the results of a predicate and an order.
    @_disfavoredOverload
    public convenience init(
        filterBy: Predicate<Element>? = nil, sortBy: [SortDescriptor<Element>]? = nil, modelContext: ModelContext,
        isolation: isolated (any Actor)? = #isolation
    ) throws {
        try self.init(FetchDescriptor(predicate: filterBy, sortBy: sortBy ?? []), in: modelContext)
    }

    /// Observes the results of a predicate and an order, in a new context.
    @_disfavoredOverload
    public convenience init(
        filterBy: Predicate<Element>? = nil, sortBy: [SortDescriptor<Element>]? = nil, modelContainer: ModelContainer,
        isolation: isolated (any Actor)? = #isolation
    ) throws {
        try self.init(FetchDescriptor(predicate: filterBy, sortBy: sortBy ?? []), in: ModelContext(modelContainer))
    }
}

extension ResultsObserver where SectionTitle == String {
    /// Observes the results of a descriptor by section.
    public convenience init(
        fetchDescriptor: FetchDescriptor<Element> = .init(), sectionBy: KeyPath<Element, String>,
        modelContext: ModelContext, isolation: isolated (any Actor)? = #isolation
    ) throws {
        try self.init(fetchDescriptor, in: modelContext, sectionBy: sectionBy) { $0[keyPath: sectionBy] }
    }

    /// Observes the results of a descriptor by section, in a new context.
    public convenience init(
        fetchDescriptor: FetchDescriptor<Element> = .init(), sectionBy: KeyPath<Element, String>,
        modelContainer: ModelContainer, isolation: isolated (any Actor)? = #isolation
    ) throws {
        try self.init(fetchDescriptor, in: ModelContext(modelContainer), sectionBy: sectionBy) {
            $0[keyPath: sectionBy]
        }
    }

    /// Observes the results of a predicate and an order by section.
    @_disfavoredOverload
    public convenience init(
        filterBy: Predicate<Element>? = nil, sortBy: [SortDescriptor<Element>]? = nil,
        sectionBy: KeyPath<Element, String>, modelContext: ModelContext, isolation: isolated (any Actor)? = #isolation
    ) throws {
        try self.init(
            FetchDescriptor(predicate: filterBy, sortBy: sortBy ?? []), in: modelContext, sectionBy: sectionBy
        ) { $0[keyPath: sectionBy] }
    }

    /// Observes the results of a predicate and an order by section, in a new context.
    @_disfavoredOverload
    public convenience init(
        filterBy: Predicate<Element>? = nil, sortBy: [SortDescriptor<Element>]? = nil,
        sectionBy: KeyPath<Element, String>, modelContainer: ModelContainer,
        isolation: isolated (any Actor)? = #isolation
    ) throws {
        try self.init(
            FetchDescriptor(predicate: filterBy, sortBy: sortBy ?? []), in: ModelContext(modelContainer),
            sectionBy: sectionBy
        ) { $0[keyPath: sectionBy] }
    }

    /// Observes the results of a descriptor by section. Nil is titled "".
    public convenience init(
        fetchDescriptor: FetchDescriptor<Element> = .init(), sectionBy: KeyPath<Element, String?>,
        modelContext: ModelContext, isolation: isolated (any Actor)? = #isolation
    ) throws {
        try self.init(fetchDescriptor, in: modelContext, sectionBy: sectionBy) { $0[keyPath: sectionBy] ?? "" }
    }

    /// Observes the results of a descriptor by section, in a new context. Nil is titled "".
    public convenience init(
        fetchDescriptor: FetchDescriptor<Element> = .init(), sectionBy: KeyPath<Element, String?>,
        modelContainer: ModelContainer, isolation: isolated (any Actor)? = #isolation
    ) throws {
        try self.init(fetchDescriptor, in: ModelContext(modelContainer), sectionBy: sectionBy) {
            $0[keyPath: sectionBy] ?? ""
        }
    }

    /// Observes the results of a predicate and an order by section. Nil is titled "".
    @_disfavoredOverload
    public convenience init(
        filterBy: Predicate<Element>? = nil, sortBy: [SortDescriptor<Element>]? = nil,
        sectionBy: KeyPath<Element, String?>, modelContext: ModelContext, isolation: isolated (any Actor)? = #isolation
    ) throws {
        try self.init(
            FetchDescriptor(predicate: filterBy, sortBy: sortBy ?? []), in: modelContext, sectionBy: sectionBy
        ) { $0[keyPath: sectionBy] ?? "" }
    }

    /// Observes the results of a predicate and an order by section, in a new context. Nil is titled "".
    @_disfavoredOverload
    public convenience init(
        filterBy: Predicate<Element>? = nil, sortBy: [SortDescriptor<Element>]? = nil,
        sectionBy: KeyPath<Element, String?>, modelContainer: ModelContainer,
        isolation: isolated (any Actor)? = #isolation
    ) throws {
        try self.init(
            FetchDescriptor(predicate: filterBy, sortBy: sortBy ?? []), in: ModelContext(modelContainer),
            sectionBy: sectionBy
        ) { $0[keyPath: sectionBy] ?? "" }
    }
}
