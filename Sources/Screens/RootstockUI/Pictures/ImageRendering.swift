/// The settings of an image renderer.
public final class UIGraphicsImageRendererFormat {
    /// The pixels in a point.
    public var scale: CGFloat = 1
    /// Whether the image has no transparency.
    public var opaque = false

    /// Creates the usual settings.
    public init() {}

    /// The usual settings.
    public static func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
}

/// What a renderer's closure draws in.
public struct UIGraphicsImageRendererContext {
    /// Fills a rectangle with the colour that was set last.
    public func fill(_ rect: CGRect) { UIRectFill(rect) }
}

/// Makes an image of other images and of filled rectangles.
public final class UIGraphicsImageRenderer {
    private let size: CGSize
    private let scale: CGFloat
    private let isOpaque: Bool

    /// Creates a renderer for images of a size.
    public init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
        self.size = size
        scale = format.scale
        isOpaque = format.opaque
    }

    /// What the closure draws. The image is empty if that fails.
    public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
        bitmap(actions).flatMap { UIImage($0) } ?? UIImage()
    }

    /// What the closure draws, as PNG.
    public func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
        bitmap(actions)?.encoded(as: .png) ?? Data()
    }

    /// What the closure draws, as JPEG.
    public func jpegData(withCompressionQuality quality: CGFloat, actions: (UIGraphicsImageRendererContext) -> Void)
        -> Data
    {
        bitmap(actions)?.encoded(as: .jpeg(quality: quality)) ?? Data()
    }

    private func bitmap(_ actions: (UIGraphicsImageRendererContext) -> Void) -> Bitmap? {
        UIGraphicsBeginImageContextWithOptions(size, isOpaque, scale)
        defer { UIGraphicsEndImageContext() }
        actions(UIGraphicsImageRendererContext())
        return contexts.last?.bitmap
    }
}

private final class ImageContext {
    static let black = SIMD4<Double>(0, 0, 0, 1)

    /// Nil if the size is of no use.
    var bitmap: Bitmap?
    var fillColor = black
}

/// Those of the images being drawn on this thread, innermost last.
private var contexts: [ImageContext] {
    get { Thread.current.threadDictionary["Rootstock.imageContexts"] as? [ImageContext] ?? [] }
    set { Thread.current.threadDictionary["Rootstock.imageContexts"] = newValue }
}

extension UIImage {
    /// Draws the picture in the current renderer, stretched over a rectangle.
    public func draw(in rect: CGRect) {
        if symbolName != nil { report("A symbol cannot be drawn into an image.") }
        if let picture { contexts.last?.bitmap?.draw(picture, in: rect) }
    }

    /// Draws the picture in the current renderer, at its own size.
    public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }
}

extension UIColor {
    /// Makes this the colour that the current renderer fills with.
    public func setFill() { contexts.last?.fillColor = color.components() }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Fills a rectangle in the current renderer.
public func UIRectFill(_ rect: CGRect) {
    guard let context = contexts.last else { return }
    let color = context.fillColor
    context.bitmap?.fill(rect, with: color)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Starts an image of a size.
public func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsBeginImageContextWithOptions(size, false, 1) }

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Starts an image of a size. A scale of zero stands for 1.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
    let context = ImageContext()
    context.bitmap = Bitmap(size: size, scale: scale == 0 ? 1 : scale)
    if opaque { context.bitmap?.fill(CGRect(origin: .zero, size: size), with: ImageContext.black) }
    contexts.append(context)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The image that was started last.
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? { contexts.last?.bitmap.flatMap { UIImage($0) } }

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Ends the image that was started last.
public func UIGraphicsEndImageContext() { _ = contexts.popLast() }
