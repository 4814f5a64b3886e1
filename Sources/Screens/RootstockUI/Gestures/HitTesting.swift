package struct HitTesting: RenderModifier {
    package let isEnabled: Bool
}

/// The purposes of a content shape.
public struct ContentShapeKinds: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// A purpose.
    public static let interaction = Self(rawValue: 1), dragPreview = Self(rawValue: 2),
        contextMenuPreview = Self(rawValue: 4),
        hoverEffect = Self(rawValue: 8), accessibility = Self(rawValue: 16)
}

extension View {
    /// Chooses whether the view responds to taps, or lets them through.
    public func allowsHitTesting(_ enabled: Bool) -> some View { marked(HitTesting(isEnabled: enabled)) }

    public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View {
        contentShape(.interaction, shape, eoFill: eoFill)
    }
    /// Only the shape for interaction has an effect.
    @ViewBuilder
    public func contentShape(_ kind: ContentShapeKinds, _ shape: some Shape, eoFill: Bool = false) -> some View {
        // A view responds anywhere in its frame by itself, so a rectangle needs nothing more.
        if kind.contains(.interaction), !(shape is Rectangle) {
            background { Color.clear.clipShape(shape, style: FillStyle(eoFill: eoFill)).marked(PageBehavior.hitArea) }
                .marked(PageBehavior.hasHitArea)
        } else {
            self
        }
    }
}
