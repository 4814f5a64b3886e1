extension SortDescriptor {
    /// How the descriptor orders text, or nil if it does not sort by a string.
    ///
    /// One made in a file that imports only Foundation has no comparator, and means Finder order all the same.
    package var textOrder: TextOrder? {
        guard let keyPath, keyPath is KeyPath<Compared, String> || keyPath is KeyPath<Compared, String?> else {
            return nil
        }
        return switch stringComparator {
        case .lexical: .lexical
        case .localized: .localized
        default: .finder
        }
    }

    /// Compares elements by their positions. It reads each element's value once.
    fileprivate func comparison(of elements: [Compared]) -> (Int, Int) -> ComparisonResult {
        guard let keyPath else { return { compare(elements[$0], elements[$1]) } }
        func by<Value>(_ values: [Value?], _ compare: @escaping (Value, Value) -> ComparisonResult)
            -> (Int, Int) -> ComparisonResult
        {
            { [order] in
                let (left, right) = order == .forward ? (values[$0], values[$1]) : (values[$1], values[$0])
                guard let left, let right else { return ComparisonResult(left == nil ? 0 : 1, right == nil ? 0 : 1) }
                return compare(left, right)
            }
        }
        func open<Value: Comparable>(_ type: Value.Type) -> (Int, Int) -> ComparisonResult {
            // NaN is unordered, which would make the result depend on the algorithm. It sorts with nil.
            by(elements.map { ($0[keyPath: keyPath] as? Value).flatMap { $0 == $0 ? $0 : nil } }) {
                ComparisonResult($0, $1)
            }
        }
        if let textOrder { return by(elements.map { $0[keyPath: keyPath] as? String }, textOrder.compare) }
        let type = Swift.type(of: keyPath).valueType
        guard let comparable = (wrappedType(of: type) ?? type) as? any Comparable.Type else {
            return { compare(elements[$0], elements[$1]) }
        }
        return open(comparable)
    }
}

// Foundation's own versions on Linux ignore the language, so they would disagree with a fetch.
extension Sequence {
    /// The elements in the order of the descriptors. Elements that tie keep their order.
    public func sorted(using descriptors: [SortDescriptor<Element>]) -> [Element] {
        let elements = Array(self)
        let comparisons = descriptors.map { $0.comparison(of: elements) }
        let positions = elements.indices.sorted { left, right in
            for compare in comparisons {
                let result = compare(left, right)
                if result != .orderedSame { return result == .orderedAscending }
            }
            return left < right
        }
        return positions.map { elements[$0] }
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
