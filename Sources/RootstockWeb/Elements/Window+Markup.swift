import RootstockUI

extension WindowElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        let notices = node.attachments(NoticeElement.self).map { notice, node in
            Markup("div", "notice", ["role": "alert"], text: notice.message).keyed(node.id.number)
        }
        // By age, so that a new dialog never moves an open one.
        let extras = node.attachments.filter { $0.element is PresentationElement || $0.element is RequestElement }
            .sorted { $0.id.number < $1.id.number }
        let link = node.attachments(WindowLinkElement.self).first
        let main = Markup("main", "content", children: node.children.markup)
        return Markup(
            "div", "window",
            [
                "data-window": link?.node.address, "data-scheme": link?.element.scheme.map { "\($0)" },
                "data-undo": node.attachments(UndoElement.self).first?.node.address,
            ], children: notices + node.looseBars(around: main) + extras.map { Markup($0) })
    }
}

extension RequestElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        let details: [String: String?] =
            switch request {

            case .openWindow(let token): ["data-kind": "open", "data-url": "/?window=\(token)"]
            case .close: ["data-kind": "close"]
            case .download(let name, let data):
                ["data-kind": "download", "data-name": name, "data-bytes": data.base64EncodedString()]

            case .share(let title, let text, let url):
                ["data-kind": "share", "data-name": title, "data-text": text, "data-url": url?.absoluteString]
            }
        return Markup("div", "", ["data-request": node.address, "hidden": ""]).setting(details)
    }
}

extension ForcedScheme: WebModifier {
    func apply(to content: Markup) -> Markup {
        Markup.box("box", [content]).styled(["color-scheme": "\(scheme)", "color": "var(--foreground, var(--primary))"])
    }
}
