import Foundation

extension Text {
    /// Makes a text again for another locale.
    final class Recipe: @unchecked Sendable {
        // This is unchecked because it holds a format style and its input, which it only reads.
        let make: (Locale) -> Text

        init(_ make: @escaping (Locale) -> Text) { self.make = make }

    }

    /// The text in the locale that an ancestor has set, or as it is if none has.
    func localized(for locale: Locale?) -> Text {
        guard let locale, let recipe else { return self }
        return recipe.make(locale)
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
