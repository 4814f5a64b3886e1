/// Content that scrolls.
public struct ScrollView<Content: View>: View {
    @Environment(\.scrollOptions) private var options
    @Environment(\.refresh) private var refresh
    /// What scrolls.
    public var content: Content
    /// The directions in which it does.
    public var axes: Axis.Set
    /// Whether scroll bars show.
    public var showsIndicators: Bool

    /// Creates a scroll view.
    public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
        (self.axes, self.showsIndicators, self.content) = (axes, showsIndicators, content())
    }

    /// The view's content.
    public var body: some View {
        var own = options
        if !showsIndicators { own.hidesIndicators = true }
        return ElementView(ScrollElement(axes: axes, options: own)) {
            content.transformEnvironment(\.scrollOptions) {
                ($0.margins, $0.snaps, $0.anchor) = (EdgeInsets(), false, nil)
            }
            if let refresh, axes.contains(.vertical) { RefreshControl(action: refresh) }
        }
    }
}

package struct ScrollOptions: Equatable {
    package var hidesIndicators = false
    package var isDisabled = false
    package var snaps = false
    package var margins = EdgeInsets()
    package var anchor: UnitPoint?
}

package struct ScrollElement: Element {
    package let axes: Axis.Set
    package let options: ScrollOptions

    package func claims(_ hoisted: any Element) -> Bool { hoisted is RefreshElement }
}

/// Marks the views that scrolling comes to rest on.
package struct ScrollTargets: RenderModifier {}

extension EnvironmentValues {
    package var scrollOptions: ScrollOptions {
        get { self[ofType: ScrollOptions.self] ?? ScrollOptions() }
        set { self[ofType: ScrollOptions.self] = newValue }
    }

    /// Whether scroll views scroll.
    public var isScrollEnabled: Bool {
        get { !scrollOptions.isDisabled }
        set { scrollOptions.isDisabled = !newValue }
    }
}

/// When scroll bars show.
public enum ScrollIndicatorVisibility: Sendable { case automatic, visible, hidden, never }

/// Where scrolling comes to rest.
public struct ScrollTargetBehavior: Sendable {
    /// At the start of a view.
    public static let paging = Self(), viewAligned = Self()
}

/// When a scroll view bounces at its ends.
public enum ScrollBounceBehavior: Sendable { case automatic, always, basedOnSize }

/// What scrolling does to an on-screen keyboard.
public enum ScrollDismissesKeyboardMode: Sendable { case automatic, immediately, interactively, never }

/// The part of a scroll view that margins apply to.
public enum ContentMarginPlacement: Sendable { case automatic, scrollContent, scrollIndicators }

/// How content fades under a bar.
public enum ScrollEdgeEffectStyle: Sendable { case automatic, hard, soft }

extension View {
    /// Shows or hides the scroll bars in this view.
    public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal])
        -> some View
    {
        environment(\.scrollOptions.hidesIndicators, visibility == .hidden || visibility == .never)
    }

    /// Stops the scroll views in this view from scrolling.
    public func scrollDisabled(_ disabled: Bool) -> some View { environment(\.isScrollEnabled, !disabled) }

    /// Makes scrolling come to rest at the start of a view.
    public func scrollTargetBehavior(_ behavior: ScrollTargetBehavior) -> some View {
        environment(\.scrollOptions.snaps, true)
    }

    /// Makes the views of this stack the ones that scrolling comes to rest on.
    public func scrollTargetLayout(isEnabled: Bool = true) -> some View { marked(ScrollTargets()) }

    /// Starts scroll views at their end, and keeps them there as content grows, if the anchor is at the end.
    public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View { environment(\.scrollOptions.anchor, anchor) }

    /// Adds space around the content of scroll views.
    public func contentMargins(
        _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
    ) -> some View {
        transformEnvironment(\.scrollOptions.margins) { margins in
            if let length, placement != .scrollIndicators { margins.set(edges, to: length) }
        }
    }

    /// Adds space on every side of the content of scroll views.
    public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
        contentMargins(.all, length, for: placement)
    }

    /// Changes nothing: the browser decides whether scrolling bounces.
    public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = [.vertical]) -> some View {
        self
    }
    /// Changes nothing: the browser decides when its keyboard closes.
    public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View { self }
    /// Changes nothing: a browser always clips what scrolls.
    public func scrollClipDisabled(_ disabled: Bool = true) -> some View { self }
    /// Changes nothing: no bar of a page covers the content.
    public func scrollEdgeEffectStyle(_ style: ScrollEdgeEffectStyle?, for edges: Edge.Set) -> some View { self }
}
