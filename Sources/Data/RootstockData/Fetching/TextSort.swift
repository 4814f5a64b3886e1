import CSQLite
import RootstockSQLite

/// Sorts all the results of a fetch by one text attribute, as its `ORDER BY` would.
///
/// SQLite's sorter would copy whole rows through temporary files, and unpack two for each call of the collation.
struct TextSort {
    let attribute: AttributeProperty
    private let column: Int32
    private let order: TextOrder
    private let isReversed: Bool

    init?<Model>(_ descriptors: [SortDescriptor<Model>], in entity: EntityLayout) {
        guard descriptors.count == 1, let order = descriptors[0].textOrder, let keyPath = descriptors[0].keyPath,
            let attribute = entity.type.property(for: keyPath) as? AttributeProperty, attribute.fastColumn == .string,
            !attribute.isOptional,
            let selected = entity.selectedAttributes.first(where: { $0.index == attribute.index })
        else { return nil }
        self.attribute = attribute
        self.order = order
        column = selected.column
        isReversed = descriptors[0].order == .reverse
    }

    /// Calls `load` at each row, and returns the rows' positions in order. Rows that tie keep theirs.
    func positions(of rows: Statement, load: () throws -> Void) throws -> [Int] {
        var bytes: [UInt8] = []
        var entries: [(position: Int, range: Range<Int>)] = []
        while try rows.step() {
            try load()
            let start = bytes.count
            let text = sqlite3_column_text(rows.handle, column)
            bytes += UnsafeBufferPointer(start: text, count: Int(sqlite3_column_bytes(rows.handle, column)))
            entries.append((entries.count, start..<bytes.count))
        }
        let (order, wanted) = (order, isReversed ? ComparisonResult.orderedDescending : .orderedAscending)
        bytes.withUnsafeBufferPointer { bytes in
            func text(_ range: Range<Int>) -> UTF8Text { UTF8Text(UnsafeBufferPointer(rebasing: bytes[range])) }
            entries.sort { order.compare(text($0.range), text($1.range)) == wanted }
        }
        return entries.map { $0.position }
    }
}
