import RootstockRuntime

extension String.StandardComparator {
    /// Compares strings as the Finder does: case-blind, in the user's language, with `a2` before `a10`.
    public static let localizedStandard = Self(localizedWith: [
        .numeric, .caseInsensitive, .widthInsensitive, .forcedOrdering,
    ])

    /// Compares strings in the user's language.
    public static let localized = Self(localizedWith: [])
}
