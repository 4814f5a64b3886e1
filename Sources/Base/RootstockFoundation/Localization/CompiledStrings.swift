import RootstockSupport

/// The string tables of an app, as `rootstock build` leaves them in its bundle.
package struct CompiledStrings: Codable, Equatable, Sendable {
    /// One string in one language.
    package struct Entry: Codable, Equatable, Sendable {
        package var format: String
        /// By the names that the format, or the form of another plural, gives as `%#@name@`.
        package var plurals: [String: Plural]

        package init(_ format: String, plurals: [String: Plural] = [:]) {
            self.format = format
            self.plurals = plurals
        }
    }

    /// A part of a string that varies with a number.
    package struct Plural: Codable, Equatable, Sendable {
        /// Formats by plural category.
        package var forms: [String: String]
        /// Which argument is the number, counted from zero, if not the one at the plural's own position.
        package var argument: Int?
        /// Whether the forms are the whole string, and so count their arguments from the first.
        package var isWhole: Bool

        package init(forms: [String: String], argument: Int? = nil, isWhole: Bool = false) {
            self.forms = forms
            self.argument = argument
            self.isWhole = isWhole
        }
    }

    package static let fileName = "Strings.json"
    package static let defaultTable = "Localizable"
    /// Every `Text` asks, so the answers are kept, by the person's languages and the app's.
    private static let matches = Guarded<[[[String]]: [String]]>([:])

    package var sourceLanguage = "en"
    /// By language, table and key.
    package var languages: [String: [String: [String: Entry]]] = [:]

    package init() {}

    /// The languages that the app has, whether or not its source language has a table.
    package var localizations: [String] { Set(languages.keys).union([sourceLanguage]).subtracting(["Base"]).sorted() }

    /// The language that the app shows itself in.
    package var currentLanguage: String { localizations(for: CurrentLocale.languages).first ?? sourceLanguage }

    /// A string in the language that suits best, or else in the source language. A key that has neither is its own text.
    package func translation(of key: String, table: String?, preferring preferred: [String]? = nil) -> Translation? {
        guard !languages.isEmpty else { return nil }
        for language in localizations(for: preferred ?? CurrentLocale.languages) + [sourceLanguage, "Base"] {
            guard let entry = languages[language]?[table ?? Self.defaultTable]?[key] else { continue }
            return Translation(entry: entry, language: language == "Base" ? sourceLanguage : language)
        }
        return nil
    }

    /// Whether any language has a string.
    package func has(_ key: String, table: String?) -> Bool {
        languages.values.contains { $0[table ?? Self.defaultTable]?[key] != nil }
    }

    private func localizations(for preferred: [String]) -> [String] {
        let question = [preferred, Array(languages.keys), [sourceLanguage]]
        return Self.matches.withValue { matches in
            if let known = matches[question] { return known }
            let answer = ICU.localizations(among: localizations, for: preferred)
            matches[question] = answer
            return answer
        }
    }
}

/// A string, and the language whose rules choose among its forms.
package struct Translation: Sendable {
    /// A table may make plurals refer to each other in a circle.
    private static let depthLimit = 4

    let entry: CompiledStrings.Entry
    let language: String

    /// The text and the arguments, with each plural in the form that its number asks for.
    /// - Parameter numbers: For each argument, its value if it is a number.
    func parts(for numbers: [Double?]) -> [FormatPart] { parts(of: entry.format, first: 0, numbers: numbers, depth: 0) }

    private func parts(of format: String, first: Int, numbers: [Double?], depth: Int) -> [FormatPart] {
        FormatPart.all(in: format, first: first).flatMap { part -> [FormatPart] in
            guard case .plural(let position, let name) = part else { return [part] }
            guard let plural = entry.plurals[name], depth < Self.depthLimit else { return [] }
            let index = plural.argument ?? (plural.isWhole ? numbers.firstIndex { $0 != nil } : nil) ?? position
            let number = numbers.indices.contains(index) ? numbers[index] : nil
            // Apple's catalogs allow a form for zero in every language.
            let zero = number == 0 ? plural.forms["zero"] : nil
            let category = number.flatMap { ICU.pluralCategory(of: $0, in: language) }
            let form = zero ?? category.flatMap { plural.forms[$0] } ?? plural.forms["other"] ?? ""
            return parts(of: form, first: plural.isWhole ? 0 : index, numbers: numbers, depth: depth + 1)
        }
    }
}
