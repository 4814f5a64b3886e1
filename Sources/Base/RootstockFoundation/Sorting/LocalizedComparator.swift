/// Orders text as a `String.StandardComparator` is meant to. On Linux, that comparator itself ignores the language.
package struct LocalizedComparator: SortComparator {
    private let textOrder: TextOrder
    package var order: SortOrder

    package init(_ standard: String.StandardComparator) {
        textOrder = TextOrder(standard)
        order = standard.order
    }

    package func compare(_ lhs: String, _ rhs: String) -> ComparisonResult {
        order == .forward ? textOrder.compare(lhs, rhs) : textOrder.compare(rhs, lhs)
    }
}

extension TextOrder {
    init(_ comparator: String.StandardComparator) {
        self =
            switch String.StandardComparator(comparator, order: .forward) {
            case .lexical: .lexical
            case .localized: .localized
            default: .finder
            }
    }
}

extension KeyPathComparator {
    /// Sorts by a string.
    public init(
        _ keyPath: any KeyPath<Compared, String> & Sendable, comparator: String.StandardComparator,
        order: SortOrder
    ) {
        self.init(keyPath, comparator: LocalizedComparator(comparator), order: order)
    }

    /// Sorts by an optional string, with nil first.
    public init(
        _ keyPath: any KeyPath<Compared, String?> & Sendable, comparator: String.StandardComparator,
        order: SortOrder
    ) {
        self.init(keyPath, comparator: LocalizedComparator(comparator), order: order)
    }

    /// Sorts by a string in Finder order.
    public init(_ keyPath: any KeyPath<Compared, String> & Sendable, order: SortOrder = .forward) {
        self.init(keyPath, comparator: .localizedStandard, order: order)
    }

    /// Sorts by an optional string in Finder order, with nil first.
    public init(_ keyPath: any KeyPath<Compared, String?> & Sendable, order: SortOrder = .forward) {
        self.init(keyPath, comparator: .localizedStandard, order: order)
    }

    /// Sorts by a string, in the comparator's own direction.
    public init(_ keyPath: any KeyPath<Compared, String> & Sendable, comparator: String.StandardComparator) {
        self.init(keyPath, comparator: comparator, order: comparator.order)
    }

    /// Sorts by an optional string, in the comparator's own direction.
    public init(_ keyPath: any KeyPath<Compared, String?> & Sendable, comparator: String.StandardComparator) {
        self.init(keyPath, comparator: comparator, order: comparator.order)
    }
}

extension Sequence<String> {
    /// The strings in the order of a comparator.
    public func sorted(using comparator: String.StandardComparator) -> [String] {
        sorted(using: LocalizedComparator(comparator))
    }
}

extension [String] {
    /// Sorts the strings in the order of a comparator.
    public mutating func sort(using comparator: String.StandardComparator) { self = sorted(using: comparator) }
}
