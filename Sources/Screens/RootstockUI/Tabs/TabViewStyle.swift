/// How a tab view lets people switch.
@MainActor @preconcurrency
public protocol TabViewStyle {}

/// A bar of tabs.
public struct DefaultTabViewStyle: TabViewStyle {
    /// Creates the style.
    public nonisolated init() {}
}

extension TabViewStyle where Self == DefaultTabViewStyle {
    /// A bar of tabs.
    public static var automatic: Self { Self() }
}

/// A bar of tabs.
public struct TabBarOnlyTabViewStyle: TabViewStyle {
    /// Creates the style.
    public nonisolated init() {}
}

extension TabViewStyle where Self == TabBarOnlyTabViewStyle {
    /// A bar of tabs.
    public static var tabBarOnly: Self { Self() }
}

/// A bar of tabs, which an iPad can turn into a sidebar.
public struct SidebarAdaptableTabViewStyle: TabViewStyle {
    /// Creates the style.
    public nonisolated init() {}
}

extension TabViewStyle where Self == SidebarAdaptableTabViewStyle {
    /// A bar of tabs, which an iPad can turn into a sidebar.
    public static var sidebarAdaptable: Self { Self() }
}

/// Pages that turn by a swipe, by their dots or by the arrow keys.
public struct PageTabViewStyle: TabViewStyle {
    /// Whether the dots show.
    public struct IndexDisplayMode: Sendable {
        package let name: String

        /// They do.
        public static let automatic = Self(name: "automatic")
        /// They do.
        public static let always = Self(name: "always")
        /// Only for people who use a pointer or a keyboard.
        public static let never = Self(name: "never")
    }

    fileprivate let mode: IndexDisplayMode

    /// Creates the style.
    public nonisolated init(indexDisplayMode: IndexDisplayMode = .automatic) { mode = indexDisplayMode }
}

extension TabViewStyle where Self == PageTabViewStyle {
    /// Pages with dots.
    public static var page: Self { Self() }

    /// Pages.
    public static func page(indexDisplayMode: PageTabViewStyle.IndexDisplayMode) -> Self {
        Self(indexDisplayMode: indexDisplayMode)
    }
}

/// How the dots of a paged tab view look.
public protocol IndexViewStyle {}

/// Dots.
public struct PageIndexViewStyle: IndexViewStyle {
    /// Whether the dots have a background.
    public struct BackgroundDisplayMode: Sendable {
        package let name: String

        /// The system chooses.
        public static let automatic = Self(name: "automatic")
        /// While they are touched.
        public static let interactive = Self(name: "interactive")
        /// They do.
        public static let always = Self(name: "always")
        /// They do not.
        public static let never = Self(name: "never")
    }

    /// Creates the style.
    public init(backgroundDisplayMode: BackgroundDisplayMode = .automatic) { mode = backgroundDisplayMode }

    fileprivate let mode: BackgroundDisplayMode
}

extension IndexViewStyle where Self == PageIndexViewStyle {
    /// Dots.
    public static var page: Self { Self() }

    /// Dots.
    public static func page(backgroundDisplayMode: PageIndexViewStyle.BackgroundDisplayMode) -> Self {
        Self(backgroundDisplayMode: backgroundDisplayMode)
    }
}

/// When an iPhone shrinks its tab bar.
public struct TabBarMinimizeBehavior: Hashable, Sendable {
    package let name: String

    /// The system chooses.
    public static let automatic = Self(name: "automatic")
    /// Never.
    public static let never = Self(name: "never")
    /// When content scrolls down.
    public static let onScrollDown = Self(name: "onScrollDown")
    /// When content scrolls up.
    public static let onScrollUp = Self(name: "onScrollUp")
}

extension View {
    /// Sets the style of the tab view in this view.
    public func tabViewStyle(_ style: some TabViewStyle) -> some View {
        environment(\.tabForm, (style as? PageTabViewStyle).map { .pages(showsIndex: $0.mode.name != "never") } ?? .bar)
    }

    public func indexViewStyle(_ style: some IndexViewStyle) -> some View {
        marked(if: (style as? PageIndexViewStyle)?.mode.name == "always" ? PageBehavior.backsPageDots : nil)
    }

    /// Has no effect: the tab bar keeps its size.
    public func tabBarMinimizeBehavior(_ behavior: TabBarMinimizeBehavior) -> some View { self }
}
