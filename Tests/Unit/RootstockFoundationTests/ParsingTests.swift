import RootstockFoundation
import Testing

struct ParsingTests {
    @Test(arguments: [
        ("1.234,56", "1234.56", 8), ("12345678901234567890,123", "12345678901234567890.123", 24), ("12abc", "12", 2),
    ])
    func aNumberIsReadExactlyAndAsFarAsItGoes(text: String, number: String, length: Int) throws {
        let formatter = NumberFormatter()
        formatter.locale = Locale(identifier: "de_DE")
        formatter.numberStyle = .decimal
        formatter.generatesDecimalNumbers = true
        var object: AnyObject?
        var range = NSRange(location: 0, length: text.utf16.count)
        try formatter.getObjectValue(&object, for: text, range: &range)
        #expect(object as? Decimal == Decimal(string: number) && range.length == length)
        #expect(throws: CocoaError.self) { try formatter.getObjectValue(&object, for: "abc", range: nil) }
    }

    @Test func aPartOfAStringIsTransformed() {
        #expect("aあ".dropFirst().applyingTransform(.hiraganaToKatakana, reverse: false) == "ア")
    }

    @Test func anErrorNeedsNoArguments() { #expect(throws: NSError.self) { throw NSError() } }
}
