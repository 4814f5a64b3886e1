/// Cuts off what lies outside an outline or where a paint is transparent.
package enum Clip: RenderModifier {
    case box(_BoxOutline)
    case path(Path, isEvenOdd: Bool)
    case paint(_Paint)
}

private struct Clipped: View {
    @State private var size: CGSize?
    @Environment(\.containerShape) private var container
    let content: any View
    let shape: any Shape
    var isEvenOdd = false

    var body: some View {
        let shape = shape.following(container)
        if let box = shape._box {
            AnyView(content).marked(Clip.box(box))
        } else {
            AnyView(content).marked(
                Clip.path(size.map { shape.path(in: CGRect(origin: .zero, size: $0)) } ?? Path(), isEvenOdd: isEvenOdd)
            )
            .onGeometryChange(for: CGSize.self, of: \.size) { size = $0 }
        }
    }
}

extension View {
    /// Cuts off what lies outside a shape.
    public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some View {
        Clipped(content: self, shape: shape, isEvenOdd: style.isEOFilled)
    }

    /// Cuts off what lies outside the view's frame.
    public func clipped(antialiased: Bool = false) -> some View { clipShape(.rect) }

    /// Clips the view to a rectangle with round corners.
    public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
        clipShape(.rect(cornerRadius: radius))
    }

    /// Shows the view only inside a shape, or where a gradient is opaque. Any other mask clips to the view's frame.
    @ViewBuilder
    public func mask(alignment: Alignment = .center, @ViewBuilder _ mask: () -> some View) -> some View {
        switch mask() as Any {
        case let shape as any Shape: Clipped(content: self, shape: shape)
        case let style as any ShapeStyle: marked(Clip.paint(style._paint.resolvedForEachAppearance()))
        default: clipped()
        }
    }

    /// Shows the view only inside a shape, or where a gradient is opaque.
    public func mask(_ mask: some View) -> some View { self.mask { mask } }
}
