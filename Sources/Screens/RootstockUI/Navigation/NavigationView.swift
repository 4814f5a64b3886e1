/// The older navigation container. It shows its first view in a stack, as on an iPhone.
public struct NavigationView<Content: View>: View {
    private let content: Content

    /// Creates a navigation view.
    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    /// The view's content.
    public var body: some View {
        NavigationStack { content.transformingOutput { $0.items = Array($0.items.prefix(1)) } }
    }
}

/// How a ``NavigationView`` arranges its views.
@MainActor @preconcurrency
public protocol NavigationViewStyle {}

/// The standard arrangement.
public struct DefaultNavigationViewStyle: NavigationViewStyle {
    /// Creates the style.
    public nonisolated init() {}
}

extension NavigationViewStyle where Self == DefaultNavigationViewStyle {
    /// The standard arrangement.
    public static var automatic: Self { Self() }
}

/// One screen at a time.
public struct StackNavigationViewStyle: NavigationViewStyle {
    /// Creates the style.
    public nonisolated init() {}
}

extension NavigationViewStyle where Self == StackNavigationViewStyle {
    /// One screen at a time.
    public static var stack: Self { Self() }
}

/// Columns, on an iPad.
public struct ColumnNavigationViewStyle: NavigationViewStyle {
    /// Creates the style.
    public nonisolated init() {}
}

extension NavigationViewStyle where Self == ColumnNavigationViewStyle {
    /// Columns, on an iPad.
    public static var columns: Self { Self() }
}

/// The older name of ``ColumnNavigationViewStyle``.
public typealias DoubleColumnNavigationViewStyle = ColumnNavigationViewStyle

extension View {
    /// Has no effect: a navigation view is always a stack.
    public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View { self }
}
