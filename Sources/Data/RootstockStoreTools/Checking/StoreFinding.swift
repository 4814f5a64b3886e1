import RootstockData

/// Something that a check or an import has to say about a place in a store.
package struct StoreFinding: Encodable, Equatable, CustomStringConvertible {
    static let listedRows = 10

    /// A model, `Model.property` or a file.
    package let place: String
    package let problem: String
    /// The `_id`s of the first rows that have the problem.
    package var rows: [Int64] = []
    /// How many rows have it.
    package var count = 0

    package init(place: String, problem: String, rows: [Int64] = [], count: Int = 0) {
        self.place = place
        self.problem = problem
        self.rows = rows
        self.count = count
    }

    package var description: String {
        let others = count - rows.count
        let keys = rows.map(String.init).joined(separator: ", ") + (others > 0 ? " and \(others) more" : "")
        return "\(place) \(problem)" + (rows.isEmpty ? "." : ": _id \(keys).")
    }
}

extension [StoreFinding] {
    /// Adds a finding, or one more row to the finding that says the same.
    package mutating func note(_ place: String, _ problem: String, row: Int64? = nil) {
        let index = lastIndex { $0.place == place && $0.problem == problem } ?? count
        if index == count { append(Element(place: place, problem: problem)) }
        guard let row else { return }
        if self[index].rows.count < Element.listedRows { self[index].rows.append(row) }
        self[index].count += 1
    }
}
