import RootstockUI

/// An element that has a form in HTML. One without is shown as a plain box of its children.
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
    /// The ways in which one node can appear.
    enum Form {
        case plain
        case row
        case deletableRow
    }

    private static var lastStamp = 0

    /// Makes one form of a node, once.
    static func cached(on node: RenderNode, as form: Form, make: () -> Markup) -> Markup {
        if let known = (node.cache as? [Form: Markup])?[form] { return known }
        var markup = make().keyed(node.id.number)
        lastStamp += 1
        markup.stamp = lastStamp
        node.cache = (node.cache as? [Form: Markup] ?? [:]).merging([form: markup]) { $1 }
        return markup
    }

    init(_ node: RenderNode) {
        self = .cached(on: node, as: .plain) {
            (node.element as? any WebElement)?.markup(for: node) ?? .box("box", node.children.markup)
        }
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
