import RootstockUI

extension ColorElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        Markup("div", "color").styled(["background": color.css]).growing([.horizontal, .vertical])
    }
}

extension PlaceholderElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        Markup(
            "div", "placeholder", ["role": "status"],
            children: [
                Markup("div", "placeholder-title", children: node[.label].markup),
                Markup("div", "placeholder-description", children: node[.content].markup),
                Markup("div", "placeholder-actions", children: node[.actions].markup),
            ]
        ).growing([.horizontal, .vertical])
    }
}
