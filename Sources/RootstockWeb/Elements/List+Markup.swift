import RootstockUI

extension ListElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        var sections: [Markup] = []
        var loose: [RenderItem] = []
        // Rows outside any section form one of their own.
        func closeLooseSection() {
            if !loose.isEmpty { sections.append(Markup("section", "section", children: [Self.rows(loose)])) }
            loose = []
        }
        for item in node.children {
            if item.node.element is SectionElement {
                closeLooseSection()
                sections.append(Markup(item))
            } else {
                loose.append(item)
            }
        }
        closeLooseSection()
        return Markup("div", "list", ["data-list": node.address], children: sections).growing([.horizontal, .vertical])
    }

    static func rows(_ items: [RenderItem]) -> Markup { Markup("ul", "rows", children: items.rows.map(row)) }

    private static let trash = Markup.symbol("trash")

    /// A change to one row converts the list again, so the others are kept, unless a modifier could have altered them.
    private static func row(_ item: RenderItem) -> Markup {
        let isDeletable = item.deletion != nil
        guard !item.modifiers.contains(where: { $0 is any WebModifier }) else { return row(item, isDeletable) }
        return .cached(on: item.node, as: isDeletable ? .deletableRow : .row) { row(item, isDeletable) }
    }

    private static func row(_ item: RenderItem, _ isDeletable: Bool) -> Markup {
        var children = [Markup(item)]
        if isDeletable {
            let name = item.node.texts.first { !$0.isEmpty }
            children.append(
                Markup(
                    "button", "row-delete",
                    [
                        "type": "button", "data-delete": item.node.address, "title": "Delete",
                        "aria-label": name.map { "Delete \($0)" } ?? "Delete",
                    ], children: [trash]))
        }
        return Markup("li", "row", children: children).keyed(item.node.id.number)
    }
}

extension SectionElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        var children = [ListElement.rows(node[.content])]
        if !node[.header].isEmpty {
            children.insert(Markup("h2", "section-header", children: node[.header].markup), at: 0)
        }
        if !node[.footer].isEmpty { children.append(Markup("div", "section-footer", children: node[.footer].markup)) }
        return Markup("section", "section", children: children)
    }
}
