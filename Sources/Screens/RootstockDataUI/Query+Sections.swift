import RootstockUI
import SwiftData

/// A type that a `@Query` property may have. Not for direct use.
public protocol _QueryResults {
    associatedtype _Model: PersistentModel

    init(_models: [_Model], title: (_Model) -> String)
}

extension Array: _QueryResults where Element: PersistentModel {
    /// The element.
    public typealias _Model = Element

    /// Ignores the sections.
    public init(_models: [Element], title: (Element) -> String) { self = _models }
}

extension SectionedResults: _QueryResults where SectionTitle == String {
    /// Groups the models.
    public init(_models: [Element], title: (Element) -> String) { self.init(_models, title: title) }
}

/// A type of property that can title a section. Not for direct use.
public protocol _SectionTitle {
    var _title: String { get }
}

extension String: _SectionTitle {
    /// The string itself.
    public var _title: String { self }
}

extension String?: _SectionTitle {
    /// The string, or an empty one for nil.
    public var _title: String { self ?? "" }
}

extension Query where Result: _QueryResults, Result._Model == Element {
    /// Creates a query from a filter and sort descriptors, with sections.
    public init(
        filter: Predicate<Element>? = nil, sort: [SortDescriptor<Element>] = [], transaction: Transaction? = nil,
        animation: Animation? = nil, sectionBy: KeyPath<Element, some _SectionTitle>
    ) {
        self.init(
            FetchDescriptor(predicate: filter, sortBy: sort), transaction: transaction, animation: animation,
            sectionBy: sectionBy)
    }

    /// Creates a query that sorts by one property, with sections.
    public init<Value: Comparable>(
        filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value>, order: SortOrder = .forward,
        transaction: Transaction? = nil, animation: Animation? = nil, sectionBy: KeyPath<Element, some _SectionTitle>
    ) {
        self.init(
            filter: filter, sort: [SortDescriptor(sendable(keyPath), order: order)], transaction: transaction,
            animation: animation, sectionBy: sectionBy)
    }

    /// Creates a query that sorts by one optional property, with sections.
    public init<Value: Comparable>(
        filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value?>, order: SortOrder = .forward,
        transaction: Transaction? = nil, animation: Animation? = nil, sectionBy: KeyPath<Element, some _SectionTitle>
    ) {
        self.init(
            filter: filter, sort: [SortDescriptor(sendable(keyPath), order: order)], transaction: transaction,
            animation: animation, sectionBy: sectionBy)
    }
}

/// Fetches the models that a descriptor describes, in sections, and keeps them current.
@attached(accessor) @attached(peer, names: prefixed(`_`))
public macro Query<Element: PersistentModel, Title: _SectionTitle>(
    _ descriptor: FetchDescriptor<Element>, transaction: Transaction? = nil, animation: Animation? = nil,
    sectionBy: KeyPath<Element, Title>
) = #externalMacro(module: "RootstockMacros", type: "QueryMacro")

/// Fetches the models that match a filter, in order and in sections, and keeps them current.
@attached(accessor) @attached(peer, names: prefixed(`_`))
public macro Query<Element: PersistentModel, Title: _SectionTitle>(
    filter: Predicate<Element>? = nil, sort: [SortDescriptor<Element>] = [], transaction: Transaction? = nil,
    animation: Animation? = nil, sectionBy: KeyPath<Element, Title>
) = #externalMacro(module: "RootstockMacros", type: "QueryMacro")

/// Fetches models sorted by one property, in sections, and keeps them current.
@attached(accessor) @attached(peer, names: prefixed(`_`))
public macro Query<Value: Comparable, Element: PersistentModel, Title: _SectionTitle>(
    filter: Predicate<Element>? = nil, sort: KeyPath<Element, Value>, order: SortOrder = .forward,
    transaction: Transaction? = nil, animation: Animation? = nil, sectionBy: KeyPath<Element, Title>
) = #externalMacro(module: "RootstockMacros", type: "QueryMacro")

/// Fetches models sorted by one optional property, in sections, and keeps them current.
@attached(accessor) @attached(peer, names: prefixed(`_`))
public macro Query<Value: Comparable, Element: PersistentModel, Title: _SectionTitle>(
    filter: Predicate<Element>? = nil, sort: KeyPath<Element, Value?>, order: SortOrder = .forward,
    transaction: Transaction? = nil, animation: Animation? = nil, sectionBy: KeyPath<Element, Title>
) = #externalMacro(module: "RootstockMacros", type: "QueryMacro")
