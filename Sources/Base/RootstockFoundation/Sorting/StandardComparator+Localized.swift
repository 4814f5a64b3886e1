extension String.StandardComparator {
    /// Compares strings as the Finder does: case-blind, in the user's language, with `a2` before `a10`.
    public static let localizedStandard = localized(options: [
        .numeric, .caseInsensitive, .widthInsensitive, .forcedOrdering,
    ])

    /// Compares strings in the user's language.
    public static let localized = localized(options: [])

    /// Foundation's comparator has these fields on Linux too, but no initializer or decoder will set them.
    private struct Fields {
        let options: String.CompareOptions
        let isLocalized: Bool
        let order: SortOrder
    }

    private static func localized(options: String.CompareOptions) -> Self {
        // Should a later Foundation lay the type out differently, the tests of sorting fail here first.
        guard MemoryLayout<Self>.size == MemoryLayout<Fields>.size, _isPOD(Self.self) else { return .lexical }
        return unsafeBitCast(Fields(options: options, isLocalized: true, order: .forward), to: Self.self)
    }
}
