import RootstockFoundation
import Testing

struct PluralTests {
    private typealias Entry = CompiledStrings.Entry
    private typealias Plural = CompiledStrings.Plural

    private func catalog(_ entries: [String: Entry], key: String) -> CompiledStrings {
        var strings = CompiledStrings()
        strings.languages = entries.mapValues { ["Localizable": [key: $0]] }
        return strings
    }

    private func text(_ value: String.LocalizationValue, _ entries: [String: Entry], in languages: String...) -> String
    {
        let phrase = value.phrase
        return phrase.filling(phrase.template(in: catalog(entries, key: phrase.key), languages: languages))
    }

    @Test(arguments: [
        ("ru", ["many", "one", "few", "many", "many", "one"]),
        ("fr", ["one", "one", "other", "other", "other", "other"]),
        ("ar", ["other", "one", "two", "few", "many", "many"]), ("ja", Array(repeating: "other", count: 6)),
    ])
    func eachLanguageHasItsForms(language: String, expected: [String]) {
        let forms = Dictionary(uniqueKeysWithValues: ["one", "two", "few", "many", "other"].map { ($0, $0) })
        let entry = Entry("%#@n@", plurals: ["n": Plural(forms: forms)])
        #expect([0, 1, 2, 5, 11, 21].map { text("\($0)", [language: entry], in: language) } == expected)
    }

    @Test func eachArgumentHasItsForm() {
        let entry = Entry(
            "%3$@: %#@b@, %#@a@",
            plurals: [
                "a": Plural(forms: ["zero": "no cats", "one": "a cat", "other": "%lld cats"], argument: 0),
                "b": Plural(forms: ["one": "a dog", "other": "%2$lld dogs, 100%%"], argument: 1),
            ])
        #expect(text("\(0) \(1) \("%d")", ["en": entry], in: "en") == "%d: a dog, no cats")
        #expect(text("\(3) \(2) \("Ann")", ["en": entry], in: "en") == "Ann: 2 dogs, 100%, 3 cats")
    }

    @Test func anUntranslatedStringHasTheRulesOfTheSourceLanguage() {
        let entry = Entry("%#@n@", plurals: ["n": Plural(forms: ["one": "%lld day", "other": "%lld days"])])
        #expect(text("\(21)", ["en": entry], in: "ru") == "21 days")
    }

    @Test func pluralsThatReferToThemselvesEnd() {
        let entry = Entry("%#@n@", plurals: ["n": Plural(forms: ["other": "x%#@n@%#@missing@%9$d"])])
        #expect(text("\(2)", ["en": entry], in: "en") == "xxxx")
    }

    @Test(arguments: [
        (["pt-PT"], "pt-BR"), (["es-MX"], "es-419"), (["no"], "nb"), (["zh-TW"], "zh-Hant"), (["de-AT"], "de"),
        (["fi", "de"], "de"), (["en-GB", "de"], "Hello"), (["fi"], "Hello"),
    ])
    func theNearestLanguageIsChosen(preferred: [String], expected: String) {
        let languages = ["pt-BR", "es-419", "nb", "zh-Hans", "zh-Hant", "de"]
        let strings = catalog(Dictionary(uniqueKeysWithValues: languages.map { ($0, Entry($0)) }), key: "Hello")
        #expect(Phrase("Hello").template(in: strings, languages: preferred) == expected)
    }

    @Test func onlyEnglishIsInflected() {
        #expect(text("^[\(2) book](inflect: true)", [:], in: "de") == "2 books")
        #expect(text("\(2)", ["de": Entry("^[%lld Stück](inflect: true)")], in: "de") == "2 Stück")
    }

    @Test func everyKindOfFormattingChoosesTheForm() throws {
        let forms = ["one": "jeden plik", "few": "%d pliki", "many": "%d plików", "other": "%d pliku"]
        let strings = catalog(["pl": Entry("%#@n@ w %@", plurals: ["n": Plural(forms: forms)])], key: "files")
        let format = try PluralFormats.format(
            standingFor: #require(strings.translation(of: "files", table: nil, preferring: ["pl"])))
        #expect(String(format: format, 1, "A") == "jeden plik w A")
        #expect(String(format: format, arguments: [2, "A"]) == "2 pliki w A")
        #expect(String(format: format, locale: nil, 5, "A") == "5 plików w A")
        #expect(String(format: format, locale: .current, arguments: [22, "A"]) == "22 pliki w A")
        #expect(String.localizedStringWithFormat(format, 12, "A") == "12 plików w A")
        #expect(String(format: "%2$@ %1$03d", 1, "A") == "A 001")
    }
}
