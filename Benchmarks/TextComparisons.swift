import SwiftData

/// Fetches from a store on disk, against Foundation's calls on names that are already in an array.
func textComparisons(count: Int) -> [Comparison] {
    let term = ContactValues.searchTerm.lowercased()

    /// Depends on the order, so the sides must have the same rows in the same places.
    func checksum(of names: [String]) -> Int { names.hashValue }

    func inMemory(_ work: @escaping ([String]) -> [String]) -> Comparison.Run {
        { _, stopwatch in
            let names = ContactValues.samples(count).map(\.name)
            return checksum(of: stopwatch.time { work(names) })
        }
    }

    func fetching(_ descriptor: FetchDescriptor<Contact>) -> Comparison.Run {
        { _, stopwatch in
            let context = try ModelContext(for: Contact.self, in: Fixtures.store(of: Contact.self, count: count))
            return try checksum(of: stopwatch.time { try context.fetch(descriptor) }.map(\.name))
        }
    }

    // The best matches come first, so the order is not the scan's.
    let search: Comparison.Run = { _, stopwatch in
        let folder = try Fixtures.store(of: SearchableContact.self, count: count)
        let context = try ModelContext(for: SearchableContact.self, in: folder)
        let found = try stopwatch.time { try context.fetch(FetchDescriptor<SearchableContact>(searchText: term)) }
        return checksum(of: found.sorted { $0.joined < $1.joined }.map(\.name))
    }
    let scan = inMemory { $0.filter { $0.localizedStandardContains(term) } }
    return [
        Comparison(
            name: "localizedStandardContains search", against: "Foundation's", target: 10, isSpeedup: true,
            subject: fetching(FetchDescriptor(predicate: #Predicate { $0.name.localizedStandardContains(term) })),
            baseline: scan),
        Comparison(
            name: "full-text search with ranking", against: "Foundation's scan", target: 50, isSpeedup: true,
            subject: search, baseline: scan),
        Comparison(
            name: "sort in Finder order", against: "Foundation's", target: 20, isSpeedup: true, rounds: 3,
            subject: fetching(FetchDescriptor(sortBy: [SortDescriptor(\.name)])),
            baseline: inMemory { $0.sorted { $0.localizedStandardCompare($1) == .orderedAscending } }),
    ]
}
