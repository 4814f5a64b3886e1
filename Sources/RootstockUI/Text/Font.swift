/// A size, weight and design of type.
public struct Font: Hashable, Sendable {
    package let size: CGFloat
    package private(set) var fontWeight = Weight.regular
    package var design = Design.default

    /// The font of a screen's large title.
    public static let largeTitle = Font(size: 34)
    /// The font of first-level headings.
    public static let title = Font(size: 28)
    /// The font of second-level headings.
    public static let title2 = Font(size: 22)
    /// The font of third-level headings.
    public static let title3 = Font(size: 20)
    /// Body text with emphasis.
    public static let headline = Font(size: 17, fontWeight: .semibold)
    /// The font of text under a headline.
    public static let subheadline = Font(size: 15)
    /// The font of ordinary text.
    public static let body = Font(size: 17)
    /// The font of callouts.
    public static let callout = Font(size: 16)
    /// The font of footnotes.
    public static let footnote = Font(size: 13)
    /// The font of captions.
    public static let caption = Font(size: 12)
    /// The font of small captions.
    public static let caption2 = Font(size: 11)

    /// The system font at a size in points.
    public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
        Font(size: size, fontWeight: weight ?? .regular, design: design ?? .default)
    }

    /// This font at another weight.
    public func weight(_ weight: Weight) -> Font { Font(size: size, fontWeight: weight, design: design) }

    /// This font in bold.
    public func bold() -> Font { weight(.bold) }

    /// A family of typefaces.
    public enum Design: Hashable, Sendable {
        case `default`
        case serif
        case rounded
        case monospaced
    }

    /// The thickness of a font's strokes.
    public struct Weight: Hashable, Sendable {
        package let value: Int

        /// Weight 100.
        public static let ultraLight = Weight(value: 100)
        /// Weight 200.
        public static let thin = Weight(value: 200)
        /// Weight 300.
        public static let light = Weight(value: 300)
        /// Weight 400.
        public static let regular = Weight(value: 400)
        /// Weight 500.
        public static let medium = Weight(value: 500)
        /// Weight 600.
        public static let semibold = Weight(value: 600)
        /// Weight 700.
        public static let bold = Weight(value: 700)
        /// Weight 800.
        public static let heavy = Weight(value: 800)
        /// Weight 900.
        public static let black = Weight(value: 900)
    }
}
