/// How text looks. What is nil is inherited.
package struct TextAppearance: RenderModifier, Equatable, Sendable {
    package var font: Font?
    package var weight: Font.Weight?
    package var isItalic: Bool?
    package var color: Color?
    package var alignment: TextAlignment?
    /// Zero stands for no limit.
    package var lineLimit: Int?

    mutating func inherit(from outer: TextAppearance) {
        font = font ?? outer.font
        weight = weight ?? outer.weight
        isItalic = isItalic ?? outer.isItalic
        color = color ?? outer.color
    }
}

/// How the lines of a text line up.
public enum TextAlignment: Hashable, CaseIterable, Sendable {
    case leading
    case center
    case trailing
}

extension View {
    /// Sets the font of the text and symbols in this view.
    public func font(_ font: Font?) -> some View { marked(TextAppearance(font: font)) }

    /// Sets the weight of the text in this view.
    public func fontWeight(_ weight: Font.Weight?) -> some View { marked(TextAppearance(weight: weight)) }

    /// Makes the text in this view bold.
    public func bold(_ isActive: Bool = true) -> some View { fontWeight(isActive ? .bold : nil) }

    /// Makes the text in this view italic.
    public func italic(_ isActive: Bool = true) -> some View { marked(TextAppearance(isItalic: isActive ? true : nil)) }

    /// Sets the colour of the text and symbols in this view.
    public func foregroundStyle(_ style: some ShapeStyle) -> some View { foregroundColor(style._color) }

    /// Sets the colour of the text and symbols in this view.
    public func foregroundColor(_ color: Color?) -> some View { marked(TextAppearance(color: color)) }

    /// Lines up the lines of the text in this view.
    public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
        marked(TextAppearance(alignment: alignment))
    }

    /// Cuts the text in this view short after a number of lines. Nil removes the limit.
    public func lineLimit(_ number: Int?) -> some View {
        marked(TextAppearance(lineLimit: number.map { max($0, 1) } ?? 0))
    }
}
