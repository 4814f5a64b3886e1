import RootstockData
import RootstockSQLite

extension StoredAttribute {
    private static let integerRanges: [String: ClosedRange<Int128>] = [
        "Int": range(Int.self), "Int8": range(Int8.self), "Int16": range(Int16.self), "Int32": range(Int32.self),
        "Int64": range(Int64.self), "UInt": range(UInt.self), "UInt8": range(UInt8.self), "UInt16": range(UInt16.self),
        "UInt32": range(UInt32.self), "UInt64": range(UInt64.self),
    ]

    /// Whether the values are the raw ones of an app's type, such as an enumeration, which may not have them all.
    var isRawValue: Bool {
        encoding == .text ? type != "String" : encoding == .integer && Self.integerRanges[type] == nil
    }

    /// Whether a value's text is a number that needs no quotes in JSON, and no guard in a spreadsheet.
    func isNumber(_ text: String) -> Bool {
        [.integer, .real, .decimal].contains(encoding) && Double(text)?.isFinite == true
    }

    /// The value of a text as `ValueText` spells it. Nil if the type has no such value.
    func value(for text: String) -> SQLValue? {
        if encoding == .json { return JSONText.compact(text).map(SQLValue.text) }
        if encoding == .integer, let range = Self.integerRanges[type], Int128(text).map(range.contains) != true {
            return nil
        }
        if type == "Float", let number = Double(text), number.isFinite, !Float(number).isFinite { return nil }
        return ValueText.column(for: text, as: encoding)
    }

    /// What the app gives a new model, if that is known and not nil.
    var defaultValue: SQLValue? { fallback.flatMap { $0.isDeclared ? $0.column(as: encoding) : nil } }

    /// What a value must be.
    var expectation: String {
        switch encoding {
        case .bool: "true or false"
        case .integer: "a whole number that fits \(type)"
        case .real, .decimal: type == "Float" ? "a number that fits Float" : "a number"
        case .text: "text"
        case .date: "a date, such as 2026-01-31T14:30:00Z"
        case .data, .transformed: "data in Base64"
        case .uuid: "a UUID"
        case .url: "a URL"
        case .json: "JSON"
        }
    }

    func misfit(_ text: String, expecting expected: String? = nil) -> FileProblem {
        FileProblem("\(name) is \(text.excerpt), but must be \(expected ?? expectation).")
    }

    private static func range<Integer: FixedWidthInteger>(_: Integer.Type) -> ClosedRange<Int128> {
        Int128(Integer.min)...Int128(Integer.max)
    }
}
