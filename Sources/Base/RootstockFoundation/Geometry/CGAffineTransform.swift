/// A direction and a length in the plane.
public struct CGVector: Hashable, Codable, Sendable {
    /// The two components.
    public var dx, dy: CGFloat

    /// Creates a vector.
    public init(dx: CGFloat = 0, dy: CGFloat = 0) { (self.dx, self.dy) = (dx, dy) }

    /// No length.
    public static let zero = Self()
}

/// A mapping of the plane that keeps lines straight.
public struct CGAffineTransform: Hashable, Codable, Sendable {
    /// The entries of the matrix. A point goes to `(ax + cy + tx, bx + dy + ty)`.
    public var a, b, c, d, tx, ty: CGFloat

    /// Creates a transform from its matrix.
    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        (self.a, self.b, self.c, self.d, self.tx, self.ty) = (a, b, c, d, tx, ty)
    }

    /// Creates a move.
    public init(translationX tx: CGFloat, y ty: CGFloat) { self.init(a: 1, b: 0, c: 0, d: 1, tx: tx, ty: ty) }

    /// Creates a scaling.
    public init(scaleX sx: CGFloat, y sy: CGFloat) { self.init(a: sx, b: 0, c: 0, d: sy, tx: 0, ty: 0) }

    /// Creates a rotation by an angle in radians.
    public init(rotationAngle angle: CGFloat) {
        self.init(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle), tx: 0, ty: 0)
    }

    /// Changes nothing.
    public static let identity = Self(scaleX: 1, y: 1)

    /// Whether it changes nothing.
    public var isIdentity: Bool { self == .identity }

    /// This transform, and then another.
    public func concatenating(_ next: Self) -> Self {
        let size = { (x: CGFloat, y: CGFloat) in CGSize(width: x, height: y).applying(next) }
        let (first, second, origin) = (size(a, b), size(c, d), CGPoint(x: tx, y: ty).applying(next))
        return Self(a: first.width, b: first.height, c: second.width, d: second.height, tx: origin.x, ty: origin.y)
    }

    /// A move, and then this transform.
    public func translatedBy(x: CGFloat, y: CGFloat) -> Self { Self(translationX: x, y: y).concatenating(self) }

    /// A scaling, and then this transform.
    public func scaledBy(x: CGFloat, y: CGFloat) -> Self { Self(scaleX: x, y: y).concatenating(self) }

    /// A rotation, and then this transform.
    public func rotated(by angle: CGFloat) -> Self { Self(rotationAngle: angle).concatenating(self) }

    /// The transform that undoes this one, or this one if there is none.
    public func inverted() -> Self {
        let scale = a * d - b * c
        guard scale != 0 else { return self }
        return Self(a: d / scale, b: -b / scale, c: -c / scale, d: a / scale, tx: 0, ty: 0).translatedBy(x: -tx, y: -ty)
    }
}

extension CGSize {
    /// The size after a transform, whose move does not count.
    public func applying(_ t: CGAffineTransform) -> CGSize {
        CGSize(width: t.a * width + t.c * height, height: t.b * width + t.d * height)
    }
}

extension CGPoint {
    /// The point after a transform.
    public func applying(_ t: CGAffineTransform) -> CGPoint {
        let offset = CGSize(width: x, height: y).applying(t)
        return CGPoint(x: offset.width + t.tx, y: offset.height + t.ty)
    }
}
