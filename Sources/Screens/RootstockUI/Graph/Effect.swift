/// Work that a view does after an update, when it may change state again.
@MainActor
protocol Effect {
    /// What one run leaves for the next.
    associatedtype Memory
    /// Runs after the view appears, and after each update of it.
    func run(after previous: Memory?) -> Memory
    /// Runs after the view is removed.
    func end(_ memory: Memory)
}

extension Effect {
    func end(_ memory: Memory) {}
}

extension View {
    func effect(_ effect: some Effect) -> some View { EffectView(content: self, effect: effect) }
}

private struct EffectView<Work: Effect>: Primitive {
    private final class Box {
        var memory: Work.Memory?
    }

    let content: any View
    let effect: Work

    func update(_ node: Node) {
        let box = node.memory as? Box ?? Box()
        node.memory = box
        node.graph.afterUpdate { if node.isMounted { box.memory = effect.run(after: box.memory) } }
        node.setChildren([content])
    }

    func remove(from node: Node) {
        guard let memory = (node.memory as? Box)?.memory else { return }
        node.graph.afterUpdate { effect.end(memory) }
    }
}
