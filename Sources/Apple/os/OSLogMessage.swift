/// A log message, whose interpolated values are computed only if it is written.
public struct OSLogMessage: ExpressibleByStringInterpolation {
    private let parts: [OSLogInterpolation.Part]

    /// Creates a message without values.
    public init(stringLiteral value: String) {
        parts = [(.public, { value })]
    }

    /// Creates a message with values.
    public init(stringInterpolation: OSLogInterpolation) {
        parts = stringInterpolation.parts
    }

    func text(showing disclosure: Disclosure) -> String {
        parts.map { $0.privacy.disclosure > disclosure ? "<private>" : $0.text() }.joined()
    }
}

/// The text and values of a log message.
public struct OSLogInterpolation: StringInterpolationProtocol {
    typealias Part = (privacy: OSLogPrivacy, text: () -> String)

    var parts: [Part] = []

    /// Starts a message.
    public init(literalCapacity: Int, interpolationCount: Int) {}

    /// Adds text.
    public mutating func appendLiteral(_ literal: String) {
        parts.append((.public, { literal }))
    }

    /// Adds a value.
    public mutating func appendInterpolation<Value>(
        _ value: @autoclosure @escaping () -> Value, align: OSLogStringAlignment = .none, privacy: OSLogPrivacy = .auto
    ) {
        parts.append((privacy.applied(to: Value.self), { align.pad(String(describing: value())) }))
    }

    /// Adds a floating-point number in a format.
    public mutating func appendInterpolation<Value: BinaryFloatingPoint>(
        _ value: @autoclosure @escaping () -> Value, format: OSLogFloatFormatting, align: OSLogStringAlignment = .none,
        privacy: OSLogPrivacy = .auto
    ) {
        appendInterpolation(
            String(format: format.pattern, Double(value())), align: align, privacy: privacy.applied(to: Value.self))
    }

    /// Adds an integer in a format.
    public mutating func appendInterpolation<Value: BinaryInteger>(
        _ value: @autoclosure @escaping () -> Value, format: OSLogIntegerFormatting,
        align: OSLogStringAlignment = .none, privacy: OSLogPrivacy = .auto
    ) {
        appendInterpolation(
            String(value(), radix: format.radix), align: align, privacy: privacy.applied(to: Value.self))
    }
}
