import RootstockUI

/// The top of a screen: the way back, the title, the toolbar and the search field.
@MainActor
struct NavigationBar {
    let title: String?
    private let screen: RenderNode
    private let backTitle: String?
    private let isLarge: Bool

    init(screen: RenderNode, over previous: NavigationBar?) {
        self.screen = screen
        title = screen.attachments(TitleElement.self).first?.element.title
        backTitle = previous.map { $0.title ?? "Back" }
        let mode = screen.attachments(TitleModeElement.self).first?.element.mode ?? .automatic
        isLarge = mode == .automatic ? previous?.isLarge ?? true : mode == .large
    }

    var markup: Markup {
        let principal = screen.tools(in: .center)
        let heading = title.map { Markup("h1", isLarge ? "large-title" : "bar-title", text: $0) }
        // A large title has a small twin, which takes over when the content scrolls.
        let twin = title.map { Markup("div", "bar-title", ["aria-hidden": "true"], text: $0) }
        let center = principal.isEmpty ? [isLarge ? twin : heading].compactMap { $0 } : principal
        var parts = [
            Markup(
                "div", "bar",
                children: [
                    Markup("div", "tools leading", children: backButton + screen.tools(in: .leading)),
                    Markup("div", "bar-center", children: center),
                    Markup("div", "tools trailing", children: screen.tools(in: .trailing)),
                ])
        ]
        if isLarge, let heading { parts.append(heading) }
        if let search = screen.attachments(SearchElement.self).first { parts.append(Markup(search.node)) }
        return Markup("header", isLarge ? "screen-header large" : "screen-header", children: parts)
    }

    private var backButton: [Markup] {
        guard let backTitle else { return [] }
        let label = [Markup.symbol("chevron.left"), Markup("span", "back-title", text: backTitle)]
        let name = backTitle == "Back" ? backTitle : "Back to \(backTitle)"
        return [
            Markup(
                "button", "button back", ["type": "button", "data-activate": screen.address, "aria-label": name],
                children: label)
        ]
    }
}
