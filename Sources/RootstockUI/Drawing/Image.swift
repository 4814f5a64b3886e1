/// A symbol or a picture.
public struct Image: Equatable, Sendable {
    package enum Source: Equatable, Sendable {
        case symbol(String)
        case picture(UIImage)
    }

    package let source: Source
    package private(set) var isResizable = false

    /// Shows the symbol with an SF Symbols name, or a placeholder if there is none like it.
    public init(systemName: String) { source = .symbol(systemName) }

    /// Shows a picture.
    public init(uiImage: UIImage) { source = .picture(uiImage) }

    /// Makes the image take the space offered, instead of its own size.
    public func resizable() -> Image {
        var image = self
        image.isResizable = true
        return image
    }
}

extension Image: View {
    /// The view's content.
    public var body: some View { ElementView(ImageElement(image: self)) }
}

package struct ImageElement: Element {
    package let image: Image
}

/// How content that keeps its proportions meets the space offered.
public enum ContentMode: Hashable, CaseIterable, Sendable {
    case fit
    case fill
}

package struct AspectRatio: RenderModifier {
    package let ratio: CGFloat?
    package let mode: ContentMode
}

extension View {
    /// Keeps the view's width and height in a ratio; by default, that of the image.
    public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
        marked(AspectRatio(ratio: aspectRatio, mode: contentMode))
    }

    /// Scales a resizable image to lie within the space offered.
    public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }

    /// Scales a resizable image to cover the space offered.
    public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }
}
