extension Date {
    /// Writes the length of a range of dates.
    public struct _LengthFormatStyle: Foundation.FormatStyle, Sendable {
        /// How to write the units.
        public enum Style: Codable, Hashable, Sendable {
            case wide
            case abbreviated
            case condensedAbbreviated
            case narrow
            case spellOut
        }

        /// A unit of time.
        public enum Field: Codable, Hashable, Sendable {
            case year
            case month
            case week
            case day
            case hour
            case minute
            case second
        }

        let style: Style
        let fields: Set<Field>?
        var calendar = Calendar.autoupdatingCurrent
        var locale = Locale.autoupdatingCurrent

        /// The style in a language.
        public func locale(_ locale: Locale) -> Self {
            var style = self
            style.locale = locale
            return style
        }

        /// The style with a calendar that counts the units.
        public func calendar(_ calendar: Calendar) -> Self {
            var style = self
            style.calendar = calendar
            return style
        }

        /// Writes the length of a range.
        public func format(_ range: Range<Date>) -> String {
            let units: [Field: NSCalendar.Unit] = [
                .year: .year, .month: .month, .week: .weekOfMonth, .day: .day, .hour: .hour, .minute: .minute,
                .second: .second,
            ]
            let styles: [Style: DateComponentsFormatter.UnitsStyle] = [
                .wide: .full, .abbreviated: .short, .condensedAbbreviated: .brief, .narrow: .abbreviated,
            ]
            let formatter = DateComponentsFormatter()
            formatter.calendar = calendar
            formatter.calendar?.locale = locale
            formatter.unitsStyle = styles[style] ?? .spellOut
            formatter.allowedUnits = NSCalendar.Unit((fields ?? []).compactMap { units[$0] })
            return formatter.string(from: range.lowerBound, to: range.upperBound) ?? ""
        }
    }
}

extension FormatStyle where Self == Date._LengthFormatStyle {
    /// A style for the length of a range of dates.
    public static func components(style: Self.Style, fields: Set<Self.Field>? = nil) -> Self {
        Self(style: style, fields: fields)
    }
}
