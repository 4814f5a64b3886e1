import RootstockUI

extension ButtonElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        let label = node.children.markup
        var button = Markup(
            "button", isLink ? "button link" : "button",
            [
                "type": "button", "data-activate": node.address, "disabled": (!isEnabled).flag,
                "role": surroundings == .menu ? "menuitem" : nil,
                "title": surroundings == .toolbar ? node.children.plainText : nil,
            ], children: label)
        if role == .destructive { button.classes.append("destructive") }
        return label.reduce(button) { $0.growing($1.grows) }
    }
}

extension TextFieldElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        let label = node.children.plainText
        return Markup(
            axis == .vertical ? "textarea" : "input", "field",
            [
                "data-input": node.address, "value": text, "aria-label": label.isEmpty ? prompt : label,
                "placeholder": prompt ?? label, "disabled": (!isEnabled).flag, "rows": axis == .vertical ? "1" : nil,
                // Not `type`: browsers trim what is typed into an email field, and hide its caret from scripts.
                "inputmode": Self.inputModes[input.keyboard], "autocomplete": input.contentType?.rawValue ?? "off",
                "autocapitalize": input.capitalization?.name, "autocorrect": input.correctsSpelling ? nil : "off",
                "spellcheck": input.correctsSpelling ? nil : "false",
            ]
        ).growing(.horizontal)
    }

    private static let inputModes: [UIKeyboardType: String] = [
        .URL: "url", .numberPad: "numeric", .asciiCapableNumberPad: "numeric", .phonePad: "tel",
        .emailAddress: "email", .decimalPad: "decimal", .webSearch: "search",
    ]
}

extension FileChooserElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        let input = Markup(
            "input", "unseen",
            [
                "type": "file", "data-pick": node.address, "accept": mediaTypes.joined(separator: ","),
                "multiple": allowsSeveral.flag, "disabled": (!isEnabled).flag,
            ])
        return Markup("label", "button chooser", children: node.children.markup + [input])
    }
}

extension MenuElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        let id = "menu-\(node.address)"
        let name = node[.label].plainText
        let button = Markup(
            "button", "button",
            [
                "type": "button", "popovertarget": id, "aria-haspopup": "menu", "title": name,
                "disabled": (!isEnabled).flag,
            ], children: node[.label].markup)
        let items = Markup(
            "div", "menu-items", ["id": id, "popover": "auto", "role": "menu", "aria-label": name],
            children: node[.content].rows.markup)
        return Markup("div", "menu", children: [button, items])
    }
}
