import CRootstockFoundation

/// Writes a length of time, in the language of its calendar or else the person's.
open class DateComponentsFormatter: Formatter {
    /// How to write the units.
    public enum UnitsStyle: Sendable {
        case positional
        case abbreviated
        case short
        case full
        case spellOut
        case brief
    }

    /// What to do with units whose value is zero.
    public struct ZeroFormattingBehavior: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Creates a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Drops leading zeros from a clock, and all zeros otherwise.
        public static let `default` = Self(rawValue: 1)
        /// Drops zeros at the start.
        public static let dropLeading = Self(rawValue: 2)
        /// Drops zeros between other values.
        public static let dropMiddle = Self(rawValue: 4)
        /// Drops zeros at the end.
        public static let dropTrailing = Self(rawValue: 8)
        /// Drops all zeros.
        public static let dropAll = Self(rawValue: 14)
        /// Gives each value of a clock two digits.
        public static let pad = Self(rawValue: 65_536)
    }

    /// How to write the units.
    open var unitsStyle = UnitsStyle.positional
    /// The units to use; all of them if empty.
    open var allowedUnits: NSCalendar.Unit = []
    /// What to do with units whose value is zero.
    open var zeroFormattingBehavior = ZeroFormattingBehavior.default
    /// How many units to write at most; no limit if zero.
    open var maximumUnitCount = 0
    /// Whether to start with "About".
    open var includesApproximationPhrase = false
    /// Whether to end with "remaining".
    open var includesTimeRemainingPhrase = false
    /// The calendar that counts the units, if not the current one.
    open var calendar: Calendar?
    /// Where a length without dates starts, which decides how long its months are.
    open var referenceDate: Date?

    private var locale: Locale { calendar?.locale.flatMap { $0.identifier.isEmpty ? nil : $0 } ?? .current }

    /// Without a reference date, lengths start on a 1 January, in a zone where every day has 24 hours.
    private var reference: (date: Date, calendar: Calendar) {
        var calendar = calendar ?? .current
        if referenceDate == nil { calendar.timeZone = .gmt }
        return (referenceDate ?? Date(timeIntervalSinceReferenceDate: 0), calendar)
    }

    /// Writes some components in a style.
    open class func localizedString(from components: DateComponents, unitsStyle: UnitsStyle) -> String? {
        let formatter = DateComponentsFormatter()
        formatter.unitsStyle = unitsStyle
        return formatter.string(from: components)
    }

    /// Writes a number of seconds. Returns nil if it is not finite.
    open func string(from ti: TimeInterval) -> String? {
        let (start, calendar) = reference
        return string(from: start, to: start + ti, in: calendar)
    }

    /// Writes the time between two dates.
    open func string(from startDate: Date, to endDate: Date) -> String? {
        string(from: startDate, to: endDate, in: calendar ?? .current)
    }

    /// Writes the time that some components add up to.
    open func string(from components: DateComponents) -> String? {
        let (start, calendar) = reference
        return calendar.date(byAdding: components, to: start).flatMap { string(from: start, to: $0, in: calendar) }
    }

    open override func string(for obj: Any?) -> String? {
        (obj as? DateComponents).flatMap(string(from:)) ?? (obj as? TimeInterval).flatMap(string(from:))
    }

    private func string(from start: Date, to end: Date, in calendar: Calendar) -> String? {
        let units = TimeLength.Unit.allCases.filter { allowedUnits.isEmpty || !allowedUnits.isDisjoint(with: $0.flags) }
        guard let length = TimeLength(from: start, to: end, in: units, calendar: calendar),
            let smallest = length.parts.last
        else { return nil }
        var parts = withoutZeros(length.parts)
        if maximumUnitCount > 0 { parts = Array(parts.prefix(maximumUnitCount)) }
        guard let words = join(parts.isEmpty ? [smallest] : parts) else { return nil }
        let text = (length.isNegative ? "-" : "") + words
        return (includesApproximationPhrase ? "About " : "") + text + (includesTimeRemainingPhrase ? " remaining" : "")
    }

    private func withoutZeros(_ parts: [TimeLength.Part]) -> [TimeLength.Part] {
        var zeros = zeroFormattingBehavior
        if zeros.contains(.default) { zeros.insert(unitsStyle == .positional ? .dropLeading : .dropAll) }
        let (first, last) = (parts.firstIndex { $0.value != 0 } ?? parts.count, parts.lastIndex { $0.value != 0 } ?? 0)
        return parts.enumerated().filter { index, part in
            part.value != 0
                || !zeros.contains(index < first ? .dropLeading : index > last ? .dropTrailing : .dropMiddle)
        }.map(\.element)
    }

    private func join(_ parts: [TimeLength.Part]) -> String? {
        guard unitsStyle == .positional else { return words(for: parts) }
        let clock = parts.enumerated().filter { $0.element.unit.seconds != nil }.map { index, part in
            let digits = index > 0 || zeroFormattingBehavior.contains(.pad) ? 2 : 1
            return part.value.formatted(.number.grouping(.never).precision(.integerLength(digits...)).locale(locale))
        }
        let days = parts.filter { $0.unit.seconds == nil }
        let pieces = [days.isEmpty ? nil : words(for: days), clock.isEmpty ? nil : clock.joined(separator: ":")]
        return pieces.compactMap(\.self).joined(separator: " ")
    }

    private func words(for parts: [TimeLength.Part]) -> String? {
        let width =
            switch unitsStyle {
            case .positional, .abbreviated: UAMEASFMT_WIDTH_NARROW
            case .brief: UAMEASFMT_WIDTH_SHORTER
            case .short: UAMEASFMT_WIDTH_SHORT
            case .full, .spellOut: UAMEASFMT_WIDTH_WIDE
            }
        func text(_ parts: [TimeLength.Part], spellsOut: Bool = false) -> String? {
            ICU.format(parts.map(\.measure), width: width, spellsOut: spellsOut, locale: locale.identifier)
        }
        guard unitsStyle == .spellOut else { return text(parts) }
        // ICU spells out only the last number of a list.
        return parts.reduce(text(parts)) { list, part in
            guard let digits = text([part]), let words = text([part], spellsOut: true) else { return list }
            return list?.replacing(digits, with: words, maxReplacements: 1)
        }
    }
}
