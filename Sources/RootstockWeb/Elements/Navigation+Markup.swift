import RootstockUI

extension WindowElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        let notices = node.attachments(NoticeElement.self).map { notice, node in
            Markup("div", "notice", ["role": "alert"], text: notice.message).keyed(node.id.number)
        }
        return Markup("div", "window", children: notices + [Markup("main", "content", children: node.children.markup)])
    }
}

extension NavigationStackElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        var previous: NavigationBar?
        let screens = node.children.enumerated().map { depth, item in
            let bar = NavigationBar(screen: item.node, over: previous)
            previous = bar
            let isCovered = depth < node.children.count - 1
            return Markup(
                "div", "screen",
                [
                    "inert": isCovered.flag, "aria-hidden": isCovered ? "true" : nil, "data-title": bar.title,
                    "tabindex": "-1",
                ], children: [bar.markup, Markup(item)]
            ).keyed(item.node.id.number)
        }
        return Markup("div", "stack", ["data-navigate": node.address], children: screens)
            .growing([.horizontal, .vertical])
    }
}

extension ScreenElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        let content = Markup("div", "content", children: node.children.markup)
        let tools = node.tools(in: .bottom)
        let bottomBar = tools.isEmpty ? [] : [Markup("div", "tools bottom-bar", children: tools)]
        return Markup("div", "screen-body", children: [content] + bottomBar)
    }
}

extension SearchElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        let field = Markup(
            "input", "field",
            [
                "type": "search", "data-input": node.address, "value": text, "placeholder": prompt,
                "aria-label": prompt, "autocomplete": "off",
            ])
        return Markup("div", "search", ["role": "search"], children: [.symbol("magnifyingglass"), field])
    }
}

extension RenderNode {
    func tools(in region: ToolbarItemPlacement.Region) -> [Markup] {
        attachments(ToolbarElement.self).filter { $0.element.region == region }.flatMap(\.node.children.markup)
    }
}
