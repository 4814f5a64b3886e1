/// Draws paths, text and images into a ``Canvas``.
@MainActor @preconcurrency
public struct GraphicsContext {
    /// What to paint with.
    public struct Shading: Sendable {
        fileprivate let style: AnyShapeStyle

        /// The style of the text around the canvas.
        public static let foreground = style(.foreground)

        /// A colour.
        public static func color(_ color: Color) -> Self { style(color) }
        /// Any style. A gradient spans the whole canvas.
        public static func style(_ style: some ShapeStyle) -> Self { Self(style: AnyShapeStyle(style)) }
    }

    fileprivate final class Drawing { var views: [AnyView] = [] }

    fileprivate let drawing: Drawing
    /// The opacity of what is drawn next.
    public var opacity = 1.0
    /// Applied to the points of what is drawn next.
    public var transform = CGAffineTransform.identity

    /// Moves what is drawn next.
    public mutating func translateBy(x: CGFloat, y: CGFloat) { transform = transform.translatedBy(x: x, y: y) }
    /// Scales the paths that are drawn next.
    public mutating func scaleBy(x: CGFloat, y: CGFloat) { transform = transform.scaledBy(x: x, y: y) }
    /// Turns the paths that are drawn next.
    public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }

    /// Fills a path.
    public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
        add(path.applying(transform).fill(shading.style, style: style))
    }
    /// Draws a line along a path.
    public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
        add(path.applying(transform).stroke(shading.style, style: style))
    }
    /// Draws a line along a path.
    public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
        stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
    }
    /// Draws text centred on a point.
    public func draw(_ text: Text, at point: CGPoint) { add(text.position(point.applying(transform))) }
    /// Draws an image centred on a point.
    public func draw(_ image: Image, at point: CGPoint) { add(image.position(point.applying(transform))) }

    private func add(_ view: some View) { drawing.views.append(AnyView(view.opacity(opacity))) }
}

/// Takes the space offered, and is drawn by a closure.
public struct Canvas: View {
    private let renderer: (inout GraphicsContext, CGSize) -> Void

    /// Creates a canvas.
    public init(
        opaque: Bool = false, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void
    ) { self.renderer = renderer }

    /// The view's content.
    public var body: some View {
        GeometryReader { proxy in
            let views = draw(at: proxy.size)
            ForEach(views.indices, id: \.self) { views[$0] }
        }
        .clipped()
    }

    private func draw(at size: CGSize) -> [AnyView] {
        let drawing = GraphicsContext.Drawing()
        var context = GraphicsContext(drawing: drawing)
        renderer(&context, size)
        return drawing.views
    }
}
