/// Writes a length of time. Months count as 30 days and years as 365.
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

    private struct Unit: Sendable {
        let flag: NSCalendar.Unit
        let seconds: Int
        /// Abbreviated, short and full.
        let names: [String]
    }

    private static let units = [
        Unit(flag: .year, seconds: 31_536_000, names: ["y", "yr", "year"]),
        Unit(flag: .month, seconds: 2_592_000, names: ["mo", "mth", "month"]),
        Unit(flag: .weekOfMonth, seconds: 604_800, names: ["w", "wk", "week"]),
        Unit(flag: .day, seconds: 86_400, names: ["d", "day", "day"]),
        Unit(flag: .hour, seconds: 3_600, names: ["h", "hr", "hour"]),
        Unit(flag: .minute, seconds: 60, names: ["m", "min", "minute"]),
        Unit(flag: .second, seconds: 1, names: ["s", "sec", "second"]),
    ]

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
    /// The calendar that measures date components.
    open var calendar: Calendar?

    /// Writes a number of seconds. Returns nil if it is not finite.
    open func string(from ti: TimeInterval) -> String? {
        guard var rest = Int(exactly: abs(ti).rounded(.down)) else { return nil }
        var parts = Self.units.filter { allowedUnits.isEmpty || allowedUnits.contains($0.flag) }.map { unit in
            defer { rest %= unit.seconds }
            return (unit: unit, value: rest / unit.seconds)
        }
        guard let smallest = parts.last else { return nil }
        var zeros = zeroFormattingBehavior
        if zeros.contains(.default) { zeros.insert(unitsStyle == .positional ? .dropLeading : .dropAll) }
        let (first, last) = (parts.firstIndex { $0.value != 0 } ?? parts.count, parts.lastIndex { $0.value != 0 } ?? 0)
        parts = parts.enumerated().filter { index, part in
            part.value != 0
                || !zeros.contains(index < first ? .dropLeading : index > last ? .dropTrailing : .dropMiddle)
        }.map(\.element)
        if maximumUnitCount > 0 { parts = Array(parts.prefix(maximumUnitCount)) }
        let text = (ti <= -1 ? "-" : "") + join(parts.isEmpty ? [smallest] : parts)
        return (includesApproximationPhrase ? "About " : "") + text + (includesTimeRemainingPhrase ? " remaining" : "")
    }

    /// Writes the time between two dates.
    open func string(from startDate: Date, to endDate: Date) -> String? {
        string(from: endDate.timeIntervalSince(startDate))
    }

    /// Writes the time that some components add up to.
    open func string(from components: DateComponents) -> String? {
        let start = Date(timeIntervalSinceReferenceDate: 0)
        return (calendar ?? .current).date(byAdding: components, to: start).flatMap { string(from: start, to: $0) }
    }

    open override func string(for obj: Any?) -> String? {
        (obj as? DateComponents).flatMap(string(from:)) ?? (obj as? TimeInterval).flatMap(string(from:))
    }

    private func join(_ parts: [(unit: Unit, value: Int)]) -> String {
        let words = parts.enumerated().map { index, part in
            let (names, value, plural) = (part.unit.names, part.value, part.value == 1 ? "" : "s")
            switch unitsStyle {
            case .positional where part.unit.seconds < 86_400:
                let isPadded = value < 10 && (index > 0 || zeroFormattingBehavior.contains(.pad))
                return (isPadded ? "0" : "") + "\(value):"
            case .positional, .abbreviated: return "\(value)\(names[0]) "
            case .brief: return "\(value)\(names[1]) "
            case .short: return "\(value) \(names[1])\(part.unit.seconds >= 86_400 ? plural : ""), "
            case .full: return "\(value) \(names[2])\(plural), "
            case .spellOut:
                let number = NumberFormatter.localizedString(from: NSNumber(value: value), number: .spellOut)
                return "\(number) \(names[2])\(plural), "
            }
        }
        return words.joined().trimmingCharacters(in: CharacterSet(charactersIn: ":, "))
    }
}
