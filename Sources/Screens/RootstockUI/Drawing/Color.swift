/// A colour. The named ones adapt to light and dark appearance. As a view it fills the space offered.
public struct Color: Hashable, Sendable, ShapeStyle {
    package enum Base: Hashable, Sendable {
        case named(String)
        case components(red: Double, green: Double, blue: Double)
        indirect case adaptive(light: Color, dark: Color)
    }

    /// The meaning of red, green and blue components. Display P3 is read as sRGB.
    public enum RGBColorSpace: Hashable, Sendable {
        case sRGB
        case sRGBLinear
        case displayP3
    }

    package let base: Base
    package private(set) var alpha = 1.0

    package init(named name: String) { base = .named(name) }

    package init(light: Color, dark: Color) { base = .adaptive(light: light, dark: dark) }

    /// Creates a colour from components between 0 and 1.
    public init(_ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {
        func encoded(_ value: Double) -> Double {
            guard value.isFinite else { return 0 }
            guard colorSpace == .sRGBLinear else { return value }
            return value <= 0.003_130_8 ? value * 12.92 : 1.055 * pow(value, 1 / 2.4) - 0.055
        }
        var rgb = SIMD3<Double>(encoded(red), encoded(green), encoded(blue))
        if colorSpace == .displayP3 { rgb = sRGB(fromDisplayP3: rgb) }
        base = .components(red: rgb.x, green: rgb.y, blue: rgb.z)
        alpha = opacity
    }

    /// Creates a grey.
    public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
        self.init(colorSpace, red: white, green: white, blue: white, opacity: opacity)
    }

    /// Creates a colour from hue, saturation and brightness between 0 and 1.
    public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
        func component(_ offset: Double) -> Double {
            let sector = (offset + (hue - hue.rounded(.down)) * 6).truncatingRemainder(dividingBy: 6)
            return brightness * (1 - saturation * max(0, min(sector, 4 - sector, 1)))
        }
        self.init(red: component(5), green: component(3), blue: component(1), opacity: opacity)
    }

    /// Copies a colour.
    @_disfavoredOverload
    public init(_ color: some _SolidColor) { self = color._solid }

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
    public var _paint: _Paint { _Paint(self) }
}

/// Lets `Color(someColor)` compile without making `Color(.red)` ambiguous.
public protocol _SolidColor {
    /// The colour.
    var _solid: Color { get }
}

extension Color: _SolidColor {
    /// The colour itself.
    public var _solid: Color { self }
}

extension _SolidColor where Self == Color {
    /// The colour of ordinary text.
    @_disfavoredOverload public static var primary: Color { Color(named: "primary") }
    /// The colour of less important text.
    @_disfavoredOverload public static var secondary: Color { Color(named: "secondary") }
}

extension Color: View {
    /// The view's content.
    public var body: some View { ElementView(ColorElement(color: self)) }
}

package struct ColorElement: Element {
    package let color: Color
}

/// The same colour in extended sRGB, whose components leave 0...1 for what only Display P3 can show.
private func sRGB(fromDisplayP3 color: SIMD3<Double>) -> SIMD3<Double> {
    // The two spaces have the same curve, which is mirrored for negative values.
    func linear(_ value: Double) -> Double {
        abs(value) <= 0.04045 ? value / 12.92 : copysign(pow((abs(value) + 0.055) / 1.055, 2.4), value)
    }
    func encoded(_ value: Double) -> Double {
        abs(value) <= 0.003_130_8 ? value * 12.92 : copysign(1.055 * pow(abs(value), 1 / 2.4) - 0.055, value)
    }
    let (red, green, blue) = (linear(color.x), linear(color.y), linear(color.z))
    return SIMD3(
        encoded(1.224_94 * red - 0.224_94 * green), encoded(1.042_057 * green - 0.042_057 * red),
        encoded(1.098_274 * blue - 0.019_638 * red - 0.078_636 * green))
}
