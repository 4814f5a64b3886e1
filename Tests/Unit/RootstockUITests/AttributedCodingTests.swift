import RootstockUI
import Testing

struct AttributedCodingTests {
    private func json(_ text: AttributedString) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return String(decoding: try encoder.encode(text), as: UTF8.self)
    }

    private func text(_ json: String) throws -> AttributedString {
        try JSONDecoder().decode(AttributedString.self, from: Data(json.utf8))
    }

    @Test func theAttributesOfTextSurvive() throws {
        var styled = AttributedString("styled")
        styled.font = .system(size: 21, weight: .bold, design: .serif).italic().width(.condensed)
        styled.foregroundColor = .red.opacity(0.5)
        styled.backgroundColor = Color(red: 0.1, green: 0.2, blue: 0.3)
        styled.underlineStyle = Text.LineStyle(pattern: .dashDot, color: .blue)
        styled.kern = 2
        let whole = AttributedString("plain ") + styled
        #expect(try text(json(whole)) == whole)
    }

    @Test func theFormatIsApplesAndKeepsWhatIsUnknown() throws {
        #expect(try json(AttributedString("a")) == #""a""#)
        let stored = #"["a",{"Later":{"b":[1,true,null]},"NSInlinePresentationIntent":2},"c",{}]"#
        #expect(try text(stored).runs.first?.inlinePresentationIntent == .stronglyEmphasized)
        #expect(try json(text(stored)) == stored)
        let tabled =
            #"{"runs":["a",0,"c",{}],"attributeTable":[{"Later":{"b":[1,true,null]},"NSInlinePresentationIntent":2}]}"#
        #expect(try text(tabled) == text(stored))
        #expect(throws: DecodingError.self) { try text(#"{"runs":["a",1],"attributeTable":[{}]}"#) }
    }
}
