import RootstockSupport
import Testing

struct JSONReaderTests {
    private func read<Value>(_ text: String, _ body: (inout JSONReader) throws -> Value) -> Value? {
        Array(text.utf8).withUnsafeBytes { bytes in
            var reader = JSONReader(bytes)
            guard let value = try? body(&reader), reader.peek() == nil else { return nil }
            return value
        }
    }

    @Test(arguments: [
        (" { \"a b\" : [ 1.50 , -0e+1 , true ] ,\r\n\"\\\" \\\\\" : { } } ", #"{"a b":[1.50,-0e+1,true],"\" \\":{}}"#),
        ("123456789012345678901234567890", "123456789012345678901234567890"), (" null", "null"),
    ])
    func aValueKeepsItsSpellingAndLosesItsSpace(text: String, expected: String) {
        #expect(read(text) { try $0.compactValue() } == expected)
    }

    @Test(arguments: [
        "", "01", "1.", "-", "+1", "nul", "nulll", "[1,]", "{a:1}", #"{"a" 1}"#, "\"a", "\"\n\"", #""\x""#, "[1 2]",
        #""\u12""#, #""\ud83c""#, #""\udf4e""#, #""\ud83c\u0041""#,
    ])
    func whatIsNotJSONIsRefused(text: String) { #expect(read(text) { try $0.compactValue() } == nil) }

    @Test func escapesAreRead() {
        #expect(read(#""\"\/\\\b\f\n\r\t é""#) { try $0.string() } == "\"/\\\u{8}\u{C}\n\r\t é")
        #expect(read(#""\n\u00e9\ud83c\udf4e""#) { try $0.string() } == "\né🍎")
    }

    @Test func integersHaveAllSixtyFourBits() {
        let texts = ["-9223372036854775808", "9223372036854775807", "-12", "9223372036854775808"]
        #expect(texts.map { read($0) { try $0.integer() } } == [.min, .max, -12, nil])
    }

    @Test(arguments: [512, 513]) func nestingHasALimit(depth: Int) {
        let text = String(repeating: "[", count: depth) + String(repeating: "]", count: depth)
        #expect((read(text) { try $0.compactValue() } != nil) == (depth == 512))
        #expect((read(text) { try $0.skipValue().count } != nil) == (depth == 512))
    }
}
