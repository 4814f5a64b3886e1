/// Dates as ISO 8601 text without a zone, such as `2026-05-04T09:30`, `2026-05-04` or `09:30`.
package struct DateText {
    package let components: DatePickerComponents
    let timeZone: TimeZone

    private var calendar: Calendar {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = timeZone
        return calendar
    }

    private var fields: [(path: WritableKeyPath<DateComponents, Int?>, range: ClosedRange<Int>)] {
        (components.contains(.date) ? [(\.year, 1...9999), (\.month, 1...12), (\.day, 1...31)] : [])
            + (components.contains(.hourAndMinute) ? [(\.hour, 0...23), (\.minute, 0...59)] : [])
    }

    package func string(from date: Date) -> String {
        let parts = calendar.dateComponents([.year, .month, .day, .hour, .minute], from: date)
        let format = [
            components.contains(.date) ? "%04d-%02d-%02d" : nil,
            components.contains(.hourAndMinute) ? "%02d:%02d" : nil,
        ]
        return String(
            format: format.compactMap { $0 }.joined(separator: "T"),
            arguments: fields.map { parts[keyPath: $0.path] ?? 0 })
    }

    /// The date that `text` names, with the parts that it leaves out taken from `old`.
    func date(from text: String, keeping old: Date) -> Date? {
        let numbers = text.split { "-T:".contains($0) }.compactMap { Int($0) }
        guard numbers.count == fields.count, zip(fields, numbers).allSatisfy({ $0.range.contains($1) }) else {
            return nil
        }
        var parts = calendar.dateComponents([.year, .month, .day, .hour, .minute, .second], from: old)
        for (field, number) in zip(fields, numbers) { parts[keyPath: field.path] = number }
        if components.contains(.hourAndMinute) { parts.second = 0 }
        return calendar.date(from: parts)
    }
}
