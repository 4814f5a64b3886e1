import RootstockSupport

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Translates a key. `String(format:)` and its kin choose the plural forms of the result.
public func NSLocalizedString(
    _ key: String, tableName: String? = nil, bundle: Bundle = .main, value: String = "", comment: String
) -> String {
    if let translation = ResourceBundle(bundle).strings.translation(of: key, table: tableName) {
        return PluralFormats.format(standingFor: translation)
    }
    // A bundle that SwiftPM has made has a folder for each language, of which Foundation would always take English.
    let folders = ICU.localizations(among: bundle.localizations, for: CurrentLocale.languages).lazy
        .compactMap { bundle.path(forResource: $0, ofType: "lproj").flatMap(Bundle.init(path:)) }
    let texts = folders.map { $0.localizedString(forKey: key, value: nil, table: tableName) }
    return texts.first { $0 != key } ?? bundle.localizedString(forKey: key, value: value, table: tableName)
}

/// Lets a string with plural forms pass from `NSLocalizedString` to `String(format:)`, though a `String` holds one text.
package enum PluralFormats {
    /// By the text that was handed out for them.
    private static let translations = Guarded<[String: Translation]>([:])

    /// The string in its general form, which is a right format by itself.
    package static func format(standingFor translation: Translation) -> String {
        guard !translation.entry.plurals.isEmpty else { return translation.entry.format }
        let format = translation.parts(for: []).map { part in
            switch part {
            case .text(let text): text.replacing("%", with: "%%")
            case .argument(let index, let conversion): "%\(index + 1)$\(conversion)"
            case .plural: ""
            }
        }.joined()
        translations.withValue { $0[format] = translation }
        return format
    }

    /// The format that suits some arguments, and those that it uses, in its order. Any other format stays as it is.
    ///
    /// A form may leave its number out, and Foundation would then misread the arguments after that.
    static func choosingForms(in format: String, for arguments: [any CVarArg]) -> (String, [any CVarArg]) {
        guard let translation = translations.withValue({ $0.isEmpty ? nil : $0[format] }) else {
            return (format, arguments)
        }
        var (chosen, used) = ("", [any CVarArg]())
        for part in translation.parts(for: arguments.map { $0 is String ? nil : Double("\($0)") }) {
            if case .text(let text) = part { chosen += text.replacing("%", with: "%%") }
            guard case .argument(let index, let conversion) = part, arguments.indices.contains(index) else { continue }
            chosen += "%\(conversion)"
            used.append(arguments[index])
        }
        return (chosen, used)
    }
}
