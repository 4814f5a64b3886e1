extension Text {
    /// A way to show a date.
    public enum DateStyle: Hashable, Codable, Sendable {
        /// The time of day.
        case time
        /// The day.
        case date
        /// The time since or until the date, kept current.
        case relative
        /// The time since the date with a sign, kept current.
        case offset
        /// The time since or until the date as a running clock.
        case timer
    }

    /// Shows a date.
    public init(_ date: Date, style: DateStyle) {
        switch style {
        case .time: self.init(date, format: Date.FormatStyle(date: .omitted, time: .shortened))
        case .date: self.init(date, format: Date.FormatStyle(date: .long, time: .omitted))
        case .relative, .offset, .timer: self.init(TextClock(date: date, style: style))
        }
    }

    /// Shows a range of dates.
    public init(_ dates: ClosedRange<Date>) {
        let isOneDay = Calendar.current.isDate(dates.lowerBound, inSameDayAs: dates.upperBound)
        let style: Date.IntervalFormatStyle = isOneDay ? .interval.hour().minute() : .interval.month().day()
        self.init(verbatim: style.format(dates.lowerBound..<dates.upperBound))
    }

    /// Shows an interval of dates.
    public init(_ interval: DateInterval) { self.init(interval.start...interval.end) }

    /// Shows a clock that runs during an interval.
    public init(
        timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
    ) {
        let (start, end) = (timerInterval.lowerBound, timerInterval.upperBound)
        let running = start...max(start, min(pauseTime ?? end, end))
        self.init(TextClock(date: countsDown ? end : start, style: .timer, running: running, showsHours: showsHours))
    }

    private init(_ clock: TextClock) { self.init(runs: [Run(string: clock.string(at: .now), clock: clock)]) }

    /// The text as of now. A body that reads one with a clock runs again in a second.
    @MainActor var current: Text {
        var text = self
        for (index, run) in runs.enumerated() {
            if let clock = run.clock { text.runs[index].string = clock.string(at: SecondHand.read()) }
        }
        return text
    }
}

/// Text that depends on the present time.
struct TextClock: Equatable, Sendable {
    let date: Date
    let style: Text.DateStyle
    var running = Date.distantPast...Date.distantFuture
    var showsHours = true

    func string(at now: Date) -> String {
        let now = min(max(now, running.lowerBound), running.upperBound)
        let elapsed = now.timeIntervalSince(date)
        let formatter = DateComponentsFormatter()
        if style == .timer {
            formatter.allowedUnits =
                showsHours && abs(elapsed) >= 3_600 ? [.hour, .minute, .second] : [.minute, .second]
            formatter.zeroFormattingBehavior = []
        } else {
            formatter.allowedUnits = [.year, .month, .day, .hour, .minute, .second]
            formatter.unitsStyle = style == .offset ? .full : .short
            formatter.maximumUnitCount = style == .offset ? 1 : 2
        }
        let length = formatter.string(from: min(date, now), to: max(date, now)) ?? ""
        return (style != .offset ? "" : elapsed < 0 ? "-" : "+") + length
    }
}

/// Ticks for as long as some body keeps reading it.
@MainActor
private enum SecondHand {
    private static let signal = Signal()
    private static var isWound = false

    static func read() -> Date {
        signal.read()
        if !isWound {
            isWound = true
            DispatchQueue.main.asyncAfter(deadline: .now() + 1) {
                isWound = false
                signal.fire()
            }
        }
        return .now
    }
}
