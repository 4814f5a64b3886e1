import CRootstockFoundation

/// A length of time in whole units, counted by a calendar.
struct TimeLength {
    /// In ICU's order.
    enum Unit: Int, CaseIterable {
        case year, month, week, day, hour, minute, second

        var flags: NSCalendar.Unit {
            [.year, .month, [.weekOfMonth, .weekOfYear], .day, .hour, .minute, .second][rawValue]
        }

        /// Nil for a unit whose length depends on the date. Clock changes lengthen and shorten days.
        var seconds: Double? { [.hour: 3_600, .minute: 60, .second: 1][self] }

        fileprivate var component: Calendar.Component {
            [.year, .month, .weekOfYear, .day, .hour, .minute, .second][rawValue]
        }
    }

    struct Part {
        let unit: Unit
        let value: Int

        var measure: UAMeasure {
            UAMeasure(value: Double(value), unit: Int32(UAMEASUNIT_DURATION_YEAR + unit.rawValue))
        }
    }

    /// Some 30,000 years. Calendars give wrong answers for dates much further off.
    private static let secondsLimit = 1e12

    /// One for each unit, the largest first.
    let parts: [Part]
    let isNegative: Bool

    init?(from start: Date, to end: Date, in units: [Unit], calendar: Calendar) {
        guard [start, end].allSatisfy({ abs($0.timeIntervalSinceReferenceDate) < Self.secondsLimit }) else {
            return nil
        }
        let (earlier, later) = (min(start, end), max(start, end))
        let counted = calendar.dateComponents(
            Set(units.filter { $0.seconds == nil }.map(\.component)), from: earlier, to: later)
        guard let reached = calendar.date(byAdding: counted, to: earlier) else { return nil }
        // A date keeps its fraction to about a microsecond, which must not cost a whole second.
        var rest = max(later.timeIntervalSince(reached), 0) + 1e-5
        parts = units.map { unit in
            guard let seconds = unit.seconds else {
                return Part(unit: unit, value: counted.value(for: unit.component) ?? 0)
            }
            defer { rest.formTruncatingRemainder(dividingBy: seconds) }
            return Part(unit: unit, value: Int(rest / seconds))
        }
        isNegative = end < start && parts.contains { $0.value != 0 }
    }
}
