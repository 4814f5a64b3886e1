/// Rows of values in columns, which can be chosen and sorted.
public struct Table<Value: Identifiable, Content: View>: View {
    /// The type of the columns.
    public typealias _Columns = [TableColumn<Value>]

    private let selection: Selection<Value.ID>?
    private let order: TableOrder?
    private let columns: _Columns
    private let rows: Content

    init(choosing selection: Selection<Value.ID>?, order: TableOrder?, columns: _Columns, rows: Content) {
        (self.selection, self.order, self.columns, self.rows) = (selection, order, columns, rows)
    }

    /// The view's content.
    public var body: some View {
        let header = ElementView(TableHeaderElement()) {
            ForEach(columns.indices.map(Position.init), id: \.self) { position in
                let column = columns[position.index]
                ElementView(
                    ColumnHeaderElement(
                        order: order?.current(column.comparators), width: column.width, leastWidth: column.leastWidth)
                ) {
                    if let sort = order?.sort(column.comparators) {
                        Button {
                            sort()
                        } label: {
                            column.title
                        }.buttonStyle(.automatic)
                    } else {
                        column.title
                    }
                }
            }
        }
        Rows(selection: selection, isTable: true, content: rows.attaching { header.hoisted() })
            .listStyle(.plain)
            .transformEnvironment(\.self) { $0[ofType: _Columns.self] = columns }
    }
}

/// The row of a table for one value.
public struct TableRow<Value: Identifiable>: View {
    @Environment(\.self) private var environment
    private let value: Value

    /// Creates a row.
    public init(_ value: Value) { self.value = value }

    /// The view's content.
    public var body: some View {
        let columns = environment[ofType: [TableColumn<Value>].self] ?? []
        ElementView(Composite.tableRow) {
            ForEach(columns.indices, id: \.self) { index in Slot.content { columns[index].cell(value) } }
        }
        .tag(value.id)
    }
}

/// A table's sort order, whichever kind of comparator it is made of.
@MainActor
struct TableOrder {
    /// The direction in which the table is sorted by a column, if it is.
    let current: ([any SortComparator]) -> SortOrder?
    /// What sorts by a column, or reverses it, if it can be sorted by.
    let sort: ([any SortComparator]) -> (() -> Void)?

    init<Sort: SortComparator>(_ binding: Binding<[Sort]>) {
        func matches(_ one: Sort, _ other: Sort) -> Bool {
            var one = one
            one.order = other.order
            return one == other
        }
        let leading = binding.wrappedValue.first
        current = { comparators in
            leading.flatMap { first in
                comparators.contains { ($0 as? Sort).map { matches($0, first) } == true } ? first.order : nil
            }
        }
        sort = { comparators in
            guard var wanted = comparators.lazy.compactMap({ $0 as? Sort }).first else { return nil }
            if let leading, matches(wanted, leading) { wanted.order = leading.order == .forward ? .reverse : .forward }
            return { [wanted] in binding.wrappedValue = [wanted] + binding.wrappedValue.filter { !matches($0, wanted) }
            }
        }
    }
}

package struct TableHeaderElement: Element, ReadByContainer {}

package struct ColumnHeaderElement: Element {
    package let order: SortOrder?
    package let width: CGFloat?
    package let leastWidth: CGFloat?
}

/// A look for tables.
@MainActor @preconcurrency
public protocol TableStyle {}

/// Rows with lines between them.
public struct AutomaticTableStyle: TableStyle {
    /// Creates the style.
    public nonisolated init() {}
}

extension TableStyle where Self == AutomaticTableStyle {
    /// Rows with lines between them.
    public static var automatic: Self { Self() }
}

/// Rows with lines between them.
public struct InsetTableStyle: TableStyle {
    /// Creates the style.
    public nonisolated init() {}
}

extension TableStyle where Self == InsetTableStyle {
    /// Rows with lines between them.
    public static var inset: Self { Self() }
}

/// Rows with lines between them.
public struct BorderedTableStyle: TableStyle {
    /// Creates the style.
    public nonisolated init() {}
}

extension TableStyle where Self == BorderedTableStyle {
    /// Rows with lines between them.
    public static var bordered: Self { Self() }
}

extension View {
    /// Has no effect: tables have one look.
    public func tableStyle(_ style: some TableStyle) -> some View { self }
}
