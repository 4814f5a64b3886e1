import RootstockUI

extension PickerElement: WebElement {
    func markup(for node: RenderNode) -> Markup { surroundings == .menu ? menuItems(for: node) : popUp(for: node) }

    private func menuItems(for node: RenderNode) -> Markup {
        let items = node[.content].rows.map { item in
            guard let option = option(item), !(item.node.element is DividerElement) else { return Markup(item) }
            return Markup(
                "button", "button",
                [
                    "type": "button", "role": "menuitemradio", "aria-checked": "\(option.isSelected)",
                    "data-choose": node.address, "data-number": item.node.address, "disabled": (!isEnabled).flag,
                ], children: [Markup(item)]
            ).keyed(item.node.id.number)
        }
        return Markup("div", "menu-group", ["role": "group", "aria-label": node[.label].plainText], children: items)
    }

    private func popUp(for node: RenderNode) -> Markup {
        let rows = node[.content].rows
        let options = rows.map { item in
            if item.node.element is DividerElement { return Markup("hr").keyed(item.node.id.number) }
            return Markup(
                "option", "", ["value": item.node.address, "disabled": (option(item) == nil).flag],
                text: [item].plainText
            ).keyed(item.node.id.number)
        }
        let select = Markup(
            "select", "",
            [
                "data-select": node.address, "aria-label": node[.label].plainText, "disabled": (!isEnabled).flag,
                "value": rows.first { option($0)?.isSelected == true }?.node.address ?? "",
            ], children: options)
        // As on iOS, only a list has room for the label.
        guard surroundings == .list else { return Markup("label", "picker", children: [select]) }
        let label = Markup("span", "picker-label", ["aria-hidden": "true"], children: node[.label].markup)
        return Markup("label", "picker", children: [label, select]).growing(.horizontal)
    }
}
