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

extension RenderItem {
    /// The outermost modifier that `match` accepts, on this view or any in it. Rows and tabs are described from inside.
    package func trait<Value>(_ match: (any RenderModifier) -> Value?) -> Value? {
        for modifier in modifiers.reversed() { if let value = match(modifier) { return value } }
        guard !(node.element is any TraitBoundary) else { return nil }
        for child in node.children { if let value = child.trait(match) { return value } }
        return nil
    }

    /// The outermost accessory of a kind, on this view or any in it.
    package func accessory<Kind: Element>(_ kind: Kind.Type) -> (element: Kind, node: RenderNode)? {
        trait { modifier in
            (modifier as? Accessory).flatMap { accessory in
                (accessory.node.element as? Kind).map { ($0, accessory.node) }
            }
        }
    }
}

/// A container that reads the traits of the views in it, which therefore say nothing about the container.
package protocol TraitBoundary: Element {}
