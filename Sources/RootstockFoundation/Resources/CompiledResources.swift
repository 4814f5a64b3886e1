/// The asset catalogs of an app, as `rootstock build` leaves them in its bundle.
package struct CompiledAssets: Codable, Equatable, Sendable {
    package struct Color: Codable, Equatable, Sendable {
        /// Red, green, blue and alpha in sRGB.
        package var light: [Double]?
        package var dark: [Double]?
        /// The `UIColor` that the colour stands for, if it has no components.
        package var systemName: String?

        package init() {}
    }

    package struct File: Codable, Equatable, Sendable {
        /// Relative to the bundle.
        package var path: String
        package var scale: Double
        package var isTemplate: Bool

        package init(path: String, scale: Double = 1, isTemplate: Bool = false) {
            self.path = path
            self.scale = scale
            self.isTemplate = isTemplate
        }
    }

    package static let fileName = "Assets.json"
    package static let main: Self = Bundle.main.compiled(fileName) ?? Self()

    package var colors: [String: Color] = [:]
    package var images: [String: File] = [:]
    package var data: [String: File] = [:]
    package var accentName = "AccentColor"

    package init() {}
}

/// The string tables of an app, as `rootstock build` leaves them in its bundle.
package struct CompiledStrings: Codable, Equatable, Sendable {
    /// Formats by plural category. A string without plural forms has only `other`.
    package typealias Forms = [String: String]

    package static let fileName = "Strings.json"
    package static let defaultTable = "Localizable"
    package static let main: Self = Bundle.main.compiled(fileName) ?? Self()

    package var sourceLanguage = "en"
    /// By language, table and key.
    package var languages: [String: [String: [String: Forms]]] = [:]

    package init() {}

    /// The forms of a string in the first of the languages that has it, or else in the source language.
    package func forms(for key: String, table: String?, preferring preferred: [String]) -> Forms? {
        for language in preferred + [sourceLanguage, "Base"] {
            if let forms = languages[language]?[table ?? Self.defaultTable]?[key] { return forms }
            // A key that the source language lacks is its own text.
            if language == sourceLanguage { return languages["Base"]?[table ?? Self.defaultTable]?[key] }
        }
        return nil
    }

    /// The person's languages as catalogs name them, from the variables that gettext reads.
    package static func preferredLanguages(in environment: [String: String]) -> [String] {
        let setting = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].compactMap { environment[$0] }.first { !$0.isEmpty }
        return (setting ?? "").split(separator: ":").flatMap { entry -> [String] in
            let tag = entry.prefix { $0 != "." && $0 != "@" }.replacing("_", with: "-")
            let language = String(tag.prefix { $0 != "-" })
            let script = ["zh-TW", "zh-HK"].contains(tag) ? "zh-Hant" : "zh-Hans"
            return [String(tag)] + (language == "zh" ? [script] : []) + [language]
        }
    }
}

extension Bundle {
    fileprivate func compiled<Contents: Decodable>(_ name: String) -> Contents? {
        guard let data = try? Data(contentsOf: bundleURL.appending(path: name)) else { return nil }
        do {
            return try JSONDecoder().decode(Contents.self, from: data)
        } catch {
            warn("\(name) in \(bundlePath) is damaged. Build the app again.")
            return nil
        }
    }
}
