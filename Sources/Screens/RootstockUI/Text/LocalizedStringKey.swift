/// A string literal that is shown to people: it is translated, and `Text` reads its Markdown.
public struct LocalizedStringKey: Equatable, Sendable, ExpressibleByStringInterpolation {
    var phrase = Phrase()
    /// The arguments that are more than a string, by position.
    var texts: [Int: Text] = [:]

    /// The translated text, for places that show no styles.
    package var string: String { Text(self).string }

    /// Creates a key from a string.
    public init(_ value: String) { phrase = Phrase(value) }

    /// Creates a key from a literal.
    public init(stringLiteral value: String) { self.init(value) }

    /// Creates a key from a literal with interpolations.
    public init(stringInterpolation: StringInterpolation) { self = stringInterpolation.key }

    /// Collects the parts of a literal.
    public struct StringInterpolation: _PhraseInterpolation {
        fileprivate var key = LocalizedStringKey("")

        /// Starts an empty string.
        public init(literalCapacity: Int, interpolationCount: Int) {}

        /// Appends literal text.
        public mutating func appendLiteral(_ literal: String) { key.phrase.append(literal: literal) }

        /// Appends a formatted value.
        public mutating func _append(_ text: String, number: Double?, specifier: String) {
            key.phrase.append(text, number: number, specifier: specifier)
        }

        /// Appends a text, which keeps its style.
        public mutating func appendInterpolation(_ text: Text) {
            key.texts[key.phrase.arguments.count] = text
            key.phrase.append(text.string)
        }

        /// Appends a symbol or a picture.
        public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }

        /// Appends a string with attributes.
        @_disfavoredOverload
        public mutating func appendInterpolation(_ string: AttributedString) { appendInterpolation(Text(string)) }

        /// Appends a date.
        public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
            appendInterpolation(Text(date, style: style))
        }

        /// Appends a range of dates.
        public mutating func appendInterpolation(_ dates: ClosedRange<Date>) { appendInterpolation(Text(dates)) }
    }
}
