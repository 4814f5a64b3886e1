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

package struct TitleElement: ScreenAttachment {
    package let title: String
}

package struct TitleModeElement: ScreenAttachment {
    package let mode: NavigationBarItem.TitleDisplayMode
}

extension View {
    /// Sets the title of the screen, and of the browser tab while the screen shows.
    public func navigationTitle(_ title: Text) -> some View {
        attaching { ElementView(TitleElement(title: title.string)).hoisted() }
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
