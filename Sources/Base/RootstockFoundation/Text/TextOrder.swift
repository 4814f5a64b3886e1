/// One of the orders of `String.StandardComparator`, with the results of Foundation's calls at a fraction of the cost.
package enum TextOrder: Sendable, CaseIterable {
    /// Swift's `<`.
    case lexical
    /// `localizedCompare`.
    case localized
    /// `localizedStandardCompare`.
    case finder

    package func compare(_ left: String, _ right: String) -> ComparisonResult {
        UTF8Text.with(left, right) { compare($0, $1) }
    }

    package func compare(_ left: UTF8Text, _ right: UTF8Text) -> ComparisonResult {
        if self == .lexical { return left.compare(right) }
        if let result = LetterRanks.current.compare(left, right, numbersByValue: self == .finder) { return result }
        if left.hasSameBytes(as: right) { return .orderedSame }
        return self == .finder
            ? left.string.localizedStandardCompare(right.string) : left.string.localizedCompare(right.string)
    }
}
