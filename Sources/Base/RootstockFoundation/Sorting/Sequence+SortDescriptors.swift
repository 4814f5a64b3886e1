extension SortDescriptor {
    /// How the descriptor orders text, or nil if it does not sort by a string.
    ///
    /// One made in a file that imports only Foundation has no comparator, and means Finder order all the same.
    package var textOrder: TextOrder? {
        guard let keyPath, keyPath is KeyPath<Compared, String> || keyPath is KeyPath<Compared, String?> else {
            return nil
        }
        return stringComparator.map(TextOrder.init) ?? .finder
    }

    /// The comparison that a fetch makes: nil first, NaN last, and text in ``textOrder``.
    package var comparison: (Compared, Compared) -> ComparisonResult {
        guard let keyPath else { return compare }
        func by<Value>(_ compare: @escaping (Value, Value) -> ComparisonResult) -> (Compared, Compared) ->
            ComparisonResult
        {
            let (plain, optional) = (keyPath as? KeyPath<Compared, Value>, keyPath as? KeyPath<Compared, Value?>)
            func value(of element: Compared) -> Value? {
                plain.map { element[keyPath: $0] } ?? optional.flatMap { element[keyPath: $0] }
            }
            return { [order] first, second in
                let (left, right) = (
                    value(of: order == .forward ? first : second), value(of: order == .forward ? second : first)
                )
                guard let left, let right else { return ComparisonResult(left == nil ? 0 : 1, right == nil ? 0 : 1) }
                return compare(left, right)
            }
        }
        func open<Value: Comparable>(_ type: Value.Type) -> (Compared, Compared) -> ComparisonResult {
            by { (left: Value, right: Value) in
                // NaN is unordered, which would make the result depend on the algorithm.
                left == left && right == right
                    ? ComparisonResult(left, right) : ComparisonResult(left == left ? 0 : 1, right == right ? 0 : 1)
            }
        }
        if let textOrder { return by { (left: String, right: String) in textOrder.compare(left, right) } }
        let type = Swift.type(of: keyPath).valueType
        guard let comparable = (wrappedType(of: type) ?? type) as? any Comparable.Type else { return compare }
        return open(comparable)
    }
}

// Foundation's own versions on Linux ignore the language, so they would disagree with a fetch.
extension Sequence {
    /// The elements in the order of the descriptors. Elements that tie keep their order.
    public func sorted(using descriptors: [SortDescriptor<Element>]) -> [Element] {
        let comparisons = descriptors.map(\.comparison)
        return sorted { left, right in
            for compare in comparisons {
                let result = compare(left, right)
                if result != .orderedSame { return result == .orderedAscending }
            }
            return false
        }
    }

    /// The elements in the order of the descriptor. Elements that tie keep their order.
    public func sorted(using descriptor: SortDescriptor<Element>) -> [Element] {
        sorted(using: [descriptor])
    }
}

extension Array {
    /// Sorts the elements in the order of the descriptors. Elements that tie keep their order.
    public mutating func sort(using descriptors: [SortDescriptor<Element>]) {
        self = sorted(using: descriptors)
    }

    /// Sorts the elements in the order of the descriptor. Elements that tie keep their order.
    public mutating func sort(using descriptor: SortDescriptor<Element>) {
        self = sorted(using: descriptor)
    }
}

extension ComparisonResult {
    package init<Value: Comparable>(_ left: Value, _ right: Value) {
        self = left < right ? .orderedAscending : right < left ? .orderedDescending : .orderedSame
    }
}
