/// The results of a fetch, loaded a batch at a time as they are read.
///
/// Later saves do not change which elements it has. A model that is deleted before its batch loads is empty,
/// and its `modelContext` is nil.
public struct FetchResultsCollection<Element>: RandomAccessCollection {
    /// The number of elements.
    public let endIndex: Int
    private let element: (Int) -> Element

    init(count: Int, element: @escaping (Int) -> Element) {
        endIndex = count
        self.element = element
    }

    init(_ elements: [Element]) { self.init(count: elements.count) { elements[$0] } }

    /// Always 0.
    public var startIndex: Int { 0 }

    /// The element at a position.
    public subscript(position: Int) -> Element { element(position) }
}

/// Holds one batch of a fetch's models at a time.
final class BatchLoader<Model: PersistentModel> {
    let items: [FetchedItem]
    private let graph: ModelGraph
    private let entity: EntityLayout
    private let batchSize: Int
    private let prefetched: [PartialKeyPath<Model>]
    private var loaded: (range: Range<Int>, models: [Model]) = (0..<0, [])

    init(_ fetch: Fetch<Model>, batchSize: Int) throws {
        items = try fetch.items()
        graph = fetch.context.graph
        entity = fetch.entity
        prefetched = fetch.descriptor.relationshipKeyPathsForPrefetching
        self.batchSize = max(min(batchSize, items.count), 1)
    }

    var batches: [Range<Int>] { stride(from: 0, to: items.count, by: batchSize).map(batch(around:)) }

    func model(at position: Int) -> Model {
        graph.exclusively {
            if !loaded.range.contains(position) {
                let range = batch(around: position)
                loaded = (
                    range,
                    graph.attemptReading { try models(in: range, skipsUnreadable: true) }
                        ?? models(in: range, found: [:])
                )
            }
            return loaded.models[position - loaded.range.lowerBound]
        }
    }

    func models(in range: Range<Int>, skipsUnreadable: Bool = false) throws -> [Model] {
        let found = try graph.records(for: items[range].compactMap(\.key), of: entity, skipsUnreadable: skipsUnreadable)
        let models = models(in: range, found: Dictionary(found.map { ($0.key, $0) }) { first, _ in first })
        try Prefetch(graph: graph, entity: entity).load(prefetched, of: models)
        return models
    }

    private func models(in range: Range<Int>, found: [Int64: _Record]) -> [Model] {
        items[range].map { item in
            switch item {
            case .unsaved(let record): record.model(as: Model.self)
            case .stored(let key, let entity): (found[key] ?? graph.standIn(for: key, of: entity)).model(as: Model.self)
            }
        }
    }

    private func batch(around position: Int) -> Range<Int> {
        let start = position / batchSize * batchSize
        return start..<min(start + batchSize, items.count)
    }
}
