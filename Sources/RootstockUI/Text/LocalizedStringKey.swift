/// A string literal that is shown to people. Interpolated numbers are formatted for the locale.
public struct LocalizedStringKey: Equatable, Sendable, ExpressibleByStringInterpolation {
    let string: String

    /// Creates a key from a string.
    public init(_ value: String) { string = value }

    /// Creates a key from a literal.
    public init(stringLiteral value: String) { string = value }

    /// Creates a key from a literal with interpolations.
    public init(stringInterpolation: StringInterpolation) { string = stringInterpolation.string }

    /// Collects the parts of a literal.
    public struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var string = ""

        /// Starts an empty string.
        public init(literalCapacity: Int, interpolationCount: Int) { string.reserveCapacity(literalCapacity) }

        /// Appends literal text.
        public mutating func appendLiteral(_ literal: String) { string += literal }

        /// Appends a string.
        public mutating func appendInterpolation(_ string: String) { self.string += string }

        /// Appends an integer, with its digits grouped.
        public mutating func appendInterpolation(_ value: some BinaryInteger) { string += value.formatted() }

        /// Appends a number with six decimals, as `%lf` does.
        public mutating func appendInterpolation(_ value: some BinaryFloatingPoint) {
            string += Double(value).formatted(.number.precision(.fractionLength(6)))
        }

        /// Appends a number in a `printf` format.
        public mutating func appendInterpolation(_ value: some CVarArg, specifier: String) {
            string += String(format: specifier, value)
        }

        /// Appends a formatted value.
        public mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
        where F.FormatOutput == String {
            string += format.format(input)
        }

        /// Appends a value as a formatter writes it.
        public mutating func appendInterpolation(_ subject: Any, formatter: Formatter) {
            string += formatter.string(for: subject) ?? ""
        }

        /// Appends the description of any other value.
        @_disfavoredOverload
        public mutating func appendInterpolation<T>(_ value: T) { string += String(describing: value) }
    }
}
