import RootstockFoundation
import Testing

struct FormattingTests {
    @Test(arguments: [
        ("2 * 3 * 4", "2 * 3 * 4"), ("snake_case_name", "snake_case_name"), ("**open", "**open"),
        ("***both*** ~~out~~", "<3>both| |<32>out"), ("*a **b** c*", "<1>a |<3>b|<1> c"),
        (#"\*a\* `*b*`"#, "*a* |<4>*b*"),
        ("[a] (b)", "[a] (b)"), ("at https://example.com/a_b_c.", "at |https://example.com/a_b_c|."),
    ])
    func markdownIsRead(text: String, expected: String) {
        let spans = InlineMarkdown.spans(in: text).map {
            ($0.intent.isEmpty ? "" : "<\($0.intent.rawValue)>") + $0.text
        }
        #expect(spans.joined(separator: "|") == expected)
    }

    @Test func translationsReorderArgumentsAndPickPlurals() {
        var strings = CompiledStrings()
        strings.languages["de"] = [
            "Localizable": ["%@ has %lld": ["one": "%1$@ hat eins", "other": "%2$lld hat %1$@"]]
        ]
        let languages = CompiledStrings.preferredLanguages(in: ["LANG": "de_AT.UTF-8"])
        let texts = [1, 2].map { count in
            let phrase = ("\("%d") has \(count)" as String.LocalizationValue).phrase
            return phrase.filling(phrase.template(in: strings, languages: languages))
        }
        #expect(texts == ["%d hat eins", "2 hat %d"])
        #expect(String(localized: "Plain \(2) of \(0.5, specifier: "%.1f")") == "Plain 2 of 0.5")
    }

    @Test(arguments: [
        (DateComponentsFormatter.UnitsStyle.positional, "1:00:05"), (.abbreviated, "1h 5s"), (.short, "1 hr, 5 sec"),
        (.full, "1 hour, 5 seconds"),
    ])
    func lengthsOfTimeAreWritten(style: DateComponentsFormatter.UnitsStyle, expected: String) {
        let formatter = DateComponentsFormatter()
        formatter.unitsStyle = style
        #expect(formatter.string(from: 3_605) == expected)
        #expect(formatter.string(from: .infinity) == nil)
    }

    @Test func relativeDatesAndMeasurementsAreWritten() {
        let formatter = RelativeDateTimeFormatter()
        formatter.locale = Locale(identifier: "en_US")
        #expect(formatter.localizedString(fromTimeInterval: -7_200) == "2 hours ago")
        #expect(Measurement(value: 2.5, unit: UnitMass.kilograms).formatted(.measurement(width: .narrow)) == "2.5kg")
    }

    @Test func namesAndRangesAreWritten() {
        var name = PersonNameComponents()
        (name.givenName, name.familyName) = ("Ada", "Lovelace")
        #expect([name.formatted(), name.formatted(.name(style: .abbreviated))] == ["Ada Lovelace", "AL"])
        let start = Date(timeIntervalSince1970: 0)
        #expect((start..<start + 5_400).formatted(.components(style: .narrow, fields: [.hour, .minute])) == "1h 30m")
    }

    @Test func transformsComposeAndInvert() {
        let transform = CGAffineTransform(translationX: 10, y: 0).scaledBy(x: 2, y: 4)
        #expect(CGPoint(x: 1, y: 1).applying(transform) == CGPoint(x: 12, y: 4))
        #expect(transform.concatenating(transform.inverted()).isIdentity)
    }

    @Test func elementsMoveAndGoByOffset() {
        var letters = Array("abcde")
        letters.move(fromOffsets: [0, 3], toOffset: 2)
        #expect(String(letters) == "badce")
        letters.remove(atOffsets: [1, 4, 9])
        #expect(String(letters) == "bdc")
    }
}
