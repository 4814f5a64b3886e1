extension Measurement {
    /// Writes a measurement in the unit and the words that its locale has for such a thing.
    public struct FormatStyle: Foundation.FormatStyle, Sendable {
        /// How much room the unit takes.
        public enum UnitWidth: Codable, Hashable, Sendable {
            case wide
            case abbreviated
            case narrow
        }

        /// What the measurement is of, which decides its unit.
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
            case liquid
        }

        let width: UnitWidth
        var locale: Locale
        let usage: Usage
        let number: FloatingPointFormatStyle<Double>?

        /// Creates a style.
        public init(
            width: UnitWidth, locale: Locale = .autoupdatingCurrent, usage: Usage = .general,
            numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
        ) {
            self.width = width
            self.locale = locale
            self.usage = usage
            number = numberFormatStyle
        }

        /// The style in a locale.
        public func locale(_ locale: Locale) -> Self {
            var style = self
            style.locale = locale
            return style
        }

        /// Writes a measurement.
        public func format(_ measurement: Measurement) -> String {
            let usage: String? =
                switch usage {
                case .asProvided: nil
                case .general: "default"
                case .person, .personWeight: "person"
                case .personHeight: "person-height"
                case .road: "road"
                case .weather: "weather"
                case .liquid: "fluid"
                case .food, .workout: "food"
                }
            let width: MeasurementText.Width = width == .wide ? .wide : width == .narrow ? .narrow : .short
            return MeasurementText(width: width, locale: locale, usage: usage, digits: number?.skeleton ?? "")
                .string(from: measurement)
        }
    }

    /// Writes the measurement in the person's units.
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

/// Writes a measurement, by default in the unit that its locale has for such a thing.
open class MeasurementFormatter: Formatter {
    /// Which unit to show.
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
    /// How much room the unit takes.
    open var unitStyle = Formatter.UnitStyle.medium
    /// The language and the units.
    open var locale = Locale.autoupdatingCurrent
    /// Gives the number's precision and grouping.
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
        var text = MeasurementText(
            width: .init(unitStyle), locale: locale, usage: "default", digits: numberFormatter.skeleton)
        guard measurement.unit is UnitTemperature else {
            text.keepsSystem = unitOptions.contains(.providedUnit)
            if text.keepsSystem, !unitOptions.contains(.naturalScale) { text.usage = nil }
            return text.string(from: measurement)
        }
        // Without its scale, a converted temperature would mislead.
        if unitOptions.contains(.temperatureWithoutUnit) {
            return MeasurementText(width: .narrow, locale: locale, digits: text.digits)
                .string(from: Measurement(value: measurement.value, unit: Unit(symbol: "°")))
        }
        if unitOptions.contains(.providedUnit) { text.usage = nil }
        return text.string(from: measurement)
    }

    /// Writes a unit.
    open func string(from unit: Unit) -> String { unit.symbol }
}
