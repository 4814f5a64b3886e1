import RootstockData

/// How the cells of one column write lists: as JSON, or with one mark between the items.
struct ListSpelling {
    /// The rarest in ordinary text comes first, and one that any cell has holds for all.
    private static let marks = Array("\n;|,".utf8)

    private var rank = marks.count - 1

    mutating func survey(_ cell: String) {
        guard Self.elements(in: cell) == nil else { return }
        rank = min(rank, Self.marks.firstIndex(where: cell.utf8.contains) ?? rank)
    }

    /// The elements of a cell that is a JSON array.
    static func elements(in cell: String) -> [JSONValue]? {
        guard cell.hasPrefix("["), case .array(let elements)? = JSONValue(.text(cell)) else { return nil }
        return elements
    }

    func items(in cell: String) -> [String] {
        if let elements = Self.elements(in: cell) {
            return elements.map { JSONText.string(in: $0.text) ?? $0.text }
        }
        // Python and PostgreSQL put brackets around a list.
        let isBracketed = (cell.hasPrefix("[") && cell.hasSuffix("]")) || (cell.hasPrefix("{") && cell.hasSuffix("}"))
        let inner = isBracketed ? String(cell.dropFirst().dropLast()) : cell
        let bytes = Array(inner.utf8)
        var reader = CSVReader(bytes[...], separator: Self.marks[rank])
        let parts = rank == 0 ? nil : try? reader.next()
        return (parts ?? bytes.split(separator: Self.marks[rank]).map { String(decoding: $0, as: UTF8.self) })
            .map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }
            .map {
                isBracketed && $0.count > 1 && $0.hasPrefix("'") && $0.hasSuffix("'")
                    ? String($0.dropFirst().dropLast()) : $0
            }
            .filter { !$0.isEmpty }
    }
}
