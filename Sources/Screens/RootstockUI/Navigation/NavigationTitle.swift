/// The options of a navigation bar.
public struct NavigationBarItem: Sendable {
    /// How a screen shows its title.
    public enum TitleDisplayMode: Hashable, Sendable {
        /// As the screen before does; large on the first.
        case automatic
        /// Small, in the bar.
        case inline
        /// Large, under the bar.
        case large
    }
}

package struct TitleElement: ScreenAttachment, ReadByContainer {
    package let title: String
}

package struct TitleModeElement: ScreenAttachment, ReadByContainer {
    package let mode: NavigationBarItem.TitleDisplayMode
}

extension View {
    /// Sets the title of the screen, and of the browser tab while the screen shows.
    public func navigationTitle(_ title: Text) -> some View {
        attaching { Localized(text: title) { ElementView(TitleElement(title: $0.string)).hoisted() } }
    }

    /// Sets the title of the screen.
    public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View { navigationTitle(Text(titleKey)) }

    /// Sets the title of the screen.
    @_disfavoredOverload
    public func navigationTitle(_ title: some StringProtocol) -> some View { navigationTitle(Text(title)) }

    /// Sets how the screen shows its title.
    public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode) -> some View {
        attaching { ElementView(TitleModeElement(mode: displayMode)).hoisted() }
    }
}

extension View {
    /// Sets the title of the screen. It cannot be edited in the bar.
    public func navigationTitle(_ title: Binding<String>) -> some View { navigationTitle(title.wrappedValue) }

    /// Shows a line under the title of the screen.
    public func navigationSubtitle(_ title: LocalizedStringKey) -> some View {
        barOption(.subtitle(Text(title).string))
    }

    /// Shows a line under the title of the screen.
    @_disfavoredOverload
    public func navigationSubtitle(_ title: some StringProtocol) -> some View {
        barOption(.subtitle(Text(title).string))
    }

    /// Shows a line under the title of the screen.
    public func navigationSubtitle(_ title: Text) -> some View { barOption(.subtitle(title.string)) }

    /// Sets the title of the screen, and how it shows.
    public func navigationBarTitle(
        _ title: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View { navigationTitle(title).navigationBarTitleDisplayMode(displayMode) }

    /// Sets the title of the screen, and how it shows.
    @_disfavoredOverload
    public func navigationBarTitle(
        _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View { navigationTitle(title).navigationBarTitleDisplayMode(displayMode) }

    /// Sets the title of the screen, and how it shows.
    public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
        -> some View
    { navigationTitle(title).navigationBarTitleDisplayMode(displayMode) }

    /// Sets how the screen shows its title.
    public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View {
        navigationBarTitleDisplayMode(mode.mode)
    }

    /// Adds a menu beside the title of the screen.
    public func toolbarTitleMenu(@ViewBuilder content: () -> some View) -> some View {
        toolbar { ToolbarTitleMenu(content: content) }
    }
}

/// How a screen shows its title.
public struct ToolbarTitleDisplayMode: Sendable {
    fileprivate let mode: NavigationBarItem.TitleDisplayMode

    /// As the screen before does.
    public static let automatic = Self(mode: .automatic)
    /// Large, under the bar.
    public static let large = Self(mode: .large)
    /// Large.
    public static let inlineLarge = Self(mode: .large)
    /// Small, in the bar.
    public static let inline = Self(mode: .inline)
}
