import Foundation

extension Text {
    /// Makes one part of a text again for another locale. A sum of texts lists them, so that it never nests deeply.
    struct Recipe: @unchecked Sendable {
        // This is unchecked because it may hold a format style and its input, which it only reads.
        let make: (Locale) -> Text
        /// What has been applied to the part since it was made.
        var style = TextAppearance()

        init(_ make: @escaping (Locale) -> Text) { self.make = make }
    }

    /// Its recipes, or one that keeps the text as it is.
    var parts: [Recipe] { recipes.isEmpty ? [Recipe { _ in self }] : recipes }

    /// The text in the locale that an ancestor has set, or as it is if none has.
    func localized(for locale: Locale?) -> Text {
        guard let locale, !recipes.isEmpty else { return self }
        return Text(recipes, in: locale)
    }

    init(_ recipes: [Recipe], in locale: Locale) {
        self.init(runs: recipes.flatMap { $0.make(locale).styled($0.style).runs })
    }
}

/// Reads the locale as `@Environment` would, but keeps a text sendable and small.
struct AmbientLocale: GraphProperty, @unchecked Sendable {
    // Only the copy whose body runs has a scope, and it is read on the main actor.
    private var scope: EnvironmentScope?

    var value: Locale? { EnvironmentValues(scope: scope).chosenLocale }

    mutating func attach(storage: inout AnyObject?, scope: EnvironmentScope?) { self.scope = scope }
}

/// Shows something that is made of a text, in the locale of the environment.
struct Localized<Content: View>: View {
    @Environment(\.chosenLocale) private var locale
    let text: Text
    let content: (Text) -> Content

    var body: Content { content(text.localized(for: locale)) }
}
