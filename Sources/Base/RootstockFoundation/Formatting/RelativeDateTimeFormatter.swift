/// Writes how long ago a date was, or how far off it is.
open class RelativeDateTimeFormatter: Formatter {
    /// Whether to say "yesterday" or "1 day ago".
    public enum DateTimeStyle: Sendable {
        case numeric
        case named
    }

    /// How to write the units.
    public enum UnitsStyle: Sendable {
        case full
        case spellOut
        case short
        case abbreviated
    }

    /// Whether to say "yesterday" or "1 day ago".
    open var dateTimeStyle = DateTimeStyle.numeric
    /// How to write the units.
    open var unitsStyle = UnitsStyle.full
    /// Where the text stands, which decides its capitals.
    open var formattingContext = Formatter.Context.unknown
    /// The calendar that counts the units.
    open var calendar = Calendar.autoupdatingCurrent
    /// The language of the text.
    open var locale = Locale.autoupdatingCurrent

    /// Describes a date as seen from another.
    open func localizedString(for date: Date, relativeTo referenceDate: Date) -> String {
        let units: Date.RelativeFormatStyle.UnitsStyle =
            switch unitsStyle {
            case .full: .wide
            case .spellOut: .spellOut
            case .short: .abbreviated
            case .abbreviated: .narrow
            }
        let isCapitalized = [.beginningOfSentence, .standalone, .listItem].contains(formattingContext)
        return Date.AnchoredRelativeFormatStyle(
            anchor: date, presentation: dateTimeStyle == .named ? .named : .numeric, unitsStyle: units, locale: locale,
            calendar: calendar, capitalizationContext: isCapitalized ? .beginningOfSentence : .unknown
        ).format(referenceDate)
    }

    /// Describes a number of seconds from now.
    open func localizedString(fromTimeInterval timeInterval: TimeInterval) -> String {
        let now = Date()
        return localizedString(for: now + timeInterval, relativeTo: now)
    }

    /// Describes a span of time from now.
    open func localizedString(from dateComponents: DateComponents) -> String {
        let now = Date()
        return calendar.date(byAdding: dateComponents, to: now).map { localizedString(for: $0, relativeTo: now) } ?? ""
    }

    open override func string(for obj: Any?) -> String? {
        (obj as? Date).map { localizedString(for: $0, relativeTo: Date()) }
    }
}

/// Joins items as a sentence does.
open class ListFormatter: Formatter {
    /// The language of the text.
    open var locale = Locale.autoupdatingCurrent
    /// Writes each item.
    open var itemFormatter: Formatter?

    /// Joins strings with commas and "and".
    open class func localizedString(byJoining strings: [String]) -> String { strings.formatted(.list(type: .and)) }

    /// Joins items with commas and "and".
    open func string(from items: [Any]) -> String? {
        items.map { itemFormatter?.string(for: $0) ?? "\($0)" }.formatted(.list(type: .and).locale(locale))
    }

    open override func string(for obj: Any?) -> String? { (obj as? [Any]).flatMap(string(from:)) }
}
