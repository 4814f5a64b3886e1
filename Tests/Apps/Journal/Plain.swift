// This file imports nothing of Rootstock's, as one in an app's package may not.
import Foundation
import FoundationNetworking

func describe(_ date: Date) -> String {
    let formatter = DateFormatter()
    formatter.setLocalizedDateFormatFromTemplate("MMMMd")
    return "\(formatter.string(from: date)), hour \(Calendar.current.component(.hour, from: date))"
}

func answer(to question: [String]) -> [String] {
    switch question.first {
    case "formats":
        return formats()
    case "fixed":
        return fixedForms()
    case "count":
        UserDefaults.standard.set(UserDefaults.standard.integer(forKey: "count") + 1, forKey: "count")
        return ["\(UserDefaults.standard.integer(forKey: "count"))"]
    default:
        return question.compactMap(URL.init(string:)).map {
            (try? String(contentsOf: $0, encoding: .utf8)) ?? "failed"
        }
    }
}

private func formats() -> [String] {
    // This makes Foundation work its current locale out again.
    NSTimeZone.resetSystemTimeZone()
    let noon = Date(timeIntervalSince1970: 1_772_625_600)
    let money = NumberFormatter()
    money.numberStyle = .currency
    let interval = DateIntervalFormatter()
    (interval.dateStyle, interval.timeStyle) = (.long, .none)
    return [
        "\(Locale.current.identifier) \(Locale.autoupdatingCurrent.identifier) \(Locale.preferredLanguages)",
        noon.formatted(date: .numeric, time: .omitted),
        interval.string(from: noon, to: noon),
        money.string(from: 12.5) ?? "",
        "\((try? Double("1.250", format: .number)) ?? 0)",
        "\(Calendar.current.firstWeekday)",
        ["z", "ä"].sorted { $0.localizedStandardCompare($1) == .orderedAscending }.joined(),
    ]
}

/// What programs write for each other, and so must not depend on the person.
private func fixedForms() -> [String] {
    UserDefaults.standard.set("1.5", forKey: "text")
    UserDefaults.standard.set(Float(1.5), forKey: "number")
    let text = NSString(string: " 1.5 kg")
    let numbers: [Any?] = [
        Scanner(string: "1.5").scanDouble(), Scanner(string: "1.5").scanDecimal(), text.doubleValue, text.floatValue,
        UserDefaults.standard.double(forKey: "text"), UserDefaults.standard.float(forKey: "number"),
        NSPointFromString("{1.5, 2}").x, Decimal(string: "1.5"), String(format: "%.1f", 1.5),
    ]
    let local = Scanner(string: "1,5")
    local.locale = Locale(identifier: "de")
    return (numbers + [local.scanDouble()]).map { "\($0 ?? "nil")" }
}
