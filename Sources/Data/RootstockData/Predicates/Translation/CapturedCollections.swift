/// A collection whose `contains` looks for an equal element.
protocol ValueList {
    var values: [Any] { get }
}

extension ValueList where Self: Sequence {
    var values: [Any] { map { $0 } }
}

extension Array: ValueList {}
extension ArraySlice: ValueList {}
extension ContiguousArray: ValueList {}
extension Set: ValueList {}
extension Dictionary.Keys: ValueList {}

/// A range whose `contains` compares with its bounds.
protocol BoundedRange {
    /// Each bound, with the comparison that a contained value passes.
    var bounds: [(symbol: String, bound: Any)] { get }
}

extension Range: BoundedRange {
    var bounds: [(symbol: String, bound: Any)] { [(">=", lowerBound), ("<", upperBound)] }
}

extension ClosedRange: BoundedRange {
    var bounds: [(symbol: String, bound: Any)] { [(">=", lowerBound), ("<=", upperBound)] }
}

extension PartialRangeFrom: BoundedRange {
    var bounds: [(symbol: String, bound: Any)] { [(">=", lowerBound)] }
}

extension PartialRangeUpTo: BoundedRange {
    var bounds: [(symbol: String, bound: Any)] { [("<", upperBound)] }
}

extension PartialRangeThrough: BoundedRange {
    var bounds: [(symbol: String, bound: Any)] { [("<=", upperBound)] }
}

extension DateInterval: BoundedRange {
    var bounds: [(symbol: String, bound: Any)] { [(">=", start), ("<=", end)] }
}
