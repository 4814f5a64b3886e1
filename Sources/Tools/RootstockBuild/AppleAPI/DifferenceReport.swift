import RootstockFoundation

/// Tells an app's owner what the app uses that does not behave as on Apple's devices.
package struct DifferenceReport {
    struct Use: Codable {
        let row: APITable.Row
        let file: String
        let line: Int
    }

    /// One name with all its uses, as `--json` prints it.
    package struct Entry: Encodable {
        struct Place: Encodable {
            let file: String
            let line: Int
        }

        let name: String
        let state: String
        let why: String
        let places: [Place]
    }

    private static let nameLimit = 10
    /// What differs in these bears on people's data, and elsewhere only on what they see.
    private static let dataFrameworks: Set = ["SwiftData", "CloudKit", "Foundation"]

    /// For each row its uses, the most significant row first.
    private let groups: [[Use]]

    init(_ uses: [Use]) {
        // Several names in one line often differ for one reason, as a type and its method do.
        var seen: Set<[String]> = []
        let ordered = uses.filter { seen.insert([$0.file, String($0.line), $0.row.why]).inserted }
            .sorted { ($0.file, $0.line) < ($1.file, $1.line) }
        groups = Dictionary(grouping: ordered, by: \.row).values.sorted { Self.rank(of: $0) < Self.rank(of: $1) }
    }

    private static func rank(of uses: [Use]) -> (Int, Int, Int, Int, Int, String) {
        let row = uses[0].row
        return (
            row.state == .differs ? 0 : 1, dataFrameworks.contains(row.framework) ? 0 : 1, row.weight == .major ? 0 : 1,
            row.labels.isEmpty ? 0 : 1,
            -uses.count, row.name
        )
    }

    package var entries: [Entry] {
        groups.map { uses in
            let row = uses[0].row
            let places = uses.map { Entry.Place(file: $0.file, line: $0.line) }
            return Entry(name: row.name, state: row.state.rawValue, why: row.why, places: places)
        }
    }

    /// Nil if nothing differs, or in a short text if nothing differs more than slightly.
    /// - Parameter isComplete: Whether to give every name, and every place of each.
    func text(isComplete: Bool, referencePage: String) -> String? {
        let shown = isComplete ? groups : Array(groups.filter { $0[0].row.weight != .slight }.prefix(Self.nameLimit))
        guard !shown.isEmpty else { return nil }
        let titles: KeyValuePairs<APITable.State, String> = [
            .differs: "Differs here:", .notOnThisDevice: "Not on this device:",
        ]
        let sections = titles.compactMap { state, title -> String? in
            let entries = shown.filter { $0[0].row.state == state }.map { entry(for: $0, isComplete: isComplete) }
            return entries.isEmpty ? nil : ([title] + entries).joined(separator: "\n")
        }
        let rest = groups.count - shown.count
        let more = rest == 0 ? "" : "--verbose lists \(rest) more \(rest == 1 ? "name" : "names"). "
        return (sections + ["\(more)All of Apple's names are in \(referencePage)"]).joined(separator: "\n\n")
    }

    private func entry(for uses: [Use], isComplete: Bool) -> String {
        let places = uses.prefix(isComplete ? .max : 1).map { "\($0.file):\($0.line)" }
        let more = uses.count > places.count ? " and \(uses.count - places.count) more" : ""
        let row = uses[0].row
        return "  \(row.name.replacing(".init(", with: "("))  \(places.joined(separator: ", "))\(more)\n    \(row.why)"
    }
}
