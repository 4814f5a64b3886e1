import RootstockUI
import SwiftData

/// The models that match a fetch, kept current as they change.
@MainActor @preconcurrency
public struct Query<Element: PersistentModel, Result> {
    /// Kept as state, so that it outlives the values of the view.
    private final class Storage {
        var fetch: LiveFetch<Element>?
        /// What the last body saw. Offsets in its actions refer to this, whatever has changed since.
        var snapshot: [Element] = []
        var hasFetched = false
        let changes = Signal()
    }

    @Environment(\.modelContext) private var context
    @State private var storage = Storage()
    private let descriptor: FetchDescriptor<Element>
    private let present: ([Element]) -> Result
    private let animation: Animation?
    private var title: (Element) -> String = { _ in "" }

    /// The models, as they were when the view's body last ran.
    public var wrappedValue: Result {
        // Closures that run as bodies of their own, as the rows of a list do, depend on the results too.
        storage.changes.read()
        return present(storage.snapshot)
    }

    /// The models by their `sectionBy` property. Without one, they are in one section with an empty title.
    public var sections: SectionedResults<Element, String> {
        storage.changes.read()
        return SectionedResults(storage.snapshot, title: title)
    }

    /// The context that the query fetches from.
    public var modelContext: ModelContext { context }

    /// Why the last fetch failed, if it did.
    public var fetchError: (any Error)? { storage.fetch?.error }
}

extension Query: @preconcurrency DynamicProperty {
    /// Fetches again if the descriptor, the context or the data has changed.
    public func update() {
        if storage.fetch?.context !== context {
            if context === EnvironmentValues.standInContext {
                report("A @Query for \(Element.self) has no modelContainer(...) around it, so it will find nothing.")
            }
            storage.fetch = LiveFetch(descriptor, context: context)
        }
        storage.fetch?.descriptor = descriptor
        let results = storage.fetch?.results ?? []
        if let animation, storage.hasFetched, results != storage.snapshot { ViewGraph.animateCurrentUpdate(animation) }
        (storage.snapshot, storage.hasFetched) = (results, true)
        storage.changes.fire()
    }
}

extension Query where Result: _QueryResults, Result._Model == Element {
    /// Creates a query from a fetch descriptor, with sections.
    public init(
        _ descriptor: FetchDescriptor<Element>, transaction: Transaction? = nil, animation: Animation? = nil,
        sectionBy: KeyPath<Element, some _SectionTitle>
    ) {
        let title = { (model: Element) in model[keyPath: sectionBy]._title }
        self.descriptor = descriptor
        self.title = title
        self.animation = animation ?? transaction?.effectiveAnimation
        present = { Result(_models: $0, title: title) }
    }
}

extension Query where Result == [Element] {
    /// Creates a query from a fetch descriptor.
    public init(_ descriptor: FetchDescriptor<Element>, transaction: Transaction? = nil) {
        self.descriptor = descriptor
        animation = transaction?.effectiveAnimation
        present = { $0 }
    }
}
