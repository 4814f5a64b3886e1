import RootstockFoundation
import Testing

struct FormattingTests {
    @Test func anUntranslatedStringHasItsArguments() {
        #expect(String(localized: "Plain \(2) of \(0.5, specifier: "%.1f")") == "Plain 2 of 0.5")
    }

    @Test(arguments: [
        (DateComponentsFormatter.UnitsStyle.positional, "1:00:05"), (.abbreviated, "1h 5s"), (.short, "1 hr, 5 sec"),
        (.full, "1 hour, 5 seconds"),
    ])
    func lengthsOfTimeAreWritten(style: DateComponentsFormatter.UnitsStyle, expected: String) {
        let formatter = DateComponentsFormatter()
        formatter.calendar = Locale(identifier: "en_US").calendar
        formatter.unitsStyle = style
        #expect(formatter.string(from: 3_605) == expected)
        #expect(formatter.string(from: .infinity) == nil)
    }

    @Test func relativeDatesAreWritten() {
        let formatter = RelativeDateTimeFormatter()
        formatter.locale = Locale(identifier: "en_US")
        #expect(formatter.localizedString(fromTimeInterval: -7_200) == "2 hours ago")
    }

    @Test func namesAndRangesAreWritten() {
        var name = PersonNameComponents()
        (name.givenName, name.familyName) = ("Ada", "Lovelace")
        #expect([name.formatted(), name.formatted(.name(style: .abbreviated))] == ["Ada Lovelace", "AL"])
        (name.givenName, name.familyName) = ("太郎", "山田")
        #expect(name.formatted() == "山田太郎")
        let start = Date(timeIntervalSince1970: 0)
        let style = Date._LengthFormatStyle.components(style: .narrow, fields: [.hour, .minute])
        #expect((start..<start + 5_400).formatted(style.locale(Locale(identifier: "en_US"))) == "1h 30m")
    }

    @Test func anAppsOwnTypeHasTheEndingThatItDeclares() {
        let tags: [String: Any] = ["public.filename-extension": ["rcp"], "public.mime-type": "text/x-recipe"]
        let declaration: [String: Any] = ["UTTypeIdentifier": "com.example.recipe", "UTTypeTagSpecification": tags]
        let types = ["com.example.recipe", "com.example.Menu"].map {
            UTType($0, conformingTo: nil, declaredIn: ["UTExportedTypeDeclarations": [declaration]])
        }
        #expect(types.map(\.preferredFilenameExtension) == ["rcp", "menu"])
        #expect(types.map(\.preferredMIMEType) == ["text/x-recipe", nil])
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
