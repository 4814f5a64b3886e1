/// Shows the first of its views that fits the space offered.
public struct ViewThatFits<Content: View>: View {
    /// Nil until the browser has tried them.
    @State private var chosen: Int?
    private let axes: Axis.Set
    private let content: Content

    /// Creates the view from its alternatives, largest first.
    public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
        (self.axes, self.content) = (axes, content())
    }

    /// The view's content.
    public var body: some View {
        let element = AlternativesElement(axes: axes, isMeasured: chosen != nil) { if chosen != $0 { chosen = $0 } }
        ElementView(element) { Alternatives(views: (content as? any ViewTuple)?.views ?? [content], chosen: chosen) }
    }
}

/// The browser needs them all to choose among, but only the chosen one appears and runs its tasks.
private struct Alternatives: Primitive {
    let views: [any View]
    let chosen: Int?

    func update(_ node: Node) {
        node.setChildren(
            views.enumerated().map { index, view in
                AnyView(view).marked(AlternativePlace(index: index))
                    .transformEnvironment(\.isPassedOver) { $0 = $0 || index != chosen }
            })
    }
}

private struct AlternativePlace: RenderModifier, ReadByContainer {
    let index: Int
}

/// Takes the position of the child that fits as its input.
package struct AlternativesElement: Concealing, Measured {
    package let axes: Axis.Set
    package let isMeasured: Bool
    let choose: (Int) -> Void

    package func shownChildren(of node: RenderNode) -> [RenderItem] { Array(node.children.prefix(1)) }

    package func handle(_ event: Event, node: RenderNode) {
        func chooseChild(at position: Int) {
            let modifiers = node.children.indices.contains(position) ? node.children[position].modifiers : []
            choose(modifiers.compactMap { $0 as? AlternativePlace }.last?.index ?? 0)
        }
        if case .input(let text) = event, let position = Int(text) { chooseChild(at: position) }
        // A test's window has no layout.
        if case .measure = event { chooseChild(at: 0) }
    }
}

extension EnvironmentValues {
    /// True in the alternatives of a `ViewThatFits` that do not show.
    @Entry var isPassedOver: Bool = false
}
