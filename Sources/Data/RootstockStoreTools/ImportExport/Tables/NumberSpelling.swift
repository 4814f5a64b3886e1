import RootstockData

package enum DecimalMark: String, CaseIterable, Sendable { case point, comma }

/// A number as people write it, such as `1.234,5`, `€ 12` or `(3)`.
struct NumberSpelling {
    /// The number as Swift reads it, by each decimal mark under which it is one.
    private(set) var readings: [DecimalMark: String] = [:]
    private(set) var currency = ""

    init(_ cell: String) {
        var text = cell
        if !cell.utf8.allSatisfy("0123456789.,-".utf8.contains) {
            currency = cell.filter(\.isCurrencySymbol)
            text = cell.filter { !$0.isCurrencySymbol }.trimmingCharacters(in: .whitespaces).replacing("−", with: "-")
            if text.hasPrefix("("), text.hasSuffix(")") { text = "-" + text.dropFirst().dropLast() }
        }
        let sign = text.hasPrefix("-") ? "-" : ""
        let unsigned = text.dropFirst(text.hasPrefix("-") || text.hasPrefix("+") ? 1 : 0).drop(while: \.isWhitespace)
        let mantissa = unsigned.prefix { $0 != "e" && $0 != "E" }
        let exponent = unsigned[mantissa.endIndex...]
        guard exponent.isEmpty || Int(exponent.dropFirst()) != nil else { return }
        readings[.point] = Self.plain(mantissa, decimal: ".", grouping: ",").map { sign + $0 + exponent }
        readings[.comma] = Self.plain(mantissa, decimal: ",", grouping: ".").map { sign + $0 + exponent }
    }

    private static func plain(_ text: Substring, decimal: Character, grouping: Character) -> String? {
        func isDigits(_ text: Substring) -> Bool { text.utf8.allSatisfy { (0x30...0x39).contains($0) } }
        let parts = text.split(separator: decimal, maxSplits: 1, omittingEmptySubsequences: false)
        let fraction = parts.count > 1 ? parts[1] : ""
        let groups = parts[0].split(omittingEmptySubsequences: false) {
            $0 == grouping || $0 == "'" || $0 == "’" || $0.isWhitespace
        }
        // India groups in twos, but for the last three digits.
        let isGrouped =
            (1...3).contains(groups[0].count) && groups[0].first != "0" && groups.last?.count == 3
            && groups.dropFirst().allSatisfy { (2...3).contains($0.count) }
        guard groups.count == 1 || isGrouped, groups.allSatisfy(isDigits), isDigits(fraction),
            !(groups[0].isEmpty && fraction.isEmpty)
        else { return nil }
        let significant = fraction.dropLast(fraction.reversed().prefix { $0 == "0" }.count)
        return (groups[0].isEmpty ? "0" : groups.joined()) + (significant.isEmpty ? "" : ".\(significant)")
    }
}
