import RootstockUI

extension _Paint {
    /// The styles that paint an element's background.
    var css: [String: String?] {
        ["background": background, "backdrop-filter": pattern == .frosted ? "blur(20px)" : nil]
    }

    var background: String {
        func list(from start: CGFloat, to end: CGFloat, _ unit: String) -> String {
            let ordered = (start <= end ? stops : stops.reversed()).map {
                "\($0.color.css) \(start + $0.location * (end - start))\(unit)"
            }
            return (ordered.count == 1 ? ordered + ordered : ordered).joined(separator: ", ")
        }
        switch pattern {
        case .solid, .frosted: return color.css
        case .foreground: return "color-mix(in srgb, currentcolor \(min(max(color.alpha, 0), 1) * 100)%, transparent)"
        case .linear(let start, let end):
            let (dx, dy) = (end.x - start.x, end.y - start.y)
            // CSS runs its line through the centre, from corner to corner.
            func percent(_ point: UnitPoint) -> CGFloat {
                50 + 100 * ((point.x - 0.5) * dx + (point.y - 0.5) * dy) / max(abs(dx) + abs(dy), 1e-6)
            }
            let corner = "to \(dy > 0 ? "bottom" : "top") \(dx > 0 ? "right" : "left")"
            let direction = abs(dx) == abs(dy) ? corner : "\(atan2(dx, -dy))rad"
            return "linear-gradient(\(direction), \(list(from: percent(start), to: percent(end), "%")))"
        case .radial(let center, let start, let end):
            return "radial-gradient(circle at \(center.css), \(list(from: start, to: end, "px")))"
        case .elliptical(let center, let start, let end):
            return "radial-gradient(100% 100% at \(center.css), \(list(from: start * 100, to: end * 100, "%")))"
        case .angular(let center, let start, let end):
            let sweep = start == end ? 360 : (end - start).degrees
            return "conic-gradient(from \(start.degrees + 90)deg at \(center.css), \(list(from: 0, to: sweep, "deg")))"
        }
    }
}

extension UnitPoint {
    var css: String { "\(x * 100)% \(y * 100)%" }
}

extension _BoxOutline {
    /// The radii of the outline after it has moved inwards by a distance.
    func radius(inset: CGFloat) -> String {
        switch kind {
        case .capsule: return "9999px"
        case .circle, .ellipse: return "50%"
        case .corners(let radii):
            let inner = radii.map { $0 > 0 ? min(max($0 - inset, 0), 9999) : 0 }
            return [inner.topLeading, inner.topTrailing, inner.bottomTrailing, inner.bottomLeading].map { "\($0)px" }
                .joined(separator: " ")
        }
    }
}

extension Path {
    /// The path in SVG's syntax.
    var data: String {
        func text(_ points: CGPoint...) -> String {
            points.flatMap { [$0.x, $0.y] }.map { $0.isFinite ? "\(($0 * 100).rounded() / 100)" : "0" }.joined(
                separator: " ")
        }
        return elements.map { element in
            switch element {
            case .move(let end): "M" + text(end)
            case .line(let end): "L" + text(end)
            case .quadCurve(let end, let control): "Q" + text(control, end)
            case .curve(let end, let first, let second): "C" + text(first, second, end)
            case .closeSubpath: "Z"
            }
        }.joined()
    }
}

extension ShapeElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        Markup("div", isSquare ? "shape square" : "shape", children: node.children.markup).growing([
            .horizontal, .vertical,
        ])
    }
}

extension BoxCoatElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        // A line straddles the outline.
        let inset = box.inset - (coat.stroke?.lineWidth ?? 0) / 2
        let side = box.kind == .circle ? "calc(100cqmin - \(2 * inset)px)" : nil
        return Markup(
            "div", "coat" + (coat.stroke == nil ? "" : " outline") + (coat.paint == .foreground ? " inherits" : "")
        )
        .styled(coat.paint.css)
        .styled([
            "inset": side == nil ? inset.pixels : "-100px", "width": side, "height": side,
            "border-radius": box.radius(inset: inset), "padding": coat.stroke?.lineWidth.pixels,
            "box-shadow": coat.paint.shadows.css(inner: true),
        ])
    }
}

extension PathCoatElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        let ink = coat.paint.isGradient ? "white" : coat.paint.background
        var shape = Markup("path", "", ["d": path.data]).styled([
            "fill": ink, "fill-rule": coat.isEvenOdd ? "evenodd" : nil,
        ])
        if let stroke = coat.stroke {
            shape = shape.styled([
                "fill": "none", "stroke": ink, "stroke-width": stroke.lineWidth.pixels,
                "stroke-linecap": "\(stroke.lineCap)",
                "stroke-linejoin": "\(stroke.lineJoin)", "stroke-miterlimit": "\(stroke.miterLimit)",
                "stroke-dasharray": stroke.dash.isEmpty ? nil : stroke.dash.compactMap(\.pixels).joined(separator: " "),
                "stroke-dashoffset": stroke.dashPhase.pixels,
            ])
        }
        guard coat.paint.isGradient else { return Markup("svg", "drawing", ["aria-hidden": "true"], children: [shape]) }
        // SVG has no angular gradient, so the path masks a box that CSS paints, with room for a line that juts out.
        let margin = coat.stroke?.lineWidth ?? 0
        shape.attributes["transform"] = "translate(\(margin) \(margin))"
        let mask = Markup("mask", "", ["id": "mask\(node.address)"], children: [shape])
        let paint = Markup("div", "coat").styled(coat.paint.css).styled([
            "inset": (-margin).pixels, "mask": "url(#mask\(node.address))",
        ])
        return Markup(
            "div", "drawing", children: [Markup("svg", "drawing", ["aria-hidden": "true"], children: [mask]), paint])
    }
}
