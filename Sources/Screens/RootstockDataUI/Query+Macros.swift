import RootstockUI
import SwiftData

/// Fetches all models of the property's type, and keeps them current.
@attached(accessor) @attached(peer, names: prefixed(`_`))
public macro Query() = #externalMacro(module: "RootstockMacros", type: "QueryMacro")

/// Fetches all models of the property's type, and keeps them current.
@attached(accessor) @attached(peer, names: prefixed(`_`))
public macro Query(animation: Animation) =
    #externalMacro(module: "RootstockMacros", type: "QueryMacro")

/// Fetches all models of the property's type, and keeps them current.
@attached(accessor) @attached(peer, names: prefixed(`_`))
public macro Query(transaction: Transaction) =
    #externalMacro(module: "RootstockMacros", type: "QueryMacro")

/// Fetches the models that a descriptor describes, and keeps them current.
@attached(accessor) @attached(peer, names: prefixed(`_`))
public macro Query<Element: PersistentModel>(
    _ descriptor: FetchDescriptor<Element>, transaction: Transaction? = nil
) =
    #externalMacro(module: "RootstockMacros", type: "QueryMacro")

/// Fetches the models that a descriptor describes, and keeps them current.
@attached(accessor) @attached(peer, names: prefixed(`_`))
public macro Query<Element: PersistentModel>(
    _ descriptor: FetchDescriptor<Element>, animation: Animation
) =
    #externalMacro(module: "RootstockMacros", type: "QueryMacro")

/// Fetches the models that match a filter, in order, and keeps them current.
@attached(accessor) @attached(peer, names: prefixed(`_`))
public macro Query<Element: PersistentModel>(
    filter: Predicate<Element>? = nil, sort: [SortDescriptor<Element>] = [],
    transaction: Transaction? = nil
) = #externalMacro(module: "RootstockMacros", type: "QueryMacro")

/// Fetches the models that match a filter, in order, and keeps them current.
@attached(accessor) @attached(peer, names: prefixed(`_`))
public macro Query<Element: PersistentModel>(
    filter: Predicate<Element>? = nil, sort: [SortDescriptor<Element>] = [], animation: Animation
) = #externalMacro(module: "RootstockMacros", type: "QueryMacro")

/// Fetches models sorted by one property, and keeps them current.
@attached(accessor) @attached(peer, names: prefixed(`_`))
public macro Query<Value: Comparable, Element: PersistentModel>(
    filter: Predicate<Element>? = nil, sort: KeyPath<Element, Value>, order: SortOrder = .forward,
    transaction: Transaction? = nil
) = #externalMacro(module: "RootstockMacros", type: "QueryMacro")

/// Fetches models sorted by one property, and keeps them current.
@attached(accessor) @attached(peer, names: prefixed(`_`))
public macro Query<Value: Comparable, Element: PersistentModel>(
    filter: Predicate<Element>? = nil, sort: KeyPath<Element, Value>, order: SortOrder = .forward,
    animation: Animation
) = #externalMacro(module: "RootstockMacros", type: "QueryMacro")

/// Fetches models sorted by one optional property, and keeps them current.
@attached(accessor) @attached(peer, names: prefixed(`_`))
public macro Query<Value: Comparable, Element: PersistentModel>(
    filter: Predicate<Element>? = nil, sort: KeyPath<Element, Value?>, order: SortOrder = .forward,
    transaction: Transaction? = nil
) = #externalMacro(module: "RootstockMacros", type: "QueryMacro")

/// Fetches models sorted by one optional property, and keeps them current.
@attached(accessor) @attached(peer, names: prefixed(`_`))
public macro Query<Value: Comparable, Element: PersistentModel>(
    filter: Predicate<Element>? = nil, sort: KeyPath<Element, Value?>, order: SortOrder = .forward,
    animation: Animation
) = #externalMacro(module: "RootstockMacros", type: "QueryMacro")
