extension View {
    /// Scrolls to the view with an identifier, and sets the binding once a person's scrolling comes to rest.
    public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View {
        Positioned(content: self, id: id, anchor: anchor ?? .topLeading)
    }
}

private struct Positioned<Content: View, ID: Hashable>: View {
    private final class Memory {
        var items: [RenderItem] = []
        /// Where the person has scrolled, which needs no scrolling by the app.
        var reached: ID?
    }

    @State private var memory = Memory()
    let content: Content
    let id: Binding<ID?>
    let anchor: UnitPoint

    var body: some View {
        ScrollViewReader { proxy in
            content.onOutput { memory.items = $0 }
                .accessory(ScrollPositionElement(anchor: anchor, arrive: arrive))
                .onChange(of: id.wrappedValue, initial: true) { _, new in
                    let reached = memory.reached.take()
                    if let new, new != reached { proxy.scrollTo(new, anchor: anchor) }
                }
        }
    }

    private func arrive(at target: ElementID) {
        guard let item = find(target, in: memory.items) else { return }
        let keys = item.modifiers.compactMap { ($0 as? any Findable)?.key.base as? ID }
        guard let reached = keys.first ?? item.tag(as: ID.self), reached != id.wrappedValue else { return }
        memory.reached = reached
        id.wrappedValue = reached
    }

    private func find(_ target: ElementID, in items: [RenderItem]) -> RenderItem? {
        for item in items {
            if let found = item.node.id == target ? item : find(target, in: item.node.children) { return found }
        }
        return nil
    }
}

/// Hears which view of a `scrollTargetLayout` is nearest to an anchor of its scroll view.
package struct ScrollPositionElement: Element {
    package let anchor: UnitPoint
    let arrive: (ElementID) -> Void

    package func handle(_ event: Event, node: RenderNode) {
        if case .select(let target) = event { arrive(target) }
    }
}
