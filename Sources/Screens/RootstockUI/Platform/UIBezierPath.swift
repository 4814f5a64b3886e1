/// Core Graphics' path, which here is SwiftUI's.
public typealias CGPath = Path

/// Some corners of a rectangle.
public struct UIRectCorner: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Creates a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The top left corner.
    public static let topLeft = Self(rawValue: 1)
    /// The top right corner.
    public static let topRight = Self(rawValue: 2)
    /// The bottom left corner.
    public static let bottomLeft = Self(rawValue: 4)
    /// The bottom right corner.
    public static let bottomRight = Self(rawValue: 8)
    /// All four corners.
    public static let allCorners = Self(rawValue: 15)
}

/// The outlines that apps make with UIKit and hand to a `Path`.
public final class UIBezierPath: Sendable {
    /// The outline.
    public let cgPath: CGPath

    /// Creates a rectangle.
    public init(rect: CGRect) { cgPath = Path(rect) }

    /// Creates an ellipse.
    public init(ovalIn rect: CGRect) { cgPath = Path(ellipseIn: rect) }

    /// Creates a rectangle with round corners.
    public init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
        cgPath = Path(roundedRect: rect, cornerRadius: cornerRadius)
    }

    /// Creates a rectangle with some round corners.
    public init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
        func radius(_ corner: UIRectCorner) -> CGFloat { corners.contains(corner) ? cornerRadii.width : 0 }
        let radii = RectangleCornerRadii(
            topLeading: radius(.topLeft), bottomLeading: radius(.bottomLeft), bottomTrailing: radius(.bottomRight),
            topTrailing: radius(.topRight))
        cgPath = Path(roundedRect: rect, cornerRadii: radii)
    }
}

extension Path {
    /// Copies a path.
    public init(_ path: CGPath) { self = path }

    /// The path itself.
    public var cgPath: CGPath { self }
}
