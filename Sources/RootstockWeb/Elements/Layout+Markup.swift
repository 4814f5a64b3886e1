import RootstockUI

extension StackElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        let (along, across): (Axis.Set, Axis.Set) =
            axis == .vertical ? (.vertical, .horizontal) : (.horizontal, .vertical)
        let children = node.children.map { item in
            var child = Markup(item)
            if item.node.element is SpacerElement, child.classes.contains("spacer") { child.grows = along }
            // A divider spans the stack; only a horizontal one also widens it.
            if item.node.element is DividerElement { child.grows = across.intersection(.horizontal) }
            return child
        }
        // SwiftUI sets lines of text closer together than other views.
        let isProse = axis == .vertical && node.children.allSatisfy { $0.node.element is TextElement }
        return Markup.box(axis == .vertical ? "column" : "line", children)
            .styled(["align-items": guide.css, "gap": (spacing ?? (isProse ? 2 : 8)).pixels])
    }
}

extension LayersElement: WebElement {
    func markup(for node: RenderNode) -> Markup { Markup.box("layers", node.children.markup).styled(alignment.css) }
}

extension OverlayElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        let overlay = Markup("div", "layers overlay", children: node[.label].markup).styled(alignment.css)
        return .box("box overlaid", node[.content].markup + [overlay])
    }
}

extension SpacerElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        Markup("div", "spacer").styled(["--least": minLength?.pixels]).growing([.horizontal, .vertical])
    }
}

extension DividerElement: WebElement {
    func markup(for node: RenderNode) -> Markup { Markup("hr", "divider").growing(.horizontal) }
}
