// These are variadic because Foundation's are. Only then does the type checker find the same readings of the body
// for both, and prefer ours for its constraint. With one input, `$0.count == optional` goes to Foundation's macro.

/// A predicate on a class, such as a model.
///
/// It accepts everything that Foundation's macro does, and any other Swift code too. Captured values are read once,
/// when the predicate is made.
///
/// ```swift
/// #Predicate<Person> { $0.age >= 18 && $0.name.localizedStandardContains(search) }
/// ```
@freestanding(expression)
public macro Predicate<each Input: AnyObject>(_ body: (repeat each Input) -> Bool) -> Predicate<repeat each Input> =
    #externalMacro(module: "RootstockMacros", type: "PredicateMacro")

/// An expression on a class, which a predicate can use through `evaluate(_:)`.
@freestanding(expression)
public macro Expression<each Input: AnyObject, Output>(_ body: (repeat each Input) -> Output) -> Expression<
    repeat each Input, Output
> =
    #externalMacro(module: "RootstockMacros", type: "ValueExpressionMacro")
