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

extension Backdrop: WebModifier {
    func apply(to content: Markup) -> Markup {
        Markup.wrapper(content, box == nil ? "box bleeds" : "box").styled(paint.css).styled([
            "border-radius": box?.radius(inset: 0)
        ])
    }
}

extension Bleed: WebModifier {
    func apply(to content: Markup) -> Markup {
        content.styles["background"] != nil ? content.adding(class: "bleeds") : wrapped(content)
    }

    /// A gradient is a shape with one coat, and a modifier may not change an element's children.
    private func wrapped(_ content: Markup) -> Markup {
        guard content.classes.contains("shape"), let coat = content.children.first,
            coat.styles["border-radius"]?.hasPrefix("0.0px") == true,
            content.children.count == 1, !coat.classes.contains("outline")
        else { return content }
        return Markup("div", "color bleeds").styled(["background": coat.styles["background"]]).growing(content.grows)
    }
}

extension Clip: WebModifier {
    func apply(to content: Markup) -> Markup {
        let box = Markup.wrapper(content)
        switch self {
        case .box(let outline) where outline.kind == .circle: return box.styled(["clip-path": "circle(closest-side)"])
        case .box(let outline): return box.styled(["border-radius": outline.radius(inset: 0), "overflow": "clip"])
        case .path(let path): return box.styled(["clip-path": "path('\(path.isEmpty ? "M0 0" : path.data)')"])
        case .paint(let paint): return box.styled(["mask-image": paint.isGradient ? paint.background : nil])
        }
    }
}

extension DrawingEffect: WebModifier {
    func apply(to content: Markup) -> Markup {
        var box = Markup.wrapper(content)
        switch self {
        case .opacity(let value):
            // As in SwiftUI, taps go through what is invisible.
            box = box.styled(["opacity": "\(value)", "pointer-events": value <= 0 ? "none" : nil])
        case .offset(let size): box = box.styled(["transform": "translate(\(size.width)px, \(size.height)px)"])
        case .scale(let size, let anchor):
            box = box.styled(["transform": "scale(\(size.width), \(size.height))", "transform-origin": anchor.css])
        case .rotation(let angle, let (x, y, z), let anchor):
            let turn =
                x == 0 && y == 0
                ? "rotate(\(angle.degrees)deg)" : "perspective(800px) rotate3d(\(x), \(y), \(z), \(angle.degrees)deg)"
            box = box.styled(["transform": turn, "transform-origin": anchor.css])
        case .affine(let map):
            box = box.styled([
                "transform": "matrix(\(map.a), \(map.b), \(map.c), \(map.d), \(map.tx), \(map.ty))",
                "transform-origin": "0 0",
            ])
        case .shadow(let color, let radius, let offset):
            box = box.styled(["filter": "drop-shadow(\(offset.width)px \(offset.height)px \(radius)px \(color.css))"])
        case .blur(let radius): box = box.styled(["filter": "blur(\(radius / 2)px)"])
        case .brightness(let amount): box = box.styled(["filter": "brightness(\(1 + amount))"])
        case .contrast(let amount): box = box.styled(["filter": "contrast(\(amount))"])
        case .saturation(let amount): box = box.styled(["filter": "saturate(\(amount))"])
        case .hueRotation(let angle): box = box.styled(["filter": "hue-rotate(\(angle.degrees)deg)"])
        case .inversion: box = box.styled(["filter": "invert()"])
        case .blend(let mode):
            box = box.styled([
                "mix-blend-mode": "\(mode)".map { $0.isUppercase ? "-" + $0.lowercased() : "\($0)" }.joined()
            ])
        case .order(let value): box = box.styled(["z-index": "calc(\(value * 100))"])
        case .hidden: box = box.styled(["visibility": "hidden"])
        case .redacted: box = box.adding(class: "redacted")
        }
        // A frame outside must still see that this is a circle.
        return content.classes.contains("square") ? box.adding(class: "square") : box
    }
}
