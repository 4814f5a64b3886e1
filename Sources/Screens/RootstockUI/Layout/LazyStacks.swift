/// Views from top to bottom, as wide as the space offered.
public struct LazyVStack<Content: View>: View {
    private let element: StackElement
    private let content: Content

    /// Creates a vertical stack.
    public init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
        @ViewBuilder content: () -> Content
    ) {
        element = StackElement(
            axis: .vertical, guide: alignment.guide, spacing: spacing, isLazy: true, pinned: pinnedViews)
        self.content = content()
    }

    /// The view's content.
    public var body: some View { ElementView(element) { content } }
}

/// Views side by side, as tall as the space offered.
public struct LazyHStack<Content: View>: View {
    private let element: StackElement
    private let content: Content

    /// Creates a horizontal stack.
    public init(
        alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
        @ViewBuilder content: () -> Content
    ) {
        element = StackElement(
            axis: .horizontal, guide: alignment.guide, spacing: spacing, isLazy: true, pinned: pinnedViews)
        self.content = content()
    }

    /// The view's content.
    public var body: some View { ElementView(element) { content } }
}
