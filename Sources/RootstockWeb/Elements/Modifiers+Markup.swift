import RootstockUI

extension Padding: WebModifier {
    func apply(to content: Markup) -> Markup {
        Markup.box("box", [content]).styled([
            "padding-top": insets.top.pixels, "padding-bottom": insets.bottom.pixels,
            "padding-inline-start": insets.leading.pixels, "padding-inline-end": insets.trailing.pixels,
        ])
    }
}

extension Frame: WebModifier {
    func apply(to content: Markup) -> Markup {
        var frame = Markup.box("layers", [content]).styled(alignment.css)
        for (extent, name, axis) in [(width, "width", Axis.Set.horizontal), (height, "height", .vertical)] {
            if extent.fixed != nil { frame.grows.remove(axis) }
            if extent.max != nil { frame.grows.insert(axis) }
            frame = frame.styled([
                name: extent.fixed?.pixels, "min-\(name)": (extent.fixed ?? extent.min)?.pixels,
                "max-\(name)": extent.max?.pixels,
            ])
        }
        return frame
    }
}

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

extension Opacity: WebModifier {
    func apply(to content: Markup) -> Markup { Markup.box("box", [content]).styled(["opacity": "\(value)"]) }
}

extension CornerRadius: WebModifier {
    func apply(to content: Markup) -> Markup {
        Markup.box("box", [content]).styled(["border-radius": radius.pixels, "overflow": "clip"])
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
