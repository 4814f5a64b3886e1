package struct Tint: RenderModifier {
    /// Nil stands for the app's accent colour.
    package let color: Color?
}

extension EnvironmentValues {
    /// The nearest tint, for controls that are shown away from their place, such as swipe actions.
    package var tintColor: Color? { self[ofType: Tint.self]?.color }

    fileprivate var tint: Tint? {
        get { self[ofType: Tint.self] }
        set { self[ofType: Tint.self] = newValue }
    }
}

extension View {
    /// Sets the colour of the controls in this view. Nil brings back the app's accent colour.
    @_disfavoredOverload
    public func tint(_ tint: Color?) -> some View {
        marked(Tint(color: tint)).environment(\.tint, Tint(color: tint))
    }

    /// Sets the colour of the controls in this view to that of a style.
    public func tint<S: ShapeStyle>(_ tint: S?) -> some View {
        self.tint(color: tint?._paint.resolvedForEachAppearance().color)
    }

    /// Sets the colour of the controls in this view.
    public func accentColor(_ accentColor: Color?) -> some View { tint(color: accentColor) }

    private func tint(color: Color?) -> some View {
        marked(Tint(color: color)).environment(\.tint, Tint(color: color))
    }
}
