import RootstockUI

extension AspectRatio: WebModifier {
    func apply(to content: Markup) -> Markup {
        var content = content
        if let ratio, ratio.isFinite { content.styles["aspect-ratio"] = "\(Double(ratio))" }
        if content.classes.contains("resizable") { content.classes.append(mode == .fit ? "fit" : "fill") }
        // Its height now follows from its width.
        if content.styles["aspect-ratio"] != nil { content.grows.remove(.vertical) }
        return content
    }
}

extension AccessibilityLabel: WebModifier {
    func apply(to content: Markup) -> Markup {
        var content = content
        // A name counts only on an element with a role.
        if ["div", "span"].contains(content.tag), content.attributes["role"] == nil {
            content.attributes["role"] = content.children.isEmpty ? "img" : "group"
        }
        content.attributes[content.tag == "img" ? "alt" : "aria-label"] = label
        if content.classes.contains("symbol") { content.attributes["aria-hidden"] = nil }
        return content
    }
}

extension AccessibilityHidden: WebModifier {
    func apply(to content: Markup) -> Markup {
        var content = content
        content.attributes["aria-hidden"] = isHidden ? "true" : nil
        return content
    }
}
