/// A shadow that is part of a style.
public struct ShadowStyle: Hashable, Sendable {
    package let color: Color
    package let radius: CGFloat
    package let offset: CGSize
    package let isInner: Bool

    /// A shadow behind what is painted.
    public static func drop(
        color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
    ) -> ShadowStyle {
        Self(color: color, radius: radius, offset: CGSize(width: x, height: y), isInner: false)
    }

    /// A shadow inside what is painted.
    public static func inner(
        color: Color = Color(white: 0, opacity: 0.55), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
    ) -> ShadowStyle {
        Self(color: color, radius: radius, offset: CGSize(width: x, height: y), isInner: true)
    }
}

extension ShapeStyle {
    /// This style, with a shadow.
    public func shadow(_ style: ShadowStyle) -> some ShapeStyle {
        AnyShapeStyle(paint: _paint.changed { $0.shadows.append(style) })
    }

    /// This style, mixed in some way with what is behind it.
    @_disfavoredOverload
    public func blendMode(_ mode: BlendMode) -> some ShapeStyle {
        AnyShapeStyle(paint: _paint.changed { $0.blendMode = mode })
    }
}

/// A blended colour or gradient, which is both a view and a style. Not for direct use.
public struct _BlendedPaintView<Base: ShapeStyle & View>: ShapeStyle, View {
    fileprivate nonisolated let base: Base
    fileprivate nonisolated let mode: BlendMode
    fileprivate nonisolated let alpha: Double

    /// What the style paints.
    public nonisolated var _paint: _Paint { base._paint.opacity(alpha).changed { [mode] in $0.blendMode = mode } }
    /// The view's content.
    public var body: some View { base.marked(DrawingEffect.opacity(alpha)).marked(DrawingEffect.blend(mode)) }

    /// The same, made more transparent, and still both a view and a style.
    public nonisolated func opacity(_ opacity: Double) -> Self { Self(base: base, mode: mode, alpha: alpha * opacity) }
}

// Without this overload, `overlay(Color.red.blendMode(.screen))` could mean a view or a style, and would not compile.
extension ShapeStyle where Self: View {
    /// This colour or gradient, mixed in some way with what is behind it.
    public nonisolated func blendMode(_ mode: BlendMode) -> _BlendedPaintView<Self> {
        _BlendedPaintView(base: self, mode: mode, alpha: 1)
    }
}

extension ShapeStyle where Self == AnyShapeStyle {
    /// The foreground style, with a shadow.
    public static func shadow(_ style: ShadowStyle) -> some ShapeStyle { ForegroundStyle().shadow(style) }

    /// The foreground style, mixed in some way with what is behind it.
    public static func blendMode(_ mode: BlendMode) -> some ShapeStyle { ForegroundStyle().blendMode(mode) }

    /// The foreground style, made more transparent.
    public static func opacity(_ opacity: Double) -> some ShapeStyle { ForegroundStyle().opacity(opacity) }
}

extension _Paint {
    var hasEffects: Bool { !shadows.isEmpty || blendMode != nil }

    /// What the paint does outside the shape that it covers, innermost first.
    var outerEffects: [DrawingEffect] {
        let drops = shadows.filter { !$0.isInner }.map {
            DrawingEffect.shadow($0.color, radius: $0.radius, offset: $0.offset)
        }
        return drops + (blendMode.map { [.blend($0)] } ?? [])
    }
}
