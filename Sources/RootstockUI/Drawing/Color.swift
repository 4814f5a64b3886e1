/// A colour. The named ones adapt to light and dark appearance. As a view it fills the space offered.
public struct Color: Hashable, Sendable, ShapeStyle {
    package enum Base: Hashable, Sendable {
        case named(String)
        case components(red: Double, green: Double, blue: Double)
    }

    package let base: Base
    package private(set) var alpha = 1.0

    init(named name: String) { base = .named(name) }

    /// Creates a colour from sRGB components between 0 and 1.
    public init(red: Double, green: Double, blue: Double, opacity: Double = 1) {
        base = .components(red: red, green: green, blue: blue)
        alpha = opacity
    }

    /// Creates a grey.
    public init(white: Double, opacity: Double = 1) {
        self.init(red: white, green: white, blue: white, opacity: opacity)
    }

    /// The colour of ordinary text.
    public static let primary = Color(named: "primary")
    /// The colour of less important text.
    public static let secondary = Color(named: "secondary")
    // swift-format-ignore: DontRepeatTypeInStaticProperties
    /// The colour of controls.
    public static let accentColor = Color(named: "tint")

    /// This colour, made more transparent.
    public func opacity(_ opacity: Double) -> Color {
        var color = self
        color.alpha *= opacity
        return color
    }

    /// The colour itself.
    public var _color: Color { self }
}

extension Color: View {
    /// The view's content.
    public var body: some View { ElementView(ColorElement(color: self)) }
}

package struct ColorElement: Element {
    package let color: Color
}
