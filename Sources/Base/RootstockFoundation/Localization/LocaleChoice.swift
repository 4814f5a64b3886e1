/// The languages, formats and time zone that a person has chosen somewhere. What they left open is empty or nil.
package struct LocaleChoice: Codable, Equatable, Sendable {
    /// Tags such as `pt-BR`, the best first.
    package private(set) var languages: [String] = []
    /// The tag whose formats count, if it is not the first language's.
    private var formats: String?
    package private(set) var timeZone: String?

    private static let languageLimit = 16

    /// Takes what a browser says, and leaves out what names no language or time zone.
    package init(languages: [String] = [], timeZone: String? = nil) {
        self.languages = languages.prefix(Self.languageLimit).compactMap(Self.tag)
        self.timeZone = timeZone.flatMap { TimeZone(identifier: $0) == nil ? nil : $0 }
    }

    /// Reads `TZ` and the variables that gettext reads. The locales `C` and `POSIX` choose nothing.
    ///
    /// Foundation may be waiting for its current locale, so nothing here asks for that.
    package init(environment: [String: String]) {
        let variables = environment.filter { !$0.value.isEmpty }
        formats = ["LC_ALL", "LC_MESSAGES", "LANG"].compactMap { variables[$0] }.first.flatMap(Self.tag)
        let listed = (variables["LANGUAGE"] ?? "").split(separator: ":").compactMap { Self.tag(String($0)) }
        languages = listed.isEmpty ? [formats].compactMap(\.self) : listed
        timeZone = variables["TZ"]
    }

    /// The name of the locale. It always has a region, without which there would be no currency.
    package var localeName: String {
        let tag = formats ?? languages.first ?? "en-US"
        var parts = Locale.Language.Components(identifier: tag)
        if parts.region == nil {
            parts.region = Locale.Language(identifier: Locale.Language(identifier: tag).maximalIdentifier).region
        }
        let language = [parts.languageCode?.identifier, parts.script?.identifier].compactMap(\.self)
        return language.joined(separator: "-") + (parts.region.map { "_\($0.identifier)" } ?? "")
    }

    /// This choice, with what it leaves open taken from another.
    package func completed(by other: Self) -> Self {
        var choice = languages.isEmpty ? other : self
        choice.timeZone = timeZone ?? other.timeZone
        return choice
    }

    /// Turns `pt_BR.UTF-8` into `pt-BR`, and `sr_RS@latin` into `sr-Latn-RS`.
    private static func tag(_ name: String) -> String? {
        var parts = name.prefix { $0 != "." && $0 != "@" }.split { $0 == "_" || $0 == "-" }
        let isWellFormed = parts.allSatisfy {
            $0.count <= 8 && $0.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
        }
        guard isWellFormed, parts.count <= 8, let language = parts.first, (2...3).contains(language.count) else {
            return nil
        }
        if name.hasSuffix("@latin") { parts.insert("Latn", at: 1) }
        return parts.joined(separator: "-")
    }
}
