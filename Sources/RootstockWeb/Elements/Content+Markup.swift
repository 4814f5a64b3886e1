import RootstockUI

extension TextElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        if text.runs.count == 1, let run = text.runs.first {
            return run.style.apply(to: Markup("span", "text", text: run.string))
        }
        return Markup("span", "text", children: text.runs.map { $0.style.apply(to: Markup("span", text: $0.string)) })
    }
}

extension ImageElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        var markup: Markup
        var size = CGSize(width: 1, height: 1)
        switch image.source {
        case .symbol(let name):
            markup = .symbol(name)
        case .picture(let source):
            let picture = Picture.showing(source)
            size = source.size
            markup = Markup(
                "img", "picture",
                ["src": picture.path, "alt": "", "width": "\(Int(size.width))", "height": "\(Int(size.height))"])
            markup.picture = picture
        }
        guard image.isResizable else { return markup }
        return markup.adding(class: "resizable").growing([.horizontal, .vertical])
            .styled(["aspect-ratio": "\(Int(size.width))/\(Int(size.height))"])
    }
}

extension Markup {
    static func symbol(_ name: String) -> Markup {
        Markup("span", "symbol", ["aria-hidden": "true"])
            .styled(["mask-image": "url(/symbols/\(Symbols.icon(for: name)))"])
    }
}

extension LabelElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        Markup(
            "span", "label",
            children: [
                Markup("span", "label-icon", children: node[.icon].markup),
                Markup("span", "label-title", children: node[.label].markup),
            ])
    }
}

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
