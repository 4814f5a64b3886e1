/// A point in a view, from 0 to 1 along each axis.
public struct UnitPoint: Hashable, Sendable {
    /// The distances from the leading and the top edge.
    public var x, y: CGFloat

    /// Creates a point.
    public init(x: CGFloat = 0, y: CGFloat = 0) { (self.x, self.y) = (x, y) }

    /// The origin.
    public static let zero = Self()
    /// The centre.
    public static let center = Self(x: 0.5, y: 0.5)
    /// The middle of an edge.
    public static let leading = Self(y: 0.5), trailing = Self(x: 1, y: 0.5), top = Self(x: 0.5),
        bottom = Self(x: 0.5, y: 1)
    /// A corner.
    public static let topLeading = Self(), topTrailing = Self(x: 1), bottomLeading = Self(y: 1),
        bottomTrailing = Self(x: 1, y: 1)

    package func point(in size: CGSize) -> CGPoint { CGPoint(x: x * size.width, y: y * size.height) }
}

/// An angle, growing clockwise on the screen.
public struct Angle: Hashable, Comparable, Codable, Sendable, AdditiveArithmetic {
    /// The angle in radians.
    public var radians: Double

    /// The angle in degrees.
    public var degrees: Double {
        get { radians * 180 / .pi }
        set { radians = newValue * .pi / 180 }
    }

    /// Creates an angle from radians.
    public init(radians: Double = 0) { self.radians = radians }
    /// Creates an angle from degrees.
    public init(degrees: Double) { radians = degrees * .pi / 180 }

    /// No angle.
    public static let zero = Self()
    /// An angle in radians.
    public static func radians(_ radians: Double) -> Self { Self(radians: radians) }
    /// An angle in degrees.
    public static func degrees(_ degrees: Double) -> Self { Self(degrees: degrees) }

    /// Compares two angles.
    public static func < (lhs: Self, rhs: Self) -> Bool { lhs.radians < rhs.radians }
    /// Adds two angles.
    public static func + (lhs: Self, rhs: Self) -> Self { Self(radians: lhs.radians + rhs.radians) }
    /// Subtracts an angle.
    public static func - (lhs: Self, rhs: Self) -> Self { Self(radians: lhs.radians - rhs.radians) }
    /// The opposite angle.
    public static prefix func - (angle: Self) -> Self { .zero - angle }
    /// Scales an angle.
    public static func * (lhs: Self, rhs: Double) -> Self { Self(radians: lhs.radians * rhs) }
    /// Divides an angle.
    public static func / (lhs: Self, rhs: Double) -> Self { Self(radians: lhs.radians / rhs) }
}
