/// A rectangle with round corners, which is what all the standard shapes are. Not for direct use.
public struct _BoxOutline: Equatable, Sendable {
    package enum Kind: Equatable, Sendable {
        case corners(RectangleCornerRadii)
        case capsule, circle, ellipse
    }

    package let kind: Kind
    package fileprivate(set) var inset: CGFloat = 0
    /// Whether the nearest container's shape takes its place.
    var followsContainer = false

    fileprivate func path(in outer: CGRect) -> Path {
        let rect = outer.insetBy(dx: inset, dy: inset)
        let side = min(rect.width, rect.height)
        switch kind {
        case .corners(let radii): return Path(roundedRect: rect, cornerRadii: radii.map { max($0 - inset, 0) })
        case .capsule: return Path(roundedRect: rect, cornerRadius: side / 2)
        case .circle: return Path(ellipseIn: rect.insetBy(dx: (rect.width - side) / 2, dy: (rect.height - side) / 2))
        case .ellipse: return Path(ellipseIn: rect)
        }
    }
}

/// One of the standard shapes. Not for direct use.
public protocol _BoxShape: InsettableShape {}

extension _BoxShape {
    /// The outline within a rectangle.
    public nonisolated func path(in rect: CGRect) -> Path { _box?.path(in: rect) ?? Path() }

    /// This shape, with its outline moved inwards.
    public nonisolated func inset(by amount: CGFloat) -> _InsetBox {
        var box = _box
        box?.inset += amount
        return _InsetBox(_box: box)
    }
}

/// A standard shape with its outline moved inwards.
public nonisolated struct _InsetBox: _BoxShape {
    /// The outline.
    public let _box: _BoxOutline?
}

/// The curve of a round corner. Both are drawn as circular.
public enum RoundedCornerStyle: Hashable, Sendable { case circular, continuous }

/// The radii of a rectangle's corners.
public struct RectangleCornerRadii: Equatable, Sendable {
    /// The radius of a corner.
    public var topLeading, bottomLeading, bottomTrailing, topTrailing: CGFloat

    /// Creates the radii.
    public init(
        topLeading: CGFloat = 0, bottomLeading: CGFloat = 0, bottomTrailing: CGFloat = 0, topTrailing: CGFloat = 0
    ) {
        (self.topLeading, self.bottomLeading) = (topLeading, bottomLeading)
        (self.bottomTrailing, self.topTrailing) = (bottomTrailing, topTrailing)
    }

    package func map(_ change: (CGFloat) -> CGFloat) -> Self {
        Self(
            topLeading: change(topLeading), bottomLeading: change(bottomLeading),
            bottomTrailing: change(bottomTrailing),
            topTrailing: change(topTrailing))
    }
}

/// A rectangle.
public nonisolated struct Rectangle: _BoxShape {
    /// Creates a rectangle.
    public init() {}

    /// The outline.
    public var _box: _BoxOutline? { _BoxOutline(kind: .corners(RectangleCornerRadii())) }
}

/// A rectangle with round corners.
public nonisolated struct RoundedRectangle: _BoxShape {
    /// The size of a corner.
    public var cornerSize: CGSize
    /// The curve of a corner.
    public var style: RoundedCornerStyle

    /// Creates the shape from the size of its corners.
    public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        (self.cornerSize, self.style) = (cornerSize, style)
    }

    /// Creates the shape from the radius of its corners.
    public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
    }

    /// The outline.
    public var _box: _BoxOutline? {
        _BoxOutline(kind: .corners(RectangleCornerRadii().map { _ in min(cornerSize.width, cornerSize.height) }))
    }
}

/// A rectangle whose corners each have a radius of their own.
public nonisolated struct UnevenRoundedRectangle: _BoxShape {
    /// The radii.
    public var cornerRadii: RectangleCornerRadii

    /// Creates the shape.
    public init(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
        self.cornerRadii = cornerRadii
    }

    /// Creates the shape.
    public init(
        topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
        topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
    ) {
        cornerRadii = RectangleCornerRadii(
            topLeading: topLeadingRadius, bottomLeading: bottomLeadingRadius, bottomTrailing: bottomTrailingRadius,
            topTrailing: topTrailingRadius)
    }

    /// The outline.
    public var _box: _BoxOutline? { _BoxOutline(kind: .corners(cornerRadii)) }
}

/// A rectangle whose shorter sides are half circles.
public nonisolated struct Capsule: _BoxShape {
    /// Creates a capsule.
    public init(style: RoundedCornerStyle = .continuous) {}

    /// The outline.
    public var _box: _BoxOutline? { _BoxOutline(kind: .capsule) }
}

/// The largest circle that fits.
public nonisolated struct Circle: _BoxShape {
    /// Creates a circle.
    public init() {}

    /// The outline.
    public var _box: _BoxOutline? { _BoxOutline(kind: .circle) }
}

/// An ellipse.
public nonisolated struct Ellipse: _BoxShape {
    /// Creates an ellipse.
    public init() {}

    /// The outline.
    public var _box: _BoxOutline? { _BoxOutline(kind: .ellipse) }
}

/// The shape of the nearest container, or else that of a card.
public nonisolated struct ContainerRelativeShape: _BoxShape {
    /// Creates the shape.
    public init() {}

    /// The outline.
    public var _box: _BoxOutline? {
        var box = RoundedRectangle(cornerRadius: 12)._box
        box?.followsContainer = true
        return box
    }
}

extension Shape where Self == Rectangle {
    /// A rectangle.
    public nonisolated static var rect: Self { Self() }
}

extension Shape where Self == RoundedRectangle {
    /// A rectangle with round corners.
    public nonisolated static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> Self {
        Self(cornerRadius: cornerRadius, style: style)
    }

    /// A rectangle with round corners.
    public nonisolated static func rect(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) -> Self {
        Self(cornerSize: cornerSize, style: style)
    }
}

extension Shape where Self == UnevenRoundedRectangle {
    /// A rectangle whose corners each have a radius of their own.
    public nonisolated static func rect(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous)
        -> Self
    {
        Self(cornerRadii: cornerRadii)
    }

    /// A rectangle whose corners each have a radius of their own.
    public nonisolated static func rect(
        topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
        topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
    ) -> Self {
        Self(
            topLeadingRadius: topLeadingRadius, bottomLeadingRadius: bottomLeadingRadius,
            bottomTrailingRadius: bottomTrailingRadius, topTrailingRadius: topTrailingRadius)
    }
}

extension Shape where Self == Capsule {
    /// A capsule.
    public nonisolated static var capsule: Self { Self() }
    /// A capsule.
    public nonisolated static func capsule(style: RoundedCornerStyle) -> Self { Self(style: style) }
}

extension Shape where Self == Circle {
    /// A circle.
    public nonisolated static var circle: Self { Self() }
}

extension Shape where Self == Ellipse {
    /// An ellipse.
    public nonisolated static var ellipse: Self { Self() }
}

extension Shape where Self == ContainerRelativeShape {
    /// A shape that suits its container.
    public nonisolated static var containerRelative: Self { Self() }
}
