import Foundation

extension String.StandardComparator {
    /// Foundation's comparator has these fields on Linux too, but no initializer or decoder will set them.
    struct Fields {
        let options: String.CompareOptions
        let isLocalized: Bool
        let order: SortOrder

        var comparator: String.StandardComparator { unsafeBitCast(self, to: String.StandardComparator.self) }
    }

    /// A comparator for the user's language.
    package init(localizedWith options: String.CompareOptions) {
        Reliance.verifyAll()
        self = Fields(options: options, isLocalized: true, order: .forward).comparator
    }
}
