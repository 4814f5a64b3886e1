import RootstockFoundation
import Testing

@Suite struct TextTests {
    private static let alphabets: [[String]] = [
        ["a", "A", "b", "B", "e", "é", "É", "0", "1", "2", "9", " ", "-", "_", "."],
        (0x20...0x7E).compactMap(Unicode.Scalar.init).map(String.init),
        [0x61...0x7A, 0xC0...0x17F].joined().compactMap(Unicode.Scalar.init).map(String.init),
        [0x38E...0x3A1, 0x3A3...0x3CE, 0x400...0x451].joined().compactMap(Unicode.Scalar.init).map(String.init),
        [
            "e", "s", "K", "1", "\u{301}", "\u{323}", "é", "ß", "ø", "\u{212A}", "\r", "\n", "\0", "😀", "\u{200D}", "山",
            "٣", "２", "한", "’", "ﬁ", "и", "й", "田", "o", "\u{306}",
        ],
        // Letters that some languages sort as one, or in a place of their own.
        [
            "a", "A", "c", "C", "d", "h", "H", "i", "I", "ı", "j", "l", "n", "s", "y", "z", "å", "ñ", "\u{303}",
            "\u{30A}", "я", "山",
        ],
    ]

    /// Pairs that often share a start, since only those get far into a comparison.
    private func forRandomPairs(_ check: (String, String, Comment) -> Void) {
        var random = SeededGenerator()
        for _ in 0..<(ProcessInfo.processInfo.environment["ROOTSTOCK_ROUNDS"].flatMap(Int.init) ?? 5000) {
            let alphabet = random.pick(Self.alphabets)
            func text() -> String { (0..<random.pick([0, 1, 1, 2, 3, 5])).map { _ in random.pick(alphabet) }.joined() }
            let shared = text()
            let left = random.pick([text(), ""]) + shared + text()
            let right = random.pick([shared, shared.uppercased()]) + random.pick([text(), ""])
            check(left, right, "seed \(random.seed): \(left.debugDescription), \(right.debugDescription)")
        }
    }

    @Test func ordersAgreeWithFoundation() {
        forRandomPairs { left, right, comment in
            #expect(TextOrder.finder.compare(left, right) == left.localizedStandardCompare(right), comment)
            #expect(TextOrder.localized.compare(left, right) == left.localizedCompare(right), comment)
            #expect(TextOrder.lexical.compare(left, right) == ComparisonResult(left, right), comment)
        }
    }

    @Test(arguments: [
        "sv", "da", "cs", "es", "hu", "hr", "tr", "lt", "et", "fi", "ru", "uk", "el", "zh", "ja", "th", "vi", "cy",
    ])
    func quickOrdersAgreeWithFoundationInOtherLanguages(language: String) {
        let locale = Locale(identifier: language)
        let ranks = LetterRanks(locale: locale)
        let finder: String.CompareOptions = [.caseInsensitive, .numeric, .widthInsensitive, .forcedOrdering]
        var decided = 0
        forRandomPairs { left, right, comment in
            guard let order = UTF8Text.with(left, right, { ranks.compare($0, $1, numbersByValue: true) }) else {
                return
            }
            decided += 1
            #expect(order == left.compare(right, options: finder, locale: locale), comment)
        }
        #expect(decided > 0)
    }

    @Test func searchesAgreeWithFoundation() {
        forRandomPairs { left, right, comment in
            let found = UTF8Text.with(left, right) {
                ($0.localizedStandardContains($1), $0.quicklyContains($1), $0.quicklyStarts(with: $1))
            }
            #expect(found.0 == left.localizedStandardContains(right), comment)
            #expect(
                UTF8Text.with(left, right) { text, _ in TextSearch(for: right).isFound(in: text) } == found.0, comment)
            #expect(found.1 == nil || found.1 == left.contains(right), comment)
            #expect(found.2 == nil || found.2 == left.starts(with: right), comment)
        }
    }
}
