/// How text looks. What is nil is inherited.
package struct TextAppearance: RenderModifier, Equatable, Sendable {
    package var font: Font?
    package var weight: Font.Weight?
    package var isItalic: Bool?
    package var design: Font.Design?
    package var width: Font.Width?
    package var hasEvenDigits: Bool?
    package var color: Color?
    package var gradient: _Paint?
    package var shadows: [ShadowStyle]?
    package var blendMode: BlendMode?
    package var highlight: Color?
    package var underline: Text.LineStyle?
    package var strikethrough: Text.LineStyle?
    package var kerning: CGFloat?
    package var baselineOffset: CGFloat?

    mutating func inherit(from outer: TextAppearance) {
        font = font ?? outer.font
        weight = weight ?? outer.weight
        isItalic = isItalic ?? outer.isItalic
        design = design ?? outer.design
        width = width ?? outer.width
        hasEvenDigits = hasEvenDigits ?? outer.hasEvenDigits
        gradient = color == nil ? outer.gradient : gradient
        shadows = color == nil ? shadows ?? outer.shadows : shadows
        blendMode = color == nil ? blendMode ?? outer.blendMode : blendMode
        color = color ?? outer.color
        highlight = highlight ?? outer.highlight
        underline = underline ?? outer.underline
        strikethrough = strikethrough ?? outer.strikethrough
        kerning = kerning ?? outer.kerning
        baselineOffset = baselineOffset ?? outer.baselineOffset
    }
}

extension Text {
    /// A line under or through text.
    public struct LineStyle: Hashable, Sendable {
        /// How a line is broken.
        public enum Pattern: Hashable, Sendable {
            case solid
            case dot
            case dash
            case dashDot
            case dashDotDot
        }

        package let pattern: Pattern
        package let color: Color?

        /// Creates a style. Without a colour, the line has that of the text.
        public init(pattern: Pattern = .solid, color: Color? = nil) {
            self.pattern = pattern
            self.color = color
        }

        /// One solid line.
        public static let single = Self()
    }
}

extension View {
    /// Sets the colour of the text and symbols in this view.
    public func foregroundColor(_ color: Color?) -> some View { marked(TextAppearance(color: color)) }
}
