/// An element that goes with a view without being part of it, such as its context menu.
package struct Accessory: RenderModifier {
    package let node: RenderNode
}

private struct AccessoryView: Primitive {
    let content: any View
    let accessory: ElementView

    func update(_ node: Node) { node.setChildren([content, accessory]) }

    func transform(_ output: inout Output, of node: Node) {
        guard let last = output.items.popLast() else { return }
        for index in output.items.indices { output.items[index].modifiers.append(Accessory(node: last.node)) }
    }
}

extension View {
    /// Gives an element to each of the views that this one stands for. They keep their tags and their place in a list.
    package func accessory(_ element: some Element, @ViewBuilder content: () -> some View = { EmptyView() })
        -> some View
    {
        AccessoryView(content: self, accessory: ElementView(element, content: content))
    }
}

extension RenderItem {
    /// The nodes of this view's accessories, innermost first.
    package var accessories: [RenderNode] { modifiers.compactMap { ($0 as? Accessory)?.node } }
}
