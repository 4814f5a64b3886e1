extension Measurement {
    /// Writes a measurement as its number and the symbol of its own unit.
    public struct FormatStyle: Foundation.FormatStyle, Sendable {
        /// How much room the unit takes.
        public enum UnitWidth: Codable, Hashable, Sendable {
            case wide
            case abbreviated
            case narrow
        }

        /// What the measurement is of. It is always shown in the unit that it has.
        public enum Usage: Codable, Hashable, Sendable {
            case general
            case asProvided
            case person
            case personHeight
            case personWeight
            case road
            case weather
            case food
            case workout
        }

        let width: UnitWidth
        let number: FloatingPointFormatStyle<Double>

        /// Creates a style.
        public init(
            width: UnitWidth, locale: Locale = .autoupdatingCurrent, usage: Usage = .general,
            numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
        ) {
            self.width = width
            number = (numberFormatStyle ?? .number.precision(.fractionLength(0...2))).locale(locale)
        }

        /// Writes a measurement.
        public func format(_ measurement: Measurement) -> String {
            let symbol = measurement.unit.symbol
            return number.format(measurement.value) + (width == .narrow || symbol.hasPrefix("°") ? "" : " ") + symbol
        }
    }

    /// Writes the number and the unit's symbol.
    public func formatted() -> String { formatted(FormatStyle(width: .abbreviated)) }

    /// Writes the measurement in a style.
    public func formatted<S: Foundation.FormatStyle>(_ style: S) -> S.FormatOutput where S.FormatInput == Self {
        style.format(self)
    }
}

extension FormatStyle {
    /// A style for measurements.
    public static func measurement<UnitType>(
        width: Measurement<UnitType>.FormatStyle.UnitWidth, usage: Measurement<UnitType>.FormatStyle.Usage = .general,
        numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
    ) -> Self where Self == Measurement<UnitType>.FormatStyle {
        Self(width: width, usage: usage, numberFormatStyle: numberFormatStyle)
    }
}

/// Writes a measurement as its number and the symbol of its own unit.
open class MeasurementFormatter: Formatter {
    /// Which unit to show. It is always the one that the measurement has.
    public struct UnitOptions: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Creates a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// The measurement's own unit.
        public static let providedUnit = Self(rawValue: 1)
        /// A unit that suits the size.
        public static let naturalScale = Self(rawValue: 2)
        /// Degrees, without the scale.
        public static let temperatureWithoutUnit = Self(rawValue: 4)
    }

    /// Which unit to show.
    open var unitOptions: UnitOptions = []
    /// A short style leaves out the space before the unit.
    open var unitStyle = Formatter.UnitStyle.medium
    /// The conventions for the number.
    open var locale = Locale.autoupdatingCurrent
    /// Writes the number.
    open var numberFormatter = NumberFormatter()

    /// Creates a formatter.
    public override init() {
        super.init()
        numberFormatter.numberStyle = .decimal
    }

    /// Creates a formatter.
    public required convenience init?(coder: NSCoder) { self.init() }

    /// Writes a measurement.
    open func string<UnitType>(from measurement: Measurement<UnitType>) -> String {
        numberFormatter.locale = locale
        let number = numberFormatter.string(from: NSNumber(value: measurement.value)) ?? ""
        let symbol = measurement.unit.symbol
        guard symbol.hasPrefix("°") else { return number + (unitStyle == .short ? "" : " ") + symbol }
        return number + (unitOptions.contains(.temperatureWithoutUnit) ? "°" : symbol)
    }

    /// Writes a unit.
    open func string(from unit: Unit) -> String { unit.symbol }
}
