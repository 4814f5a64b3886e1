import RootstockUI

/// An element that has a form in HTML.
@MainActor
protocol WebElement {
    func markup(for node: RenderNode) -> Markup
}

/// A modifier that has a form in HTML. It may wrap the markup or change its attributes, but not its children.
@MainActor
protocol WebModifier {
    func apply(to content: Markup) -> Markup
}

@MainActor
extension Markup {
    private static var lastStamp = 0

    /// Converts a node, once.
    package init(_ node: RenderNode) {
        if let known = node.cache as? Markup {
            self = known
            return
        }
        let element = node.element as? any WebElement
        assert(element != nil, "\(type(of: node.element)) is on the page, but is no WebElement.")
        self = element?.markup(for: node) ?? .box("box", node.children.markup)
        Self.lastStamp += 1
        (key, stamp) = (node.id.number, Self.lastStamp)
        node.cache = self
    }

    init(_ item: RenderItem) { self.init(item, around: Markup(item.node)) }

    /// Applies a view's modifiers to markup that its container made for it.
    init(_ item: RenderItem, around content: Markup) {
        self = item.modifiers.reduce(content) { content, modifier in
            if let modifier = modifier as? any WebModifier { return modifier.apply(to: content) }
            assert(
                modifier is any ReadByContainer, "\(type(of: modifier)) is neither a WebModifier nor ReadByContainer.")
            return content
        }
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
