import RootstockFoundation
import Testing

struct WordingTests {
    private let english = Locale(identifier: "en_US")

    @Test func listsAreJoinedInTheirLanguage() {
        let formatter = ListFormatter()
        formatter.locale = Locale(identifier: "de_DE")
        #expect(formatter.string(from: [1, 2, 3]) == "1, 2 und 3")
        #expect(ListFormatter.localizedString(byJoining: ["a", "b"]) == "a and b")
    }

    @Test func zerosOfALengthArePaddedOrDropped() {
        func text(_ zeros: DateComponentsFormatter.ZeroFormattingBehavior) -> String? {
            let formatter = DateComponentsFormatter()
            formatter.allowedUnits = [.hour, .minute, .second]
            formatter.zeroFormattingBehavior = zeros
            return formatter.string(from: 65)
        }
        #expect([text(.pad), text(.dropLeading)] == ["00:01:05", "1:05"])
        #expect(DateComponentsFormatter.localizedString(from: DateComponents(hour: 2), unitsStyle: .full) == "2 hours")
    }

    @Test func relativeDatesHaveStyles() {
        func text(_ style: RelativeDateTimeFormatter.DateTimeStyle, _ units: RelativeDateTimeFormatter.UnitsStyle)
            -> String
        {
            let formatter = RelativeDateTimeFormatter()
            formatter.locale = english
            formatter.dateTimeStyle = style
            formatter.unitsStyle = units
            let now = Date(timeIntervalSinceReferenceDate: 1_000_000)
            return formatter.localizedString(for: now - 86_400, relativeTo: now)
        }
        #expect(text(.named, .full) == "yesterday")
        #expect(text(.numeric, .full) == "1 day ago")
        #expect(text(.numeric, .spellOut) == "one day ago")
    }

    @Test func aMeasurementKeepsItsUnitIfAsked() {
        let mass = Measurement(value: 2, unit: UnitMass.kilograms)
        #expect(mass.formatted(.measurement(width: .wide, usage: .asProvided).locale(english)) == "2 kilograms")
    }

    @Test func aStringWithoutATranslationIsItsDefault() {
        struct Count: CustomLocalizedStringResourceConvertible {
            var localizedStringResource: LocalizedStringResource {
                LocalizedStringResource("count", defaultValue: "\(3) left")
            }
        }
        #expect(String(localized: Count().localizedStringResource) == "3 left")
        #expect(NSLocalizedString("greeting", value: "Hello", comment: "") == "Hello")
    }

    @Test func anArraySortsInFinderOrder() {
        var names = ["b", "a10", "A2"]
        names.sort(using: String.StandardComparator.localizedStandard)
        #expect(names == ["A2", "a10", "b"])
    }
}
