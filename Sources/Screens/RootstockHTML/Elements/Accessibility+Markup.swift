import RootstockUI

extension Markup {
    private static let controlTags: Set = ["button", "a", "input", "select", "textarea"]

    var isInteractive: Bool {
        Self.controlTags.contains(tag) || attributes["tabindex"] == "0" || children.contains(where: \.isInteractive)
    }

    /// Changes the control that this is or only wraps, as padding does; otherwise changes this element.
    fileprivate func describing(_ change: (inout Markup) -> Void) -> Markup {
        var copy = self
        let inner = children.indices.filter { children[$0].isInteractive }
        let isWrapper = attributes["role"] == nil && attributes["tabindex"] == nil && !Self.controlTags.contains(tag)
        let hasOtherText = classes.contains { ["line", "column", "stack", "list"].contains($0) }
        if isWrapper, !hasOtherText, inner.count == 1, let index = inner.first {
            copy.children[index] = children[index].describing(change)
            copy.stamp = nil
        } else {
            change(&copy)
        }
        return copy
    }

    /// Gives a role to an element without one, unless that would hide the controls in it.
    fileprivate mutating func assume(role: String) {
        guard ["div", "span"].contains(tag), [nil, "group", "img"].contains(attributes["role"]) else { return }
        attributes["role"] = children.contains(where: \.isInteractive) ? "group" : role
    }
}

extension AccessibilityLabel: WebModifier {
    func apply(to content: Markup) -> Markup {
        content.describing { target in
            // A name counts only on an element with a role.
            if target.attributes["role"] == nil { target.assume(role: target.children.isEmpty ? "img" : "group") }
            target.attributes[target.tag == "img" ? "alt" : "aria-label"] = label
            if target.classes.contains("symbol") { target.attributes["aria-hidden"] = nil }
            if target.attributes["data-leaf"] != nil { target.assume(role: "img") }
        }
    }
}

extension AccessibilityHidden: WebModifier {
    func apply(to content: Markup) -> Markup { content.setting(["aria-hidden": isHidden ? "true" : nil]) }
}

extension AccessibilityDetail: WebModifier {
    private static let roles: [(trait: AccessibilityTraits, role: String)] = [
        (.isImage, "img"), (.isHeader, "heading"), (.isLink, "link"), (.isButton, "button"), (.isToggle, "button"),
    ]

    func apply(to content: Markup) -> Markup {
        if case .grouping(let behavior) = self {
            var group = content
            group.assume(role: "group")
            // It becomes a picture, whose parts are not read, once it has a label to read in their place.
            return group.setting(["data-leaf": (behavior == .ignore).flag])
        }
        return content.describing { target in
            switch self {
            case .description(let text):
                target.attributes["aria-description"] = [target.attributes["aria-description"], text].compactMap { $0 }
                    .joined(separator: ". ")
            case .identifier(let name): target.attributes["data-testid"] = name
            case .headingLevel(let level):
                target.assume(role: "heading")
                if target.attributes["role"] == "heading" { target.attributes["aria-level"] = String(level) }
            case .traits(let traits, let areRemoved): Self.apply(traits, areRemoved: areRemoved, to: &target)
            case .grouping: break
            }
        }
    }

    private static func apply(_ traits: AccessibilityTraits, areRemoved: Bool, to target: inout Markup) {
        for (trait, role) in roles where traits.contains(trait) {
            if !areRemoved {
                target.assume(role: role)
            } else if target.attributes["role"] == role {
                target.attributes["role"] = "group"
            }
        }
        target.attributes["aria-level"] =
            target.attributes["role"] == "heading" ? target.attributes["aria-level"] ?? "2" : nil
        if traits.contains(.isSelected) { target.attributes["aria-current"] = areRemoved ? nil : "true" }
    }
}

extension AssistiveElement: WebAccessory {
    func apply(to content: Markup, node: RenderNode) -> Markup {
        var box = Markup.box("box overlaid", [replacesView ? content.setting(["aria-hidden": "true"]) : content])
        box.children.append(Markup("div", "assistive", children: node.children.markup))
        return box
    }
}
