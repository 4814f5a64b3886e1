/// What `contextMenu(forSelectionType:)` gives the lists whose selection is of one type.
struct SelectionMenu<Value: Hashable> {
    let items: (Set<Value>) -> AnyView
    let open: ((Set<Value>) -> Void)?
}

/// Its children are the items of the menu for the chosen rows.
package struct SelectionMenuElement: Element, ReadByContainer {}

extension View {
    /// Gives a list or a table a context menu for its chosen rows, and an action for a double click.
    public func contextMenu<I: Hashable, M: View>(
        forSelectionType itemType: I.Type = I.self, @ViewBuilder menu: @escaping (Set<I>) -> M,
        primaryAction: ((Set<I>) -> Void)? = nil
    ) -> some View {
        transformEnvironment(\.self) {
            $0[ofType: SelectionMenu<I>.self] = SelectionMenu(items: { AnyView(menu($0)) }, open: primaryAction)
        }
    }

    /// Runs an action when the Delete key is pressed outside a text field, while this view is on screen.
    public func onDeleteCommand(perform action: (() -> Void)?) -> some View {
        onKeys([.delete, .deleteForward], action)
    }

    /// Runs an action when Escape is pressed while this view is on screen.
    public func onExitCommand(perform action: (() -> Void)?) -> some View { onKeys([.escape], action) }

    private func onKeys(_ keys: [KeyEquivalent], _ action: (() -> Void)?) -> some View {
        accessory(KeyCommandElement()) {
            ForEach(action == nil ? [] : keys, id: \.self) { key in
                ElementView(ButtonElement { action?() }).keyboardShortcut(key, modifiers: [])
            }
        }
    }
}

/// Its children are buttons that only their shortcuts reach.
package struct KeyCommandElement: Element {}
