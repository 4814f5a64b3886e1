import RootstockFoundation

extension CompiledStrings {
    static func canRead(_ file: URL) -> Bool { ["xcstrings", "strings", "stringsdict"].contains(file.pathExtension) }

    /// Adds a string catalog, or a table in an `.lproj` folder.
    mutating func add(_ file: URL) throws {
        let table = file.deletingPathExtension().lastPathComponent
        func add(_ forms: Forms, for key: String, language: String) {
            guard !forms.isEmpty else { return }
            languages[language, default: [:]][table, default: [:]][key, default: [:]].merge(forms) { old, new in
                file.pathExtension == "strings" ? old : new
            }
        }
        if file.pathExtension == "xcstrings" {
            let catalog = try Document(json: file)
            guard let source = catalog["sourceLanguage"].string, catalog["strings"].value is [String: Any] else {
                throw CommandError("\(file.shown) is not a string catalog: it lacks \"sourceLanguage\" or \"strings\".")
            }
            sourceLanguage = source
            for (key, entry) in catalog["strings"].entries {
                for (language, text) in entry["localizations"].entries {
                    add(Self.forms(of: text), for: key, language: language)
                }
            }
            return
        }
        let folder = file.deletingLastPathComponent()
        let language = folder.pathExtension == "lproj" ? folder.deletingPathExtension().lastPathComponent : "Base"
        for (key, entry) in try Document(propertyList: file).entries {
            add(entry.string.map { ["other": $0] } ?? Self.forms(ofDictionary: entry), for: key, language: language)
        }
    }

    private static func forms(of text: Document) -> Forms {
        let devices = text["variations"]["device"]
        if let device = [devices["iphone"], devices["other"]].first(where: { $0.value != nil }) {
            return forms(of: device)
        }
        guard let format = text["stringUnit"]["value"].string else {
            return Dictionary(uniqueKeysWithValues: text["variations"]["plural"].entries).compactMapValues {
                forms(of: $0)["other"]
            }
        }
        let parts = text["substitutions"].entries.map { name, part in
            let argument = "%\(part["argNum"].string ?? "1")$\(part["formatSpecifier"].string ?? "@")"
            return (name, forms(of: part).mapValues { $0.replacing("%arg", with: argument) })
        }
        return format.isEmpty ? [:] : substituting(parts, in: format)
    }

    private static func forms(ofDictionary entry: Document) -> Forms {
        let parts = entry.entries.filter { $0.value["other"].string != nil }.map { name, part in
            (
                name,
                Dictionary(uniqueKeysWithValues: part.entries.filter { !$0.key.hasPrefix("NS") }).compactMapValues(
                    \.string)
            )
        }
        return entry["NSStringLocalizedFormatKey"].string.map { substituting(parts, in: $0) } ?? [:]
    }

    /// Only a string with one plural part varies; with several, each takes its general form.
    private static func substituting(_ parts: [(name: String, forms: Forms)], in format: String) -> Forms {
        let categories = parts.count == 1 ? Array(parts[0].forms.keys) : ["other"]
        return Dictionary(
            uniqueKeysWithValues: categories.map { category in
                let text = format.replacing(/%(?:\d+\$)?#@(\w+)@/) { match in
                    parts.first { $0.name == match.1 }?.forms[category] ?? ""
                }
                return (category, text)
            })
    }
}
