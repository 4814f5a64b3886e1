/// A localizable string: the key to look up, and the values that go in its gaps.
package struct Phrase: Hashable, Sendable {
    package struct Argument: Hashable, Sendable {
        package let text: String
        package let number: Double?
    }

    package private(set) var key = ""
    package private(set) var arguments: [Argument] = []
    private var format = ""

    /// Private-use characters from here on stand for the arguments, so that markup is never read in those.
    private static let firstMarker: UInt32 = 0x10_F000

    package init(_ literal: String = "") { append(literal: literal) }

    package mutating func append(literal: String) {
        format += literal.utf8.contains(UInt8(ascii: "%")) ? literal.replacing("%", with: "%%") : literal
        key = arguments.isEmpty ? key + literal : format
    }

    package mutating func append(_ text: String, number: Double? = nil, specifier: String = "%@") {
        arguments.append(Argument(text: text, number: number))
        format += specifier
        key = format
    }

    /// The translated text, with a marker for each argument.
    /// - Parameter languages: Those to prefer, if not the person's.
    package func template(
        table: String? = nil, key lookup: String? = nil, in strings: CompiledStrings,
        languages: [String]? = nil
    ) -> String {
        let translation = strings.translation(of: lookup ?? key, table: table, preferring: languages)
        let template =
            if arguments.isEmpty, translation?.entry.plurals.isEmpty != false {
                translation?.entry.format ?? key
            } else {
                marking(translation?.parts(for: arguments.map(\.number)) ?? FormatPart.all(in: key))
            }
        return Inflection.apply(to: template, in: translation?.language ?? strings.sourceLanguage) {
            argumentIndex(of: $0).map { arguments[$0] }
        }
    }

    /// The argument that a character of a template stands for.
    package func argumentIndex(of scalar: Unicode.Scalar) -> Int? {
        let index = Int(scalar.value) - Int(Self.firstMarker)
        return arguments.indices.contains(index) ? index : nil
    }

    /// Puts the arguments in a template, or in a part of one.
    package func filling(_ template: String) -> String {
        guard !arguments.isEmpty else { return template }
        var text = ""
        for scalar in template.unicodeScalars {
            if let index = argumentIndex(of: scalar) {
                text += arguments[index].text
            } else {
                text.unicodeScalars.append(scalar)
            }
        }
        return text
    }

    private func marking(_ parts: [FormatPart]) -> String {
        var template = ""
        for part in parts {
            if case .text(let text) = part { template += text }
            guard case .argument(let index, _) = part, arguments.indices.contains(index),
                let marker = Unicode.Scalar(Self.firstMarker + UInt32(index))
            else { continue }
            template.unicodeScalars.append(marker)
        }
        return template
    }
}
