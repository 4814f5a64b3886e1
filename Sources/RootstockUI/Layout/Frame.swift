package struct Frame: RenderModifier {
    /// The limits along one axis. With none, the frame is as large as its content.
    package struct Extent {
        package var fixed: CGFloat?
        package var min: CGFloat?
        package var max: CGFloat?
    }

    package let width: Extent
    package let height: Extent
    package let alignment: Alignment
}

extension View {
    /// Puts the view in a frame of a fixed size.
    public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center) -> some View {
        marked(Frame(width: .init(fixed: width), height: .init(fixed: height), alignment: alignment))
    }

    /// Puts the view in a frame that takes the space offered, within limits.
    public func frame(
        minWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil, maxHeight: CGFloat? = nil,
        alignment: Alignment = .center
    ) -> some View {
        marked(
            Frame(
                width: .init(min: minWidth, max: maxWidth), height: .init(min: minHeight, max: maxHeight),
                alignment: alignment))
    }
}
