/// The look of a pane of glass.
public struct Glass: Equatable, Sendable {
    fileprivate let opacity: Double
    fileprivate var color: Color?

    /// Frosted glass, clear glass, and none.
    public static let regular = Self(opacity: 0.7), clear = Self(opacity: 0.25), identity = Self(opacity: 0)

    /// This glass, coloured.
    public func tint(_ color: Color?) -> Glass { Self(opacity: opacity, color: color) }

    /// This glass. It does not ripple under a touch.
    public func interactive(_ isEnabled: Bool = true) -> Glass { self }
}

/// A group of views with glass effects. Their panes do not merge.
public struct GlassEffectContainer<Content: View>: View {
    /// The view's content.
    public let body: Content

    /// Groups views.
    public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) { body = content() }
}

extension View {
    /// Puts a pane of glass behind the view.
    public func glassEffect(_ glass: Glass = .regular, in shape: some Shape = Capsule()) -> some View {
        background {
            if glass != .identity {
                let color = (glass.color ?? Color(named: "raised")).opacity(glass.opacity)
                shape.fill(AnyShapeStyle(paint: _Paint(color, as: .frosted))).stroke(.separator, lineWidth: 0.5)
            }
        }
    }

    /// Lets the pane move to the place of another with the same identifier.
    public func glassEffectID(_ id: (some Hashable & Sendable)?, in namespace: Namespace.ID) -> some View {
        matchedGeometryEffect(id: id, in: namespace)
    }

    /// Changes nothing: panes do not merge.
    public func glassEffectUnion(id: (some Hashable & Sendable)?, namespace: Namespace.ID) -> some View { self }

    /// Changes nothing: no bar of a page covers the content.
    public func backgroundExtensionEffect() -> some View { self }
}
