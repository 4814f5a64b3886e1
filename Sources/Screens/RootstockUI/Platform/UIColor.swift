/// A colour, as UIKit and AppKit have it. Its components are those of the light appearance.
public final class UIColor: NSObject, NSSecureCoding, Sendable {
    package let color: Color

    /// Creates a colour from SwiftUI's.
    public init(_ color: Color) { self.color = color }

    /// Creates a clear colour.
    public override convenience init() { self.init(Color.clear) }

    /// Creates a colour from components between 0 and 1.
    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(Color(red: Double(red), green: Double(green), blue: Double(blue), opacity: Double(alpha)))
    }

    /// Creates a colour from components between 0 and 1, which are read as sRGB.
    public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(red: red, green: green, blue: blue, alpha: alpha)
    }

    /// Creates a colour from components between 0 and 1.
    public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(red: red, green: green, blue: blue, alpha: alpha)
    }

    /// Creates a grey.
    public convenience init(white: CGFloat, alpha: CGFloat) {
        self.init(red: white, green: white, blue: white, alpha: alpha)
    }

    /// Creates a colour from hue, saturation and brightness between 0 and 1.
    public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        self.init(
            Color(
                hue: Double(hue), saturation: Double(saturation), brightness: Double(brightness), opacity: Double(alpha)
            )
        )
    }

    /// Creates a colour from Core Graphics'.
    public convenience init(cgColor: CGColor) { self.init(Color(cgColor: cgColor)) }

    /// A colour from the app's asset catalogs, or nil if there is none of that name.
    public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

    /// A colour from a bundle's asset catalogs, or nil if there is none of that name. It follows the appearance.
    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?)
    {
        guard let color = Color(asset: name, in: ResourceBundle(bundle)) else { return nil }
        self.init(color)
    }

    /// A colour from the app's asset catalogs.
    public convenience init(resource: ColorResource) { self.init(Color(resource)) }

    /// Creates a colour that depends on the appearance. The closure runs once for each.
    public convenience init(dynamicProvider: (UITraitCollection) -> UIColor) {
        self.init(
            Color(
                light: dynamicProvider(UITraitCollection(userInterfaceStyle: .light)).color,
                dark: dynamicProvider(UITraitCollection(userInterfaceStyle: .dark)).color))
    }

    /// Colours can be archived securely.
    public static var supportsSecureCoding: Bool { true }

    private static let archiveKeys = ["UIRed", "UIGreen", "UIBlue", "UIAlpha"]

    /// Reads an archived colour.
    public convenience init?(coder: NSCoder) {
        self.init(Color(rgba: SIMD4(Self.archiveKeys.map(coder.decodeDouble(forKey:)))))
    }

    /// Archives the components.
    public func encode(with coder: NSCoder) {
        let rgba = color.components()
        for (index, key) in Self.archiveKeys.enumerated() { coder.encode(rgba[index], forKey: key) }
    }

    /// The same colour for Core Graphics.
    public var cgColor: CGColor { CGColor(color.components()) }

    /// The same colour with another opacity.
    public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        UIColor { traits in
            let rgba = color.components(isDark: traits.userInterfaceStyle == .dark)
            return UIColor(Color(red: rgba.x, green: rgba.y, blue: rgba.z, opacity: Double(alpha)))
        }
    }

    /// The fixed colour that this one is in an appearance.
    public func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
        UIColor(Color(rgba: color.components(isDark: traitCollection.userInterfaceStyle == .dark)))
    }

    /// Where a component goes, if it is wanted.
    public typealias _Destination = UnsafeMutablePointer<CGFloat>?

    /// Reads the components.
    @discardableResult
    public func getRed(_ red: _Destination, green: _Destination, blue: _Destination, alpha: _Destination) -> Bool {
        write(color.components(), to: [red, green, blue, alpha])
    }

    /// Reads the colour as a grey.
    @discardableResult
    public func getWhite(_ white: _Destination, alpha: _Destination) -> Bool {
        let rgba = color.components()
        return write(SIMD4((rgba * SIMD4(0.299, 0.587, 0.114, 0)).sum(), rgba.w, 0, 0), to: [white, alpha])
    }

    /// Reads the hue, saturation and brightness.
    @discardableResult
    public func getHue(_ hue: _Destination, saturation: _Destination, brightness: _Destination, alpha: _Destination)
        -> Bool
    {
        let rgba = color.components()
        let most = max(rgba.x, rgba.y, rgba.z)
        let range = most - min(rgba.x, rgba.y, rgba.z)
        let strongest = (0..<3).first { rgba[$0] == most } ?? 0
        let lean = range == 0 ? 0 : (rgba[(strongest + 1) % 3] - rgba[(strongest + 2) % 3]) / range
        let turn = (Double(strongest * 2) + lean) / 6
        let values = SIMD4(turn < 0 ? turn + 1 : turn, most == 0 ? 0 : range / most, most, rgba.w)
        return write(values, to: [hue, saturation, brightness, alpha])
    }

    public override func isEqual(_ object: Any?) -> Bool { (object as? UIColor)?.color == color }

    public override var hash: Int { color.hashValue }

    private func write(_ values: SIMD4<Double>, to destinations: [_Destination]) -> Bool {
        for (index, destination) in destinations.enumerated() { destination?.pointee = CGFloat(values[index]) }
        return true
    }
}

/// Light or dark appearance.
public enum UIUserInterfaceStyle: Int, Sendable {
    case unspecified
    case light
    case dark
}

/// The conditions that a colour is shown in.
public struct UITraitCollection: Hashable, Sendable {
    /// The appearance.
    public let userInterfaceStyle: UIUserInterfaceStyle

    /// Creates traits.
    public init(userInterfaceStyle: UIUserInterfaceStyle = .unspecified) {
        self.userInterfaceStyle = userInterfaceStyle
    }

    /// No appearance in particular, since each tab has its own.
    public static let current = Self()
}
