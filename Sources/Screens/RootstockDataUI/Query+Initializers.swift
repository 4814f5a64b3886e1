import RootstockUI
import SwiftData

extension Query where Result == [Element] {
    /// Creates a query from a filter and sort descriptors.
    public init(
        filter: Predicate<Element>? = nil, sort: [SortDescriptor<Element>] = [],
        transaction: Transaction? = nil
    ) {
        self.init(FetchDescriptor(predicate: filter, sortBy: sort), transaction: transaction)
    }

    /// Creates a query that sorts by one property.
    public init<Value: Comparable>(
        filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value>,
        order: SortOrder = .forward,
        transaction: Transaction? = nil
    ) {
        self.init(
            filter: filter, sort: [SortDescriptor(sendable(keyPath), order: order)],
            transaction: transaction)
    }

    /// Creates a query that sorts by one optional property.
    public init<Value: Comparable>(
        filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value?>,
        order: SortOrder = .forward,
        transaction: Transaction? = nil
    ) {
        self.init(
            filter: filter, sort: [SortDescriptor(sendable(keyPath), order: order)],
            transaction: transaction)
    }

    /// Creates a query from a fetch descriptor.
    public init(_ descriptor: FetchDescriptor<Element>, animation: Animation) {
        self.init(descriptor, transaction: Transaction(animation: animation))
    }

    /// Creates a query from a filter and sort descriptors.
    public init(
        filter: Predicate<Element>? = nil, sort: [SortDescriptor<Element>] = [], animation: Animation
    ) {
        self.init(filter: filter, sort: sort, transaction: Transaction(animation: animation))
    }

    /// Creates a query that sorts by one property.
    public init<Value: Comparable>(
        filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value>,
        order: SortOrder = .forward,
        animation: Animation
    ) {
        self.init(
            filter: filter, sort: keyPath, order: order, transaction: Transaction(animation: animation))
    }

    /// Creates a query that sorts by one optional property.
    public init<Value: Comparable>(
        filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value?>,
        order: SortOrder = .forward,
        animation: Animation
    ) {
        self.init(
            filter: filter, sort: keyPath, order: order, transaction: Transaction(animation: animation))
    }
}

/// Apple's initializers take plain key paths. One that leads to a model's attribute captures nothing.
func sendable<Root, Value>(_ keyPath: KeyPath<Root, Value>) -> any KeyPath<Root, Value>
    & Sendable
{
    unsafeBitCast(keyPath, to: (any KeyPath<Root, Value> & Sendable).self)
}
