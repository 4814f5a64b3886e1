/// A localizable string: the key to look up, and the values that go in its gaps.
package struct Phrase: Hashable, Sendable {
    package struct Argument: Hashable, Sendable {
        package let text: String
        package let number: Double?
    }

    package private(set) var key = ""
    package private(set) var arguments: [Argument] = []
    private var format = ""

    private static let languages = CompiledStrings.preferredLanguages(in: ProcessInfo.processInfo.environment)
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
    package func template(
        table: String? = nil, key lookup: String? = nil, in strings: CompiledStrings = .main,
        languages: [String] = Phrase.languages
    ) -> String {
        let forms = strings.forms(for: lookup ?? key, table: table, preferring: languages)
        let category = [0: "zero", 1: "one"][arguments.lazy.compactMap(\.number).first ?? -1]
        let text = category.flatMap { forms?[$0] } ?? forms?["other"] ?? key
        let template = arguments.isEmpty ? text : markingArguments(in: text)
        return Inflection.apply(to: template) { argumentIndex(of: $0).map { arguments[$0] } }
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

    private func markingArguments(in format: String) -> String {
        var (result, rest, next) = (String.UnicodeScalarView(), format.unicodeScalars[...], 0)
        while let scalar = rest.popFirst() {
            guard scalar == "%", rest.first != "%" else {
                if scalar == "%" { rest.removeFirst() }
                result.append(scalar)
                continue
            }
            let flags = rest.prefix { "0123456789$.+-#'lhqz".unicodeScalars.contains($0) }
            let position = flags.contains("$") ? Int(String(flags.prefix { $0 != "$" })) : nil
            let index = position.map { $0 - 1 } ?? next
            rest = rest.dropFirst(flags.count + 1)
            next += 1
            guard arguments.indices.contains(index), let marker = Unicode.Scalar(Self.firstMarker + UInt32(index))
            else { continue }
            result.append(marker)
        }
        return String(result)
    }
}
