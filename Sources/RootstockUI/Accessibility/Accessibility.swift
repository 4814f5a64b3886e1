package struct AccessibilityLabel: RenderModifier {
    package let label: String
}

package struct AccessibilityHidden: RenderModifier {
    package let isHidden: Bool
}

extension View {
    /// Names the view for screen readers.
    public func accessibilityLabel(_ label: Text) -> some View { marked(AccessibilityLabel(label: label.string)) }

    /// Names the view for screen readers.
    public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> some View { accessibilityLabel(Text(labelKey)) }

    /// Names the view for screen readers.
    @_disfavoredOverload
    public func accessibilityLabel(_ label: some StringProtocol) -> some View { accessibilityLabel(Text(label)) }

    /// Hides the view from screen readers.
    public func accessibilityHidden(_ hidden: Bool) -> some View { marked(AccessibilityHidden(isHidden: hidden)) }
}
