/// A size of text that people can choose.
public enum DynamicTypeSize: Hashable, Comparable, CaseIterable, Sendable {
    case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
    case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

    /// Whether this is one of the five largest sizes.
    public var isAccessibilitySize: Bool { self >= .accessibility1 }

    var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }

}

/// ``DynamicTypeSize`` under its older name.
public enum ContentSizeCategory: Hashable, Comparable, CaseIterable, Sendable {
    case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
    case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
    case accessibilityExtraExtraExtraLarge

    /// Whether this is one of the five largest sizes.
    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }
}

extension View {
    /// Sets the size that views read from the environment.
    public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { environment(\.dynamicTypeSize, size) }

    /// Keeps the size that views read from the environment within a range.
    public func dynamicTypeSize(_ range: some RangeExpression<DynamicTypeSize>) -> some View {
        transformEnvironment(\.dynamicTypeSize) { size in
            let allowed = DynamicTypeSize.allCases.filter(range.contains)
            size = allowed.first { $0 >= size } ?? allowed.last ?? size
        }
    }
}
