/// Which models to fetch, and in what order.
public struct FetchDescriptor<T: PersistentModel>: @unchecked Sendable {
    // Key paths are immutable; only their types do not say so.

    /// The condition that a model must meet. Nil matches all.
    public var predicate: Predicate<T>?
    /// The order of the results. Ties, and all results when this is empty, are in the order of insertion.
    public var sortBy: [SortDescriptor<T>]
    /// Words to find in the attributes that are marked `.fullText`. Blank text restricts nothing.
    ///
    /// Each word must begin a word of the model, ignoring case and accents, and words in double quotes must occur
    /// whole and in a row. Models that `sortBy` does not tell apart come best match first.
    ///
    /// ```swift
    /// var descriptor = FetchDescriptor<Book>(sortBy: [SortDescriptor(\.title)])
    /// descriptor.searchText = search
    /// ```
    public var searchText = ""
    /// The most models to return. Nil or 0 means no limit.
    public var fetchLimit: Int?
    /// How many matching models to skip.
    public var fetchOffset: Int?
    /// Whether the context's unsaved changes count.
    public var includePendingChanges = true
    /// The attributes to load at once; the others load when they are read. Empty means all.
    public var propertiesToFetch: [PartialKeyPath<T>] = []
    /// The relationships whose targets to load with one query each, instead of one for each model.
    public var relationshipKeyPathsForPrefetching: [PartialKeyPath<T>] = []

    /// Creates a descriptor.
    public init(predicate: Predicate<T>? = nil, sortBy: [SortDescriptor<T>] = []) {
        self.predicate = predicate
        self.sortBy = sortBy
    }

    /// Creates a descriptor for a full-text search. See ``searchText``.
    ///
    /// ```swift
    /// let found = try context.fetch(FetchDescriptor<Book>(searchText: "death nil"))
    /// ```
    public init(searchText: String, predicate: Predicate<T>? = nil, sortBy: [SortDescriptor<T>] = []) {
        self.init(predicate: predicate, sortBy: sortBy)
        self.searchText = searchText
    }

    /// Whether everything but the predicate is equal.
    func hasSameOptions(as other: Self) -> Bool {
        searchText == other.searchText
            && (
                sortBy, fetchLimit, fetchOffset, includePendingChanges, propertiesToFetch,
                relationshipKeyPathsForPrefetching
            )
                == (
                    other.sortBy, other.fetchLimit, other.fetchOffset, other.includePendingChanges,
                    other.propertiesToFetch,
                    other.relationshipKeyPathsForPrefetching
                )
    }
}
