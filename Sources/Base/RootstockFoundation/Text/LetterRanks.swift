import RootstockSupport
import Synchronization

/// A locale's order of common letters, ignoring case and accents, as learned from Foundation.
///
/// Most comparisons are decided by the first letters that differ. Whatever is not, Foundation decides.
package struct LetterRanks: @unchecked Sendable {
    // A table is never changed or freed. As an array, it would be retained for every comparison.
    private static let tableSize = 0x460
    private nonisolated(unsafe) static let latest = Atomic<UnsafePointer<LetterRanks>?>(nil)
    private static let known = Guarded<[String: UnsafePointer<LetterRanks>]>([:])

    static var current: LetterRanks { (latest.load(ordering: .acquiring) ?? learnCurrent()).pointee }

    /// By scalar value. Zero stands for a scalar that has no rank.
    private let ranks = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: tableSize)
    /// Chinese characters share a rank, so Foundation orders those that differ.
    private var chinese: UInt8 = 0
    /// Whether a letter's place may depend on the next one, as that of `c` does in Czech.
    private var hasSequences = false

    static func forgetCurrent() { known.withValue { _ in latest.store(nil, ordering: .releasing) } }

    private static func learnCurrent() -> UnsafePointer<LetterRanks> {
        known.withValue { known in
            let locale = Locale.current
            if known[locale.identifier] == nil {
                let ranks = UnsafeMutablePointer<LetterRanks>.allocate(capacity: 1)
                ranks.initialize(to: LetterRanks(locale: locale))
                known[locale.identifier] = UnsafePointer(ranks)
            }
            latest.store(known[locale.identifier], ordering: .releasing)
            return known[locale.identifier].unsafelyUnwrapped
        }
    }

    package init(locale: Locale) {
        ranks.initialize(repeating: 0)
        guard let tailored = ICU.tailoredText(in: locale.identifier) else { return }
        let printable = (0x20...0x7E).compactMap(Unicode.Scalar.init).filter { !$0.properties.isUppercase }
        let letters = [0x3B1...0x3C1, 0x3C3...0x3C9, 0x430...0x438, 0x43A...0x44F, 0x4E00...0x4E00].joined()
        let sorted = (printable + letters.compactMap(Unicode.Scalar.init)).map(String.init)
            .sorted { $0.compare($1, locale: locale) == .orderedAscending }
        for (position, letter) in sorted.enumerated() {
            for scalar in (letter + letter.uppercased()).unicodeScalars {
                if scalar.value == 0x4E00 {
                    chinese = UInt8(position + 1)
                } else {
                    ranks[Int(scalar.value)] = UInt8(position + 1)
                }
            }
        }
        // What the locale sorts in a way of its own is left to Foundation, and so is what may continue a sequence.
        let continuing = tailored.sequences.flatMap { $0.unicodeScalars.dropFirst().map(\.value) }
        let special = Set(continuing + tailored.letters.flatMap { $0.prefix { $0 < Self.tableSize } })
        hasSequences = !tailored.sequences.isEmpty
        for value in special where value < Self.tableSize { ranks[Int(value)] = 0 }

        // A stroke counts as an accent too, although Unicode does not decompose it.
        let stroked: [Unicode.Scalar: Unicode.Scalar] = ["ø": "o", "Ø": "o", "ł": "l", "Ł": "l", "đ": "d", "Đ": "d"]
        for scalar in (0xC0...0x17F).compactMap(Unicode.Scalar.init) {
            guard !special.contains(scalar.value), scalar.properties.isAlphabetic,
                let base = stroked[scalar] ?? String(scalar).decomposedStringWithCanonicalMapping.unicodeScalars.first
            else { continue }
            ranks[Int(scalar.value)] = rank(base.value)
        }
    }

    @inline(__always)
    private func rank(_ scalar: UInt32) -> UInt8 {
        Int(scalar) < ranks.count ? ranks[Int(scalar)] : (0x4E00...0x9FA5).contains(scalar) ? chinese : 0
    }

    /// Nil if only Foundation can tell.
    package func compare(_ left: UTF8Text, _ right: UTF8Text, numbersByValue: Bool) -> ComparisonResult? {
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
            if one != other {
                let isWhole = !hasSequences || (endsLetter(in: left, at: first) && endsLetter(in: right, at: second))
                return isWhole ? ComparisonResult(one, other) : nil
            }
            // After letters that differ only by an accent, Foundation sometimes strays from its own order.
            if scalars.0 != scalars.1, scalars.0 | scalars.1 >= 0x80 { return nil }
        }
        if first < left.bytes.count { return rank(left.scalar(at: &first)) == 0 ? nil : .orderedDescending }
        if second < right.bytes.count { return rank(right.scalar(at: &second)) == 0 ? nil : .orderedAscending }
        return nil
    }

    private func endsLetter(in text: UTF8Text, at position: Int) -> Bool {
        var position = position
        return position == text.bytes.count || rank(text.scalar(at: &position)) != 0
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
        return endsLetter(in: text, at: position) ? value : nil
    }
}

extension UInt8 {
    fileprivate var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
}
