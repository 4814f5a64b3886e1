/// The interpolations that every kind of localizable literal accepts.
public protocol _PhraseInterpolation: StringInterpolationProtocol where StringLiteralType == String {
    /// Adds a formatted value, and what stands for it in the key.
    mutating func _append(_ text: String, number: Double?, specifier: String)
}

extension _PhraseInterpolation {
    /// Appends a string.
    public mutating func appendInterpolation(_ string: String) { _append(string, number: nil, specifier: "%@") }

    /// Appends a localized string.
    @_disfavoredOverload
    public mutating func appendInterpolation(_ resource: LocalizedStringResource) {
        appendInterpolation(String(localized: resource))
    }

    /// Appends an integer, with its digits grouped.
    public mutating func appendInterpolation<Value: BinaryInteger>(_ value: Value) {
        let specifier = "%" + (value.bitWidth > 32 ? "ll" : "") + (Value.isSigned ? "d" : "u")
        _append(value.formatted(), number: Double(value), specifier: specifier)
    }

    /// Appends a number with six decimals, as `%lf` does.
    public mutating func appendInterpolation(_ value: some BinaryFloatingPoint) {
        let number = Double(value)
        _append(number.formatted(.number.precision(.fractionLength(6))), number: number, specifier: "%lf")
    }

    /// Appends a number in a `printf` format, with the person's separators.
    public mutating func appendInterpolation(_ value: some CVarArg, specifier: String) {
        _append(String(format: specifier, locale: .current, value), number: Double("\(value)"), specifier: specifier)
    }

    /// Appends a formatted value.
    public mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
    where F.FormatOutput == String {
        _append(
            format.format(input), number: (input as? Int).map(Double.init) ?? input as? Double,
            specifier: "%@")
    }

    /// Appends a value as a formatter writes it.
    public mutating func appendInterpolation(_ subject: Any, formatter: Formatter?) {
        appendInterpolation(formatter.map { $0.string(for: subject) ?? "" } ?? String(describing: subject))
    }

    /// Appends the description of any other value.
    @_disfavoredOverload
    public mutating func appendInterpolation<T>(_ value: T) { appendInterpolation(String(describing: value)) }

    /// Appends the description of a value, or a default if there is none.
    public mutating func appendInterpolation<T>(_ value: T?, default fallback: @autoclosure () -> String) {
        appendInterpolation(value.map(String.init(describing:)) ?? fallback())
    }
}
