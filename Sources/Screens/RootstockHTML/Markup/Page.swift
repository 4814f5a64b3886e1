import RootstockUI

/// The changes that bring a browser's page up to date.
package struct Patch: Encodable {
    /// An element that is new or different. Its children are given by number.
    struct Element: Encodable {
        let id: Int
        let tag: String
        let attributes: [String: String]
        let text: String?
        let children: [Int]
    }

    var root = 0
    /// Children come before their parents.
    var elements: [Element] = []
    var removed: [Int] = []
    /// How the change is animated, if it is.
    package var timing: Timing?
}

/// The server's copy of what a browser shows.
package final class Page {
    private final class Mounted {
        let id: Int
        var markup: Markup
        var children: [Mounted] = []

        init(id: Int, markup: Markup) {
            self.id = id
            self.markup = markup
        }

        var element: Patch.Element {
            Patch.Element(
                id: id, tag: markup.tag, attributes: markup.allAttributes, text: markup.text,
                children: children.map(\.id))
        }

        func visit(_ body: (Mounted) -> Void) {
            for child in children { child.visit(body) }
            body(self)
        }
    }

    private struct Identity: Hashable {
        let key: Int?
        let tag: String

        init(_ markup: Markup) { (key, tag) = (markup.key, markup.tag) }
    }

    private var root: Mounted?
    private var lastID = 0

    package init() {}

    /// The whole page, for a browser that may have missed patches.
    package var everything: Patch {
        var patch = Patch(root: root?.id ?? 0)
        root?.visit { patch.elements.append($0.element) }
        return patch
    }

    package func update(to markup: Markup) -> Patch {
        var patch = Patch()
        let root = update(root, to: markup, patch: &patch)
        self.root = root
        patch.root = root.id
        return patch
    }

    private func update(_ existing: Mounted?, to markup: Markup, patch: inout Patch) -> Mounted {
        if existing == nil { lastID += 1 }
        let mounted = existing ?? Mounted(id: lastID, markup: markup)
        var isChanged = existing == nil || !mounted.markup.looksLike(markup)
        if existing == nil || markup.stamp == nil || markup.stamp != mounted.markup.stamp {
            var old = Dictionary(grouping: mounted.children.reversed()) { Identity($0.markup) }
            let children = markup.children.map { update(old[Identity($0)]?.popLast(), to: $0, patch: &patch) }
            for gone in old.values.joined() { gone.visit { patch.removed.append($0.id) } }
            isChanged = isChanged || !children.elementsEqual(mounted.children, by: ===)
            mounted.children = children
        }
        mounted.markup = markup
        if isChanged { patch.elements.append(mounted.element) }
        return mounted
    }
}

extension Markup {
    fileprivate func looksLike(_ other: Markup) -> Bool {
        text == other.text && attributes == other.attributes && classes == other.classes && styles == other.styles
            && grows == other.grows
    }
}
