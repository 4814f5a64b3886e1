import RootstockUI

/// An accessory that has a form in HTML. Like a modifier, it may wrap its view's markup or change its attributes.
@MainActor
protocol WebAccessory {
    func apply(to content: Markup, node: RenderNode) -> Markup
}

extension Accessory: WebModifier {
    @MainActor func apply(to content: Markup) -> Markup {
        if let accessory = node.element as? any WebAccessory { return accessory.apply(to: content, node: node) }
        assert(
            node.element is any ReadByContainer,
            "\(type(of: node.element)) is neither a WebAccessory nor ReadByContainer.")
        return content
    }
}

extension Encodable {
    /// The value as an attribute that the script parses.
    var json: String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return (try? encoder.encode(self)).map { String(decoding: $0, as: UTF8.self) } ?? "null"
    }
}
