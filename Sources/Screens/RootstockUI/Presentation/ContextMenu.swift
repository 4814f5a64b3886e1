/// A context menu as a value, in the style of iOS 13.
@MainActor @preconcurrency
public struct ContextMenu<MenuItems: View> {
    fileprivate let items: MenuItems

    /// Creates a menu.
    public init(@ViewBuilder menuItems: () -> MenuItems) { items = menuItems() }
}

extension View {
    /// Adds a menu that opens by a right click, a long press or the menu key. A list row also shows a button for it.
    public func contextMenu<M: View>(@ViewBuilder menuItems: () -> M) -> some View {
        accessory(ContextMenuElement()) { menuItems().environment(\.containerKind, .menu) }
    }

    /// Adds a context menu. The view stays in sight while it is open, so the preview is not shown.
    public func contextMenu<M: View, P: View>(@ViewBuilder menuItems: () -> M, @ViewBuilder preview: () -> P)
        -> some View
    { contextMenu(menuItems: menuItems) }

    /// Adds a context menu, if there is one.
    public func contextMenu<M: View>(_ contextMenu: ContextMenu<M>?) -> some View {
        self.contextMenu { contextMenu?.items }
    }
}

package struct ContextMenuElement: Element {}
