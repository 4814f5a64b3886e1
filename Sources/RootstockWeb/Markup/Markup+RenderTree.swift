import RootstockUI

/// An element that has a form in HTML. One without is shown as a plain box of its children.
@MainActor
protocol WebElement {
    func markup(for node: RenderNode) -> Markup
}

/// A modifier that has a form in HTML. It may wrap the markup or change its attributes, but not its children.
protocol WebModifier {
    func apply(to content: Markup) -> Markup
}

@MainActor
extension Markup {
    private static var lastStamp = 0

    /// Converts a node, once.
    init(_ node: RenderNode) {
        if let cached = node.cache as? Markup {
            self = cached
            return
        }
        self = (node.element as? any WebElement)?.markup(for: node) ?? .box("box", node.children.markup)
        Self.lastStamp += 1
        stamp = Self.lastStamp
        key = node.id.number
        node.cache = self
    }

    init(_ item: RenderItem) {
        self = item.modifiers.reduce(Markup(item.node)) { ($1 as? any WebModifier)?.apply(to: $0) ?? $0 }
        key = item.node.id.number
    }
}

extension [RenderItem] {
    @MainActor var markup: [Markup] { map { Markup($0) } }
}

extension RenderNode {
    /// How the script names this node in events.
    var address: String { String(id.number) }
}
