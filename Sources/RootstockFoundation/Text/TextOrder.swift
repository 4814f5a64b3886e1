/// One of the orders of `String.StandardComparator`, with the results of Foundation's calls at a fraction of the cost.
package enum TextOrder: Sendable, CaseIterable {
    /// Swift's `<`.
    case lexical
    /// `localizedCompare`.
    case localized
    /// `localizedStandardCompare`.
    case finder

    package func compare(_ left: String, _ right: String) -> ComparisonResult {
        UTF8Text.with(left, right) { compare($0, $1) }
    }

    package func compare(_ left: UTF8Text, _ right: UTF8Text) -> ComparisonResult {
        if self == .lexical { return left.compare(right) }
        if let result = LetterRanks.current?.compare(left, right, numbersByValue: self == .finder) { return result }
        if left.hasSameBytes(as: right) { return .orderedSame }
        return self == .finder
            ? left.string.localizedStandardCompare(right.string) : left.string.localizedCompare(right.string)
    }
}

/// The order of common letters, ignoring case and accents, as learned from Foundation.
///
/// Most comparisons are decided by the first letters that differ. Whatever is not, Foundation decides.
private struct LetterRanks: @unchecked Sendable {
    // The table is never changed or freed. As an array, it would be retained for every comparison.
    static let current = Locale.current.usesDefaultCollation ? LetterRanks() : nil

    /// By scalar value. Zero stands for a scalar that has no rank.
    private let ranks = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 0x460)

    private init() {
        ranks.initialize(repeating: 0)
        let printable = (0x20...0x7E).compactMap(Unicode.Scalar.init).filter { !$0.properties.isUppercase }
        let letters = [0x3B1...0x3C1, 0x3C3...0x3C9, 0x430...0x438, 0x43A...0x44F].joined().compactMap(
            Unicode.Scalar.init)
        let sorted = (printable + letters).map(String.init).sorted { $0.localizedCompare($1) == .orderedAscending }
        for (position, letter) in sorted.enumerated() {
            for scalar in (letter + letter.uppercased()).unicodeScalars {
                ranks[Int(scalar.value)] = UInt8(position + 1)
            }
        }
        // A stroke counts as an accent too, although Unicode does not decompose it.
        let stroked: [Unicode.Scalar: Unicode.Scalar] = ["ø": "o", "Ø": "o", "ł": "l", "Ł": "l", "đ": "d", "Đ": "d"]
        for scalar in (0xC0...0x17F).compactMap(Unicode.Scalar.init) {
            guard ranks[Int(scalar.value)] == 0, scalar.properties.isAlphabetic,
                let base = stroked[scalar] ?? String(scalar).decomposedStringWithCanonicalMapping.unicodeScalars.first
            else { continue }
            ranks[Int(scalar.value)] = rank(base.value)
        }
    }

    /// Chinese characters come after every alphabet. They share a rank, so Foundation orders those that differ.
    private static let chinese = UInt8.max

    @inline(__always)
    private func rank(_ scalar: UInt32) -> UInt8 {
        Int(scalar) < ranks.count ? ranks[Int(scalar)] : (0x4E00...0x9FA5).contains(scalar) ? Self.chinese : 0
    }

    func compare(_ left: UTF8Text, _ right: UTF8Text, numbersByValue: Bool) -> ComparisonResult? {
        let start = sharedStart(of: left, and: right)
        var (first, second) = (start, start)
        while first < left.bytes.count, second < right.bytes.count {
            if numbersByValue, left.bytes[first].isDigit, right.bytes[second].isDigit {
                guard let one = number(in: left, at: &first), let other = number(in: right, at: &second) else {
                    return nil
                }
                if one != other { return ComparisonResult(one, other) }
                continue
            }
            let scalars = (left.scalar(at: &first), right.scalar(at: &second))
            let (one, other) = (rank(scalars.0), rank(scalars.1))
            if one == 0 || other == 0 { return nil }
            if one != other { return ComparisonResult(one, other) }
            // After letters that differ only by an accent, Foundation sometimes strays from its own order.
            if scalars.0 != scalars.1, scalars.0 | scalars.1 >= 0x80 { return nil }
        }
        if first < left.bytes.count { return rank(left.scalar(at: &first)) == 0 ? nil : .orderedDescending }
        if second < right.bytes.count { return rank(right.scalar(at: &second)) == 0 ? nil : .orderedAscending }
        return nil
    }

    /// How many leading bytes are the same printable ASCII in both texts, up to the first digit.
    @inline(__always)
    private func sharedStart(of left: UTF8Text, and right: UTF8Text) -> Int {
        let limit = min(left.bytes.count, right.bytes.count)
        var count = 0
        while count < limit, case let byte = left.bytes[count], byte == right.bytes[count], byte >= 0x20, byte < 0x7F,
            !byte.isDigit
        {
            count += 1
        }
        return count
    }

    /// Reads a run of digits, unless it is too long or may go on in another script.
    private func number(in text: UTF8Text, at position: inout Int) -> Int? {
        let start = position
        var value = 0
        while position < text.bytes.count, text.bytes[position].isDigit {
            guard position - start < 18 else { return nil }
            value = value * 10 + Int(text.bytes[position] - UInt8(ascii: "0"))
            position += 1
        }
        var next = position
        return next == text.bytes.count || rank(text.scalar(at: &next)) != 0 ? value : nil
    }
}

extension UInt8 {
    fileprivate var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
}

extension Locale {
    /// Whether the language leaves Unicode's default order and case rules alone, as Swedish and Turkish do not.
    var usesDefaultCollation: Bool {
        ["en", "de", "fr", "it", "nl", "pt", "id", "ms", "sw"].contains(language.languageCode?.identifier)
            && !identifier.contains("@") && !identifier.uppercased().contains("POSIX")
    }
}
