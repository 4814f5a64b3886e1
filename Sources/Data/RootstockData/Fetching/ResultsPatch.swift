import RootstockSQLite

/// The few models that have changed since a fetch, with which its results are mended instead of fetched again.
///
/// It belongs to the thread that uses the context.
struct ResultsPatch<Model: PersistentModel> {
    /// Each model costs a pass over the results' pointers and a binary search. For more, a fetch is as quick.
    private static var limit: Int { 32 }

    private let reads: Set<Property>
    private let condition: Condition
    private var records: [_Record] = []
    /// Rows that others have saved, and that the context has not loaded.
    private var keys: [Int64] = []

    /// Nil unless a model's own attributes alone decide whether and where it is among the results.
    init?(after fetch: Fetch<Model>) {
        let descriptor = fetch.descriptor
        guard let reads = fetch.plan.reads, reads.allSatisfy({ $0 is AttributeProperty }), fetch.isWhole,
            descriptor.includePendingChanges, descriptor.relationshipKeyPathsForPrefetching.isEmpty,
            fetch.plan.search == nil, fetch.entity.store.mirror == nil, let condition = Condition(fetch.plan.condition)
        else { return nil }
        self.reads = reads
        self.condition = condition
    }

    var isEmpty: Bool { records.isEmpty && keys.isEmpty }

    /// Notes an unsaved change. Returns false if there are now too many.
    mutating func add(_ record: _Record, _ property: Property?) -> Bool {
        guard property.map(reads.contains) ?? true, record.type.isKind(of: Model._$$type) else { return true }
        if !records.contains(record) { records.append(record) }
        return records.count + keys.count <= Self.limit
    }

    /// Notes a save that the graph has merged. Returns false if there are now too many changes.
    mutating func add(_ changes: ChangeSet, in graph: ModelGraph) -> Bool {
        guard !changes.isTotal else { return false }
        for change in changes.changes where change.entity.type.isKind(of: Model._$$type) {
            guard change.kind != .update || !reads.isDisjoint(with: change.properties) else { continue }
            guard records.count + keys.count + change.keys.count <= Self.limit else { return false }
            for key in change.keys {
                if let record = graph.loadedRecord(key, of: change.entity.type) {
                    records.append(record)
                } else if change.kind != .delete {
                    keys.append(key)
                }
            }
        }
        return true
    }

    /// What `fetch` would give, or nil if it has to run.
    func apply(to results: [Model], for fetch: Fetch<Model>) throws -> [Model]? {
        // A predicate may read the clock or a captured model, and so mean something else by now.
        guard Condition(fetch.plan.condition) == condition, fetch.plan.reads == reads else { return nil }
        guard !isEmpty else { return results }
        let graph = fetch.context.graph
        let changed = try Set(records + keys.compactMap { try graph.record($0, of: fetch.entity.type) })
        var results = results
        for record in changed {
            if let position = results.firstIndex(at: record.address) { results.remove(at: position) }
        }
        for record in changed where record.graph === graph && !record.has([.deleted, .gone, .merged]) {
            let model = record.model(as: Model.self)
            guard try fetch.plan.matches(model) else { continue }
            results.insert(model, at: results[...].partitionPoint { precedes($0, model, in: fetch) })
        }
        return results
    }

    private func precedes(_ lhs: Model, _ rhs: Model, in fetch: Fetch<Model>) -> Bool {
        guard lhs._$record.key == 0, rhs._$record.key == 0, fetch.plan.compare(lhs, rhs) == .orderedSame else {
            return fetch.precedes(lhs, rhs)
        }
        // New models that tie are in the order of their insertion, as their keys will be.
        return fetch.unsaved.first { $0.object === lhs || $0.object === rhs }?.object === lhs
    }
}

/// A query's condition in a form that can be compared.
private struct Condition: Equatable {
    private let text: String?
    private var values: [SQLValue] = []

    /// Nil if the condition calls a closure that holds values of its own.
    init?(_ sql: SQL?) {
        text = sql?.text
        for argument in sql?.arguments ?? [] {
            switch argument {
            case .value(let value): values.append(value)
            case .object(let function as SwiftFunction) where ![.evaluate, .element].contains(function.name): break
            case .object: return nil
            }
        }
    }
}

extension Array where Element: AnyObject {
    /// Compares addresses, without retaining each element.
    fileprivate func firstIndex(at address: UnsafeMutableRawPointer) -> Int? {
        withUnsafeBytes { $0.assumingMemoryBound(to: UnsafeMutableRawPointer.self).firstIndex(of: address) }
    }
}
