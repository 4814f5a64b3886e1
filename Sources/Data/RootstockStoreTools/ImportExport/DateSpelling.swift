import RootstockData

/// The order of day, month and year.
package enum DateOrder: String, CaseIterable, Sendable { case dmy, mdy, ymd }

/// A date as people write it, such as `31.1.2026 14:30`, `Jan 31, 2026 2:30 PM` or `2026-01-31T14:30:00+01:00`.
struct DateSpelling {
    /// Patterns are slow to build, and cannot be shared among threads.
    struct Patterns {
        let time =
            #/
            (?i) (?:t|\bat\s)? (\d{1,2}):(\d\d) (?: :(\d\d) (?:[.,](\d+))? )? \s* (?:([ap])\.?m\.?)? \s*
            (z|utc|gmt)? (?: ([+-]\d\d?) :? (\d\d)? )? $
            /#
        let word = /\p{L}+|[0-9]+/
    }

    /// Months by number, and 0 for the other words that a date may have.
    private static let words: [String: Int] = {
        var words = ["st": 0, "nd": 0, "rd": 0, "th": 0, "of": 0, "de": 0, "sept": 9]
        let calendars = ["pt", "nl", "it", "es", "fr", "de", "en"].map { language in
            var calendar = Calendar(identifier: .gregorian)
            calendar.locale = Locale(identifier: language)
            return calendar
        }
        for name in calendars.flatMap({ $0.weekdaySymbols + $0.shortWeekdaySymbols }) { words[key(name)] = 0 }
        for names in calendars.flatMap({ [$0.monthSymbols, $0.shortMonthSymbols] }) {
            for (month, name) in zip(1..., names) { words[key(name)] = month }
        }
        return words
    }()

    /// The seconds since 2001, by each order of day, month and year under which it is a date.
    private(set) var readings: [DateOrder: Double] = [:]
    private(set) var hasFullStops = false
    private(set) var lacksCentury = false
    private(set) var lacksZone = true

    /// - Parameter zone: That of a time that names none.
    init(_ cell: String, zone: TimeZone, patterns: Patterns) {
        guard cell.utf8.count < 100 else { return }
        var (day, time, fraction) = (cell[...], [0, 0, 0], 0.0)
        var offset: Int?
        if let match = cell.firstMatch(of: patterns.time) {
            day = cell[..<match.range.lowerBound]
            time = [match.1, match.2, match.3 ?? "0"].map { Int($0) ?? -1 }
            fraction = match.4.flatMap { Double("0.\($0)") } ?? 0
            if let half = match.5 {
                time[0] = (1...12).contains(time[0]) ? time[0] % 12 + (half.lowercased() == "p" ? 12 : 0) : -1
            }
            if match.6 != nil || match.7 != nil {
                guard let hours = Int(match.7 ?? "0"), let minutes = Int(match.8 ?? "0"), abs(hours) < 24, minutes < 60
                else { return }
                offset = (abs(hours) * 60 + minutes) * (match.7?.first == "-" ? -60 : 60)
                lacksZone = false
            }
        }
        for (order, parts) in days(in: day, patterns: patterns) {
            guard let local = ValueText.seconds(at: parts + time) else { continue }
            func shift(at seconds: Double) -> Double {
                Double(offset ?? zone.secondsFromGMT(for: Date(timeIntervalSinceReferenceDate: seconds)))
            }
            readings[order] = local - shift(at: local - shift(at: local)) + fraction
        }
    }

    /// The year, month and day under each order.
    private mutating func days(in text: Substring, patterns: Patterns) -> [(DateOrder, [Int])] {
        var (numbers, months): ([Substring], [Int]) = ([], [])
        for word in text.matches(of: patterns.word).map(\.output) {
            if Int(word) != nil {
                numbers.append(word)
            } else if let month = Self.words[Self.key(word)] {
                if month > 0 { months.append(month) }
            } else {
                return []
            }
        }
        if numbers.count == 1, numbers[0].count == 8, months.isEmpty {
            numbers = [numbers[0].prefix(4), numbers[0].dropFirst(4).prefix(2), numbers[0].suffix(2)]
        }
        guard numbers.count + months.count == 3, months.count <= 1 else { return [] }
        if let month = months.first { numbers.insert(Substring(String(month)), at: 1) }
        let startsWithYear = numbers[0].count == 4
        hasFullStops = text.contains(".")
        lacksCentury = !startsWithYear && numbers[2].count != 4
        return DateOrder.allCases.compactMap { order in
            let places =
                switch order {
                case _ where startsWithYear: [0, 1, 2]
                case _ where !months.isEmpty: [2, 1, 0]
                case .ymd: lacksCentury ? [0, 1, 2] : []
                case .dmy: [2, 1, 0]
                case .mdy: [2, 0, 1]
                }
            var parts = places.compactMap { Int(numbers[$0]) }
            guard parts.count == 3, [2, 4].contains(numbers[places[0]].count) else { return nil }
            // As in spreadsheets.
            if lacksCentury { parts[0] += parts[0] < 50 ? 2000 : 1900 }
            return (order, parts)
        }
    }

    private static func key(_ word: some StringProtocol) -> String { word.lowercased().filter(\.isLetter) }
}
