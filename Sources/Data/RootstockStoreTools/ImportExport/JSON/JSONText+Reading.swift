import RootstockData
import RootstockSupport

extension JSONText {
    /// One JSON value without the space between its parts, or nil if the text is anything else.
    static func compact(_ text: String) -> String? { read(text) { try $0.compactValue() } }

    /// The text in a value, if that is a string.
    static func string(in value: String) -> String? { read(value) { try $0.string() } }

    private static func read(_ text: String, _ body: (inout JSONReader) throws -> String) -> String? {
        var text = text
        return text.withUTF8 { bytes in
            var reader = JSONReader(UnsafeRawBufferPointer(bytes))
            guard let value = try? body(&reader), reader.peek() == nil else { return nil }
            return value
        }
    }
}
