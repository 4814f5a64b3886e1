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

/// What a renderer's closure draws in. It has no drawing methods.
public struct UIGraphicsImageRendererContext {}

/// Gives an image a new size, which is what data apps use a renderer for. The bytes stay as they are.
public final class UIGraphicsImageRenderer {
    private let size: CGSize

    /// Creates a renderer for images of a size.
    public init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) { self.size = size }

    /// The last image that the closure draws, at the renderer's size.
    public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
        UIGraphicsBeginImageContext(size)
        defer { UIGraphicsEndImageContext() }
        actions(UIGraphicsImageRendererContext())
        return UIGraphicsGetImageFromCurrentImageContext() ?? UIImage()
    }

    /// The bytes of the last image that the closure draws.
    public func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data { image(actions: actions).data }

    /// The bytes of the last image that the closure draws.
    public func jpegData(withCompressionQuality: CGFloat, actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
        pngData(actions: actions)
    }
}

/// The images being drawn on this thread, innermost last.
private var canvases: [UIImage] {
    get { Thread.current.threadDictionary["Rootstock.canvases"] as? [UIImage] ?? [] }
    set { Thread.current.threadDictionary["Rootstock.canvases"] = newValue }
}

extension UIImage {
    /// Makes this the image that the current renderer gives.
    public func draw(in rect: CGRect) {
        if let canvas = canvases.popLast() { canvases.append(UIImage(copying: self, size: canvas.size)) }
    }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Starts an image of a size.
public func UIGraphicsBeginImageContext(_ size: CGSize) { canvases.append(UIImage(copying: UIImage(), size: size)) }

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Starts an image of a size.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
    UIGraphicsBeginImageContext(size)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The image that was started last.
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? { canvases.last }

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Ends the image that was started last.
public func UIGraphicsEndImageContext() { _ = canvases.popLast() }
