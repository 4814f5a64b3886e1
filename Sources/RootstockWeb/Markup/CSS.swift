import RootstockUI

// Every style value is made here from numbers and fixed names, so none can carry a user's text.

extension CGFloat {
    var pixels: String? { isFinite ? "\(Double(self))px" : nil }
}

extension Color {
    var css: String {
        let opaque =
            switch base {
            case .named(let name): "var(--\(name))"
            case .components(let red, let green, let blue): "color(srgb \(red) \(green) \(blue))"
            }
        return alpha >= 1 ? opaque : "color-mix(in srgb, \(opaque) \(max(alpha, 0) * 100)%, transparent)"
    }
}

extension Guide {
    var css: String {
        switch self {
        case .start: "start"
        case .center: "center"
        case .end: "end"
        case .firstBaseline: "first baseline"
        case .lastBaseline: "last baseline"
        }
    }
}

extension Alignment {
    /// For a grid of one cell.
    var css: [String: String?] { ["justify-items": horizontal.guide.css, "align-items": vertical.guide.css] }
}

extension TextAppearance {
    var css: [String: String?] {
        [
            // In rem, so that text follows the size that the person chose in the browser.
            "font-size": font.map { "\(Double($0.size) / 16)rem" },
            "font-family": font.map { "var(--font-\($0.design))" },
            "font-weight": (weight ?? font?.fontWeight).map { String($0.value) },
            "font-style": isItalic.map { $0 ? "italic" : "normal" },
            "color": color?.css,
            // Controls have a colour of their own, unless this overrides it.
            "--foreground": color?.css,
            "text-align": alignment.map { [.leading: "start", .trailing: "end"][$0] ?? "center" },
            "--lines": lineLimit.map { $0 == 0 ? "none" : String($0) },
        ]
    }
}
