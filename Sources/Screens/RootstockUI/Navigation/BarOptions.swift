/// Something that a view asks of the bars of its screen.
package enum BarOption: ScreenAttachment, Equatable, ReadByContainer {
    case hidesNavigationBar
    case hidesBottomBar
    case hidesBackButton
    case hidesBackTitle
    case hidesTitle
    case hidesSidebarToggle
    case subtitle(String)
    case scheme(ColorScheme)
    /// Its children are drawn behind the top bar.
    case background
    case hidesBackground
    case bottomBar(LowerBarLook)
    /// The screen holds a stack of its own, whose bar leads back.
    case yieldsToNestedStack
}

/// One of the bars around a screen.
public struct ToolbarPlacement: Sendable {
    package let name: String

    /// The top bar.
    public static let automatic = Self(name: "automatic")
    /// The top bar.
    public static let navigationBar = Self(name: "navigationBar")
    /// The bottom bar.
    public static let bottomBar = Self(name: "bottomBar")
    /// The bar of a tab view.
    public static let tabBar = Self(name: "tabBar")
    /// The toolbar of a Mac window, which is the top bar.
    public static let windowToolbar = Self(name: "windowToolbar")
}

extension [ToolbarPlacement] {
    var includesTopBar: Bool { isEmpty || contains { !["bottomBar", "tabBar"].contains($0.name) } }
}

/// An item that a bar has by itself.
public struct ToolbarDefaultItemKind: Sendable {
    package let name: String

    /// The button that hides the sidebar.
    public static let sidebarToggle = Self(name: "sidebarToggle")
    /// The title.
    public static let title = Self(name: "title")
    /// The search field.
    public static let search = Self(name: "search")
}

/// The purpose of a screen's bars.
public struct ToolbarRole: Sendable {
    package let name: String

    /// The standard bars.
    public static let automatic = Self(name: "automatic")
    /// The bars of a stack.
    public static let navigationStack = Self(name: "navigationStack")
    /// Bars whose back button has no title.
    public static let browser = Self(name: "browser")
    /// Bars whose back button has no title.
    public static let editor = Self(name: "editor")
}

extension View {
    func barOption(_ option: BarOption?) -> some View { attaching { option.map { ElementView($0).hoisted() } } }

    /// Hides or shows bars while this view is on screen.
    public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        setting(visibility, of: bars)
    }

    /// Hides or shows bars while this view is on screen.
    public func toolbarVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        setting(visibility, of: bars)
    }

    /// Hides the top bar of the screen.
    public func navigationBarHidden(_ hidden: Bool) -> some View { barOption(hidden ? .hidesNavigationBar : nil) }

    /// Hides the back button of the screen. The browser's Back still works.
    public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View {
        barOption(hidesBackButton ? .hidesBackButton : nil)
    }

    /// Removes the title or the sidebar button from the bar.
    public func toolbar(removing defaultItemKind: ToolbarDefaultItemKind?) -> some View {
        barOption(["title": .hidesTitle, "sidebarToggle": .hidesSidebarToggle][defaultItemKind?.name ?? ""])
    }

    /// Says what the bars are for.
    public func toolbarRole(_ role: ToolbarRole) -> some View {
        barOption(["browser", "editor"].contains(role.name) ? .hidesBackTitle : nil)
    }

    /// Sets the appearance of bars.
    public func toolbarColorScheme(_ colorScheme: ColorScheme?, for bars: ToolbarPlacement...) -> some View {
        barOption(bars.includesTopBar ? colorScheme.map(BarOption.scheme) : nil)
            .lowerBarLook(colorScheme.map(LowerBarLook.scheme), for: bars)
    }

    /// Paints the ground of bars.
    public func toolbarBackground(_ style: some ShapeStyle, for bars: ToolbarPlacement...) -> some View {
        attaching { if bars.includesTopBar { ElementView(BarOption.background) { Rectangle().fill(style) }.hoisted() } }
            .lowerBarLook(.background(style._paint.resolvedForEachAppearance()), for: bars)
    }

    /// Hides or shows the background of bars.
    public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        settingBackground(visibility, of: bars)
    }

    /// Hides or shows the background of bars.
    public func toolbarBackgroundVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        settingBackground(visibility, of: bars)
    }

    /// Has no effect: a page cannot hide the device's status bar.
    public func statusBarHidden(_ hidden: Bool = true) -> some View { self }

    /// Has no effect: a page cannot hide the device's status bar.
    public func statusBar(hidden: Bool) -> some View { self }

    /// Has no effect: a page cannot hide the device's home indicator.
    public func persistentSystemOverlays(_ visibility: Visibility) -> some View { self }

    private func settingBackground(_ visibility: Visibility, of bars: [ToolbarPlacement]) -> some View {
        barOption(visibility == .hidden && bars.includesTopBar ? .hidesBackground : nil)
            .lowerBarLook(visibility == .hidden ? .background(Color.clear._paint) : nil, for: bars)
    }

    private func setting(_ visibility: Visibility, of bars: [ToolbarPlacement]) -> some View {
        let hidden = visibility == .hidden ? bars.map(\.name) : []
        return barOption(visibility == .hidden && bars.includesTopBar ? .hidesNavigationBar : nil)
            .barOption(hidden.contains("bottomBar") ? .hidesBottomBar : nil)
            .attaching { if hidden.contains("tabBar") { TabBarRequest(element: HiddenTabBarElement()) } }
    }
}
