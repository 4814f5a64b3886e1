/// The live results of a fetch, for code outside views. Observe ``results`` or ``sections``.
///
/// It follows changes in its context, saved or not, and saves by other contexts and processes.
/// It belongs to the thread or actor of its context.
public final class ResultsObserver<Element: PersistentModel, SectionTitle: Hashable>: Observable {
    /// The property whose value titles the sections, if there are any.
    public let sectionBy: PartialKeyPath<Element>?
    private let live: LiveFetch<Element>
    private let title: ((Element) -> SectionTitle)?

    init(
        _ descriptor: FetchDescriptor<Element>, in context: ModelContext, sectionBy: PartialKeyPath<Element>? = nil,
        title: ((Element) -> SectionTitle)? = nil
    ) throws {
        live = LiveFetch(descriptor, context: context)
        self.sectionBy = sectionBy
        self.title = title
        if let error = live.error { throw error }
    }

    /// The context that the results belong to.
    public var modelContext: ModelContext { live.context }
    /// The matching models. Empty while ``fetchError`` is set.
    public var results: FetchResultsCollection<Element> { FetchResultsCollection(live.results) }
    /// The matching models by section, or nil without `sectionBy`.
    public var sections: SectionedResults<Element, SectionTitle>? {
        title.map { SectionedResults(live.results, title: $0) }
    }
    /// Why the last fetch failed, if it did.
    ///
    /// ```swift
    /// let books = try ResultsObserver<Book, Never>(modelContext: context)
    /// if let error = books.fetchError { print(error) }
    /// ```
    public var fetchError: (any Error)? { live.error }
    /// What is being fetched.
    public var fetchDescriptor: FetchDescriptor<Element> { live.observedDescriptor }

    /// The condition that a model must meet.
    public var filterBy: Predicate<Element>? {
        get { fetchDescriptor.predicate }
        set { live.observedDescriptor.predicate = newValue }
    }

    /// The order of the results.
    public var sortBy: [SortDescriptor<Element>] {
        get { fetchDescriptor.sortBy }
        set { live.observedDescriptor.sortBy = newValue }
    }

    /// The model at a section and an item. Without sections, everything is in section 0.
    public func element(at indexPath: IndexPath) -> Element? {
        let groups = groups
        guard indexPath.count == 2, groups.indices.contains(indexPath[0]),
            groups[indexPath[0]].indices.contains(indexPath[1])
        else { return nil }
        return groups[indexPath[0]][indexPath[1]]
    }

    /// The section and the item of a model, if it is among the results.
    public func indexPath(for element: Element) -> IndexPath? {
        groups.enumerated().compactMap { section, models in
            models.firstIndex(of: element).map { IndexPath(indexes: [section, $0]) }
        }.first
    }

    private var groups: [[Element]] { sections?.groups ?? [live.results] }
}
