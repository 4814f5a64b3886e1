import RootstockUI

extension StackElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        let (along, across): (Axis.Set, Axis.Set) =
            axis == .vertical ? (.vertical, .horizontal) : (.horizontal, .vertical)
        let canWrap = axis == .horizontal && node.children.contains { $0.shownText?.contains(" ") == true }
        let children = node.children.flatMap { item in
            if item.node.element is SectionElement { return item.node.sectionParts(pinning: pinned) }
            var child = Markup(item)
            // A short word, such as a price, stays whole beside text that can wrap between its words.
            if canWrap, let text = item.shownText, text.count <= 12, !text.contains(" ") {
                child.styles["flex-shrink"] = "0"
            }
            // Space stays space under `frame` and `padding`.
            if item.node.element is SpacerElement { child.grows.formIntersection(along) }
            // A divider spans the stack; only a horizontal one also widens it.
            if item.node.element is DividerElement {
                child.grows.formIntersection(across.intersection(.horizontal))
                if axis == .horizontal { child = child.standingUp }
            }
            return [child]
        }
        // SwiftUI sets lines of text closer together than other views.
        let isProse = axis == .vertical && node.children.allSatisfy { $0.node.element is TextElement }
        return Markup.box(axis == .vertical ? "column" : "line", children).growing(isLazy ? across : [])
            .styled(["align-items": guide.css, "gap": (spacing ?? (isProse ? 2 : 8)).pixels])
    }
}

extension Markup {
    private var hasOwnHeight: Bool { styles["height"] != nil || children.first?.hasOwnHeight == true }

    /// A divider in a horizontal stack, inside whatever its modifiers have wrapped it in.
    fileprivate var standingUp: Markup {
        var copy = self
        copy.grows = []
        copy.children = children.prefix(1).map(\.standingUp) + children.dropFirst()
        guard tag == "hr" else { return hasOwnHeight ? copy : copy.styled(["align-self": "stretch"]) }
        return copy.styled(["border-width": "0 0 0 1px", "align-self": "stretch", "flex": "none", "min-height": "100%"])
    }
}

extension RenderItem {
    @MainActor fileprivate var shownText: String? { node.element is TextElement ? node.texts.joined() : nil }
}

extension [RenderItem] {
    /// The markup of views that a control sets side by side, where a spacer takes no height.
    @MainActor var lineMarkup: [Markup] {
        map { item in
            var markup = Markup(item)
            if item.node.element is SpacerElement { markup.grows.remove(.vertical) }
            return markup
        }
    }
}

extension RenderNode {
    /// A section outside a list: its header, its rows and its footer as siblings.
    func sectionParts(pinning pinned: PinnedScrollableViews) -> [Markup] {
        func part(_ slot: Slot, _ kind: PinnedScrollableViews) -> [Markup] {
            self[slot].markup.map { $0.adding(class: pinned.contains(kind) ? "spanning pinned" : "spanning") }
        }
        return part(.header, .sectionHeaders) + self[.content].markup + part(.footer, .sectionFooters)
    }
}

extension LayersElement: WebElement {
    func markup(for node: RenderNode) -> Markup { Markup.box("layers", node.children.markup).styled(alignment.css) }
}

extension LayerElement: WebAccessory {
    func apply(to content: Markup, node: RenderNode) -> Markup {
        let layer = Markup("div", isBehind ? "layers layer behind" : "layers layer", children: node.children.markup)
        let blends = isBehind && layer.children.contains { $0.styles["mix-blend-mode"] != nil }
        return .box(
            blends ? "box layered blends" : "box layered", [content, layer.styled(alignment.css).keyed(node.id.number)]
        ).limited(
            to: content.limit)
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

extension AlternativesElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        var markup = Markup.box("box alternatives", node.children.markup)
        markup.attributes["data-chooser"] = node.address
        markup.attributes["data-axes"] = (axes.contains(.horizontal) ? "x" : "") + (axes.contains(.vertical) ? "y" : "")
        return markup
    }
}

extension GeometryElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        Markup(
            "div", "geometry", ["data-measure": node.address, "data-follows": followsPosition.flag],
            children: [Markup("div", "layers", children: node.children.markup).styled(Alignment.topLeading.css)]
        ).growing([.horizontal, .vertical])
    }
}

extension SpaceName: WebModifier {
    func apply(to content: Markup) -> Markup {
        var box = Markup.wrapper(content)
        box.attributes["data-space"] = name
        return box
    }
}

extension ArrangementElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        let cells = node.children.enumerated().map { index, item in
            let cell = Markup.box("box", [Markup(item)]).keyed(item.node.id.number)
            guard index < frames.count else { return cell.styled(["visibility": "hidden"]) }
            let frame = frames[index]
            return cell.styled([
                "left": frame.minX.pixels, "top": frame.minY.pixels,
                "width": cell.grows.contains(.horizontal) ? frame.width.pixels : nil,
                "height": cell.grows.contains(.vertical) ? frame.height.pixels : nil,
            ])
        }
        return Markup("div", "arrangement", ["data-measure": node.address], children: cells)
            .styled(["height": size?.height.pixels]).growing(.horizontal)
    }
}
