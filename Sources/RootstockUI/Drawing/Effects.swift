package struct Opacity: RenderModifier {
    package let value: Double
}

package struct CornerRadius: RenderModifier {
    package let radius: CGFloat
}

extension View {
    /// Makes the view transparent, from 0 for invisible to 1 for opaque.
    public func opacity(_ opacity: Double) -> some View { marked(Opacity(value: opacity)) }

    /// Clips the view to a rectangle with round corners.
    public func cornerRadius(_ radius: CGFloat) -> some View { marked(CornerRadius(radius: radius)) }
}
