import RootstockFoundation

extension CompiledStrings {
    static func canRead(_ file: URL) -> Bool { ["xcstrings", "strings", "stringsdict"].contains(file.pathExtension) }

    /// Adds a string catalog, or a table in an `.lproj` folder.
    mutating func add(_ file: URL) throws {
        let table = file.deletingPathExtension().lastPathComponent
        func add(_ entry: Entry?, for key: String, language: String) {
            // A `.stringsdict` comes before the `.strings` of its table.
            guard let entry, file.pathExtension != "strings" || languages[language]?[table]?[key] == nil else { return }
            languages[language, default: [:]][table, default: [:]][key] = entry
        }
        if file.pathExtension == "xcstrings" {
            let catalog = try Document(json: file)
            guard let source = catalog["sourceLanguage"].string, catalog["strings"].value is [String: Any] else {
                throw CommandError("\(file.shown) is not a string catalog: it lacks \"sourceLanguage\" or \"strings\".")
            }
            sourceLanguage = source
            for (key, entry) in catalog["strings"].entries {
                for (language, text) in entry["localizations"].entries {
                    add(Entry(catalog: text, key: key), for: key, language: language)
                }
            }
            return
        }
        let folder = file.deletingLastPathComponent()
        let language = folder.pathExtension == "lproj" ? folder.deletingPathExtension().lastPathComponent : "Base"
        for (key, entry) in try Document(propertyList: file).entries {
            add(entry.string.map { Entry($0) } ?? Entry(dictionary: entry), for: key, language: language)
        }
    }
}

extension CompiledStrings.Entry {
    /// The name of the plural of a string that varies as a whole.
    private static let wholeName = "*"

    /// Reads one localization of a string in a catalog.
    fileprivate init?(catalog localization: Document, key: String) {
        let text = localization.forDevice
        var plurals: [String: CompiledStrings.Plural] = [:]
        for (name, part) in localization["substitutions"].entries + text["substitutions"].entries {
            let position = part["argNum"].string.flatMap { Int32($0) }.map(Int.init)
            let specifier = "%\(position.map { "\($0)$" } ?? "")\(part["formatSpecifier"].string ?? "@")"
            plurals[name] = CompiledStrings.Plural(
                forms: part.pluralForms.mapValues { $0.replacing("%arg", with: specifier) },
                argument: position.map { $0 - 1 })
        }
        if let format = text["stringUnit"]["value"].string {
            if format.isEmpty { return nil }
            self.init(format, plurals: plurals)
            return
        }
        let forms = text.pluralForms
        guard !forms.isEmpty else { return nil }
        let numbers = [key, forms["other"] ?? ""].lazy.compactMap {
            FormatPart.all(in: $0).compactMap(\.numberIndex).min()
        }
        plurals[Self.wholeName] = CompiledStrings.Plural(forms: forms, argument: numbers.first, isWhole: true)
        self.init("%#@\(Self.wholeName)@", plurals: plurals)
    }

    /// Reads an entry of a `.stringsdict`.
    fileprivate init?(dictionary entry: Document) {
        guard let format = entry["NSStringLocalizedFormatKey"].string else { return nil }
        self.init(format)
        for (name, part) in entry.entries where part["other"].string != nil {
            let forms = Dictionary(uniqueKeysWithValues: part.entries.filter { !$0.key.hasPrefix("NS") })
            plurals[name] = CompiledStrings.Plural(forms: forms.compactMapValues(\.string))
        }
    }
}

extension Document {
    /// The iPhone's variation of a catalog's text, if it varies by device.
    fileprivate var forDevice: Document {
        let devices = self["variations"]["device"]
        return [devices["iphone"], devices["other"]].first { $0.value != nil } ?? self
    }

    /// Those that have been translated, by plural category.
    fileprivate var pluralForms: [String: String] {
        Dictionary(uniqueKeysWithValues: forDevice["variations"]["plural"].entries)
            .compactMapValues { $0.forDevice["stringUnit"]["value"].string }.filter { !$0.value.isEmpty }
    }
}
