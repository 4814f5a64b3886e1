extension Markup {
    /// Sets attributes, and removes those that are nil.
    func setting(_ attributes: [String: String?]) -> Markup {
        var copy = self
        for (name, value) in attributes { copy.attributes[name] = value }
        return copy
    }

    /// Adds the classes whose condition holds.
    func classed(_ conditions: KeyValuePairs<String, Bool>) -> Markup {
        conditions.filter(\.value).reduce(self) { $0.adding(class: $1.key) }
    }

    /// A container for a part that may have no content, in which case there is none.
    static func part(_ classes: String, _ children: [Markup], tag: String = "div") -> [Markup] {
        guard !children.isEmpty else { return [] }
        var part = box(classes, children)
        part.tag = tag
        return [part]
    }
}
