import RootstockSQLite

/// One exact text for each value of a column, which people can read and which reads back as the same value.
package enum ValueText {
    /// The dates from the year 0 to 9999, as seconds since 2001.
    private static let calendarRange = -63_145_526_400.0..<252_423_993_600.0
    private static let unixTimeOf2001 = 978_307_200

    /// Nil for NULL, and for a value that does not fit the encoding.
    package static func text(of column: SQLValue, as encoding: ColumnEncoding) -> String? {
        switch encoding {
        case .bool: Bool(column: column)?.description
        case .integer: Int64(column: column)?.description ?? UInt64(column: column)?.description
        case .real: Double(column: column).map(text)
        case .date: Double(column: column).map { timestamp($0) ?? text($0) + "s" }
        case .text, .url, .decimal, .json: String(column: column)
        case .uuid: UUID(column: column)?.uuidString
        case .data, .transformed: Data(column: column)?.base64EncodedString()
        }
    }

    /// Nil unless the text is a value's. JSON is taken as it is.
    package static func column(for text: String, as encoding: ColumnEncoding) -> SQLValue? {
        switch encoding {
        case .bool: Bool(text)?.column
        case .integer: Int64(text)?.column ?? UInt64(text)?.column
        case .real: real(text)?.column
        case .date: (text.hasSuffix("s") ? real(String(text.dropLast())) : seconds(ofTimestamp: text))?.column
        case .text, .json: .text(text)
        case .url: URL(string: text, encodingInvalidCharacters: false).map { _ in .text(text) }
        case .decimal: text == "NaN" || real(text)?.isFinite == true ? Decimal(column: .text(text))?.column : nil
        case .uuid: UUID(uuidString: text)?.column
        case .data, .transformed: Data(base64Encoded: text)?.column
        }
    }

    /// The seconds since 2001 of a year, month, day, hour, minute and second in UTC. Nil if there is no such time.
    package static func seconds(at parts: [Int]) -> Double? {
        guard parts.count == 6, parts.allSatisfy((0...9999).contains) else { return nil }
        var time = tm()
        (time.tm_year, time.tm_mon, time.tm_mday) = (Int32(parts[0] - 1900), Int32(parts[1] - 1), Int32(parts[2]))
        (time.tm_hour, time.tm_min, time.tm_sec) = (Int32(parts[3]), Int32(parts[4]), Int32(parts[5]))
        let seconds = timegm(&time) - unixTimeOf2001
        return self.parts(of: time) == parts ? Double(seconds) : nil
    }

    private static func text(_ real: Double) -> String {
        real.isFinite ? real.description : real.isNaN ? "NaN" : real > 0 ? "Infinity" : "-Infinity"
    }

    /// Swift would also read hexadecimal, and take too large a number for infinity.
    private static func real(_ text: String) -> Double? {
        if ["NaN", "Infinity", "-Infinity"].contains(text) { return Double(text) }
        guard text.utf8.allSatisfy("0123456789+-.eE".utf8.contains), let real = Double(text) else { return nil }
        return real.isFinite ? real : nil
    }

    private static func parts(of time: tm) -> [Int] {
        [time.tm_year + 1900, time.tm_mon + 1, time.tm_mday, time.tm_hour, time.tm_min, time.tm_sec].map(Int.init)
    }

    /// ISO 8601, with as many digits as it takes. `Calendar` would round, and would turn Julian before 1582.
    private static func timestamp(_ seconds: Double) -> String? {
        guard calendarRange.contains(seconds) else { return nil }
        func padded(_ number: Int, _ width: Int) -> String {
            String(repeating: "0", count: max(0, width - String(number).utf8.count)) + String(number)
        }
        let whole = seconds.rounded(.down)
        var (unixTime, time) = (Int(whole) + unixTimeOf2001, tm())
        gmtime_r(&unixTime, &time)
        let start = zip(["", "-", "-", "T", ":", ":"], parts(of: time)).map { $0 + padded($1, $0.isEmpty ? 4 : 2) }
        for count in 0...17 {
            let digits = padded(Int(((seconds - whole) * pow(10, Double(count))).rounded()), count)
            guard whole + (Double("0." + digits) ?? 0) == seconds else { continue }
            return start.joined() + (count == 0 ? "Z" : ".\(digits)Z")
        }
        return nil
    }

    private static func seconds(ofTimestamp text: String) -> Double? {
        let bytes = Array(text.utf8)
        let digits = UInt8(ascii: "0")...UInt8(ascii: "9")
        let fraction = bytes.dropFirst(19).dropLast()
        guard
            bytes.prefix(19).map({ digits.contains($0) ? digits.lowerBound : $0 }) == Array("0000-00-00T00:00:00".utf8),
            bytes.last == UInt8(ascii: "Z"), fraction.first ?? UInt8(ascii: ".") == UInt8(ascii: "."),
            fraction.dropFirst().allSatisfy(digits.contains)
        else { return nil }
        let parts = bytes.prefix(19).split { !digits.contains($0) }.map { $0.reduce(0) { $0 * 10 + Int($1 & 15) } }
        return seconds(at: parts).map { $0 + (Double("0" + String(decoding: fraction, as: UTF8.self)) ?? 0) }
    }
}
