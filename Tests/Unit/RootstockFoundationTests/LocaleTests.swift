import RootstockFoundation
import Testing

struct LocaleTests {
    @Test func foundationsOwnLocaleIsThePersons() {
        #expect(Locale.current.identifier == CurrentLocale.name)
        #expect(DateFormatter().locale.identifier == CurrentLocale.name)
        #expect(Calendar.autoupdatingCurrent.locale?.identifier == CurrentLocale.name)
        #expect(Locale.preferredLanguages == CurrentLocale.languages)
    }

    @Test(arguments: [
        ([:], "en_US"), (["LANG": "C.UTF-8"], "en_US"), (["LANG": "de_DE", "LC_ALL": "POSIX"], "en_US"),
        (["LANG": "de_AT.UTF-8@euro", "LC_ALL": ""], "de_AT"), (["LANG": "sr_RS@latin"], "sr-Latn_RS"),
        (["LANGUAGE": "pt:en"], "pt_BR"), (["LANGUAGE": "fr", "LANG": "en_GB"], "en_GB"), (["LANG": "/tmp/x"], "en_US"),
    ])
    func theEnvironmentNamesALocaleWithARegion(environment: [String: String], name: String) {
        #expect(LocaleChoice(environment: environment).localeName == name)
    }

    @Test func aBrowserFillsInWhatTheEnvironmentLeavesOpen() {
        let browser = LocaleChoice(languages: ["", "x=y", "es-419", "en-US@posix"], timeZone: "America/Lima")
        #expect(browser.languages == ["es-419", "en-US"])
        let choice = LocaleChoice(environment: ["TZ": "UTC"]).completed(by: browser)
        #expect(choice.localeName == "es_419" && choice.timeZone == "UTC")
        #expect(LocaleChoice(environment: ["LANG": "it_IT"]).completed(by: browser).timeZone == "America/Lima")
        #expect(LocaleChoice(timeZone: "../../etc/passwd").timeZone == nil)
    }

    @Test func lengthsFollowTheCalendar() throws {
        let formatter = DateComponentsFormatter()
        formatter.calendar = Calendar(identifier: .gregorian)
        formatter.calendar?.locale = Locale(identifier: "en_US")
        formatter.calendar?.timeZone = try #require(TimeZone(identifier: "Europe/Berlin"))
        formatter.unitsStyle = .full
        func length(_ start: String, _ end: String, in units: NSCalendar.Unit) throws -> String? {
            formatter.allowedUnits = units
            let dates = try [start, end].map { try Date("\($0)T12:00:00Z", strategy: .iso8601) }
            return formatter.string(from: dates[0], to: dates[1])
        }
        #expect(try length("2008-06-10", "2026-06-08", in: .year) == "17 years")
        #expect(try length("2024-02-01", "2024-03-01", in: [.month, .day]) == "1 month")
        #expect(try length("2026-01-01", "2026-12-30", in: [.month, .day]) == "11 months, 29 days")
        #expect(try length("2026-03-20", "2026-03-01", in: [.weekOfMonth, .day]) == "-2 weeks, 5 days")
        #expect(try length("2026-03-28", "2026-03-30", in: [.day, .hour]) == "2 days, 1 hour")
        #expect(try length("1900-01-01", "2026-01-01", in: .second) == "3,976,214,400 seconds")
    }

    @Test func lengthsAreWrittenInAnyLanguage() {
        let range = Date(timeIntervalSince1970: 0)..<Date(timeIntervalSince1970: 22 * 3_600 + 300)
        #expect(range.formatted(.components(style: .wide).locale(Locale(identifier: "ru"))) == "22 часа 5 минут")
        let spelled = range.formatted(.components(style: .spellOut).locale(Locale(identifier: "en")))
        #expect(spelled == "twenty-two hours, five minutes")
    }

    @Test func measurementsTakeTheLocalesUnitsAndWords() {
        func text<Kind>(_ value: Double, _ unit: Kind, _ style: Measurement<Kind>.FormatStyle, in locale: String)
            -> String
        {
            style.locale(Locale(identifier: locale)).format(Measurement(value: value, unit: unit))
        }
        #expect(text(5, UnitLength.kilometers, .init(width: .abbreviated), in: "en_US") == "3.1 mi")
        #expect(text(5, UnitLength.kilometers, .init(width: .wide, usage: .asProvided), in: "pl") == "5 kilometrów")
        #expect(text(2, UnitVolume.liters, .init(width: .wide), in: "de_DE") == "2 Liter")
        #expect(text(20, UnitTemperature.celsius, .init(width: .abbreviated, usage: .weather), in: "en_US") == "68°F")
        #expect(text(3, UnitInformationStorage.megabytes, .init(width: .wide), in: "en_US") == "3 megabytes")
        #expect(text(1.5, Unit(symbol: "sacks"), .init(width: .wide), in: "de_DE") == "1,5 sacks")
        let exact = Measurement<UnitMass>.FormatStyle(
            width: .wide, usage: .asProvided, numberFormatStyle: .number.precision(.fractionLength(2)))
        #expect(text(1, UnitMass.pounds, exact, in: "en_US") == "1.00 pounds")

        let formatter = MeasurementFormatter()
        formatter.locale = Locale(identifier: "en_US")
        let distance = Measurement(value: 1_500, unit: UnitLength.meters)
        let texts = [[], .providedUnit, [.providedUnit, .naturalScale]].map {
            (options: MeasurementFormatter.UnitOptions) in
            formatter.unitOptions = options
            return formatter.string(from: distance)
        }
        #expect(texts == ["4,921.26 ft", "1,500 m", "1.5 km"])
    }

    @Test func comparatorsSortAsAFetchDoes() {
        let names = ["b10", "Z", "b9", "É"]
        #expect(names.sorted(using: .localizedStandard) == ["b9", "b10", "É", "Z"])
        #expect(names.sorted(using: KeyPathComparator(\.self, order: .reverse)) == ["Z", "É", "b10", "b9"])
        #expect(names.sorted(using: KeyPathComparator(\.self, comparator: .lexical)) == names.sorted())
    }
}
