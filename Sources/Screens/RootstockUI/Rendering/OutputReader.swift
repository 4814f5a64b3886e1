private struct OutputTransform: Primitive {
    let content: any View
    let change: (inout Output, Node) -> Void

    func update(_ node: Node) { node.setChildren([content]) }
    func transform(_ output: inout Output, of node: Node) { change(&output, node) }
}

extension View {
    /// Shows an action the views that this one stands for, after each update that changes them.
    func onOutput(_ action: @escaping ([RenderItem]) -> Void) -> some View {
        OutputTransform(content: self) { output, node in
            node.graph.afterUpdate { [items = output.items] in if node.isMounted { action(items) } }
        }
    }

    /// Adds a modifier if there is one, without changing the view's identity.
    func marked(if modifier: (any RenderModifier)?) -> some View {
        transformingOutput { output in
            for index in output.items.indices { if let modifier { output.items[index].modifiers.append(modifier) } }
        }
    }

    /// Changes what this view contributes to the render tree.
    func transformingOutput(_ change: @escaping (inout Output) -> Void) -> some View {
        OutputTransform(content: self) { output, _ in change(&output) }
    }
}
