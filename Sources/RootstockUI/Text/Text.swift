/// Read-only text.
public struct Text: Equatable, Sendable {
    package struct Run: Equatable, Sendable {
        package let string: String
        package var style = TextAppearance()
    }

    package private(set) var runs: [Run]
    package var string: String { runs.map(\.string).joined() }

    /// Shows a string as it is.
    public init(verbatim content: String) { runs = [Run(string: content)] }

    /// Shows a string as it is.
    @_disfavoredOverload
    public init(_ content: some StringProtocol) { self.init(verbatim: String(content)) }

    /// Shows a literal. There are no string tables, so it appears in the language it is written in.
    public init(
        _ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil
    ) {
        self.init(verbatim: key.string)
    }

    /// Shows a formatted value.
    public init<F: FormatStyle>(_ input: F.FormatInput, format: F) where F.FormatOutput == String {
        self.init(verbatim: format.format(input))
    }

    /// Joins two texts, each keeping its style.
    public static func + (lhs: Text, rhs: Text) -> Text {
        var joined = lhs
        joined.runs += rhs.runs
        return joined
    }

    /// Sets the font.
    public func font(_ font: Font?) -> Text { styled(TextAppearance(font: font)) }

    /// Sets the weight of the font.
    public func fontWeight(_ weight: Font.Weight?) -> Text { styled(TextAppearance(weight: weight)) }

    /// Makes the text bold.
    public func bold(_ isActive: Bool = true) -> Text { fontWeight(isActive ? .bold : nil) }

    /// Makes the text italic.
    public func italic(_ isActive: Bool = true) -> Text { styled(TextAppearance(isItalic: isActive ? true : nil)) }

    /// Sets the colour.
    public func foregroundStyle(_ style: some ShapeStyle) -> Text { foregroundColor(style._color) }

    /// Sets the colour.
    public func foregroundColor(_ color: Color?) -> Text { styled(TextAppearance(color: color)) }

    private func styled(_ outer: TextAppearance) -> Text {
        var text = self
        for index in runs.indices { text.runs[index].style.inherit(from: outer) }
        return text
    }
}

extension Text: View {
    /// The view's content.
    public var body: some View { ElementView(TextElement(text: self)) }
}

package struct TextElement: Element {
    package let text: Text
}
