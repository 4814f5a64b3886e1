import Synchronization

extension UTF8Text {
    /// The result of Foundation's `localizedStandardContains`, at a fraction of the cost for most text.
    package func localizedStandardContains(_ part: Self) -> Bool {
        if part.bytes.isEmpty || bytes.isEmpty { return false }
        let isFound = withUnsafeTemporaryAllocation(of: UInt32.self, capacity: part.bytes.count) { space in
            FoldedText(part, in: space)?.isFound(in: self)
        }
        return isFound ?? string.localizedStandardContains(part.string)
    }
}

/// `localizedStandardContains` for one term and many texts, which folds the term only once.
package final class TextSearch {
    private let term: String
    private let space: UnsafeMutableBufferPointer<UInt32>
    private let folded: FoldedText?

    package init(for term: String) {
        var term = term
        let space = UnsafeMutableBufferPointer<UInt32>.allocate(capacity: term.utf8.count)
        folded = term.withUTF8 { FoldedText(UTF8Text($0), in: space) }
        self.term = term
        self.space = space
    }

    deinit { space.deallocate() }

    package func isFound(in text: UTF8Text) -> Bool {
        folded?.isFound(in: text) ?? text.string.localizedStandardContains(term)
    }
}

/// Text without case and accents.
private struct FoldedText {
    private let folding: SearchFolding
    private let units: UnsafeBufferPointer<UInt32>

    /// Nil for empty text, and if a scalar's meaning may depend on its neighbors.
    init?(_ text: UTF8Text, in space: UnsafeMutableBufferPointer<UInt32>) {
        guard let folding = SearchFolding.current, !text.bytes.isEmpty else { return nil }
        var (position, count) = (0, 0)
        while position < text.bytes.count {
            space[count] = folding.fold(text.scalar(at: &position))
            if space[count] == SearchFolding.unknown { return nil }
            count += 1
        }
        self.folding = folding
        units = UnsafeBufferPointer(rebasing: space[..<count])
    }

    /// Nil if only Foundation can tell. It reads on after a match, since a combining mark may follow.
    func isFound(in text: UTF8Text) -> Bool? {
        let first = units[0]
        var (position, isFound) = (0, false)
        while position < text.bytes.count {
            let unit = folding.fold(text.scalar(at: &position))
            if unit == SearchFolding.unknown { return nil }
            if unit == first, !isFound { isFound = continues(in: text, at: position) }
        }
        return isFound
    }

    private func continues(in text: UTF8Text, at start: Int) -> Bool {
        var position = start
        for index in 1..<units.count {
            guard position < text.bytes.count, folding.fold(text.scalar(at: &position)) == units[index] else {
                return false
            }
        }
        return true
    }
}

struct SearchFolding: @unchecked Sendable {
    // The table is never changed or freed. As an array, it would be retained for every letter.
    private static let usual = SearchFolding()
    private static let suitsLocale = Atomic<Bool>(isSuitable(.current))

    /// Nil in the few languages that have their own rules for case, such as the Turkish dotless i.
    static var current: SearchFolding? { suitsLocale.load(ordering: .relaxed) ? usual : nil }

    static func forgetCurrent() { suitsLocale.store(isSuitable(.current), ordering: .relaxed) }

    private static func isSuitable(_ locale: Locale) -> Bool {
        !["tr", "az", "lt"].contains(locale.language.languageCode?.identifier)
    }

    static var unknown: UInt32 { 0 }
    private static var tableSize: Int { 0x460 }

    /// ASCII, and the Latin, Greek and Cyrillic letters that Foundation folds to one letter, by scalar value.
    private let table = UnsafeMutablePointer<UInt32>.allocate(capacity: tableSize)

    private init() {
        table.initialize(repeating: Self.unknown, count: Self.tableSize)
        for value in 0x01...0x7F { table[value] = UInt32((0x41...0x5A).contains(value) ? value | 0x20 : value) }
        for value in [0xC0...0x17F, 0x391...0x3C9, 0x410...0x44F].joined() {
            guard let scalar = Unicode.Scalar(value), scalar.properties.isAlphabetic else { continue }
            let folded = String(scalar).folding(
                options: [.caseInsensitive, .diacriticInsensitive], locale: Locale(identifier: "en"))
            if folded.unicodeScalars.count == 1, let letter = folded.unicodeScalars.first {
                table[value] = letter.value
            }
        }
    }

    @inline(__always)
    func fold(_ scalar: UInt32) -> UInt32 {
        if scalar < Self.tableSize { return table[Int(scalar)] }
        switch scalar {
        // Dashes and quotes, Chinese characters, and emoji other than skin tones and flags.
        case 0x2010...0x2027, 0x4E00...0x9FA5, 0x1F300...0x1F3FA, 0x1F400...0x1F64F: return scalar
        default: return Self.unknown
        }
    }
}
