/// A picture in a format that browsers show: JPEG, PNG, GIF or WebP.
public final class UIImage: Hashable, Sendable {
    package let data: Data
    package let mediaType: String
    /// The size in pixels, when shown upright.
    public let size: CGSize

    /// Reads the header of a picture file. Returns nil for anything else.
    public init?(data: Data) {
        guard let header = ImageHeader(data) else { return nil }
        self.data = data
        mediaType = header.mediaType
        size = CGSize(width: header.width, height: header.height)
    }

    /// Whether two images were made from the same bytes.
    public static func == (lhs: UIImage, rhs: UIImage) -> Bool { lhs === rhs || lhs.data == rhs.data }

    /// Hashes the image's bytes.
    public func hash(into hasher: inout Hasher) { hasher.combine(data) }
}

/// A type whose values can be made from a file that a person chose.
public protocol Transferable {
    /// Makes a value from the bytes of a file, if they hold one.
    static func _make(from data: Data) -> Self?
}

extension Data: Transferable {
    /// Returns the bytes as they are.
    public static func _make(from data: Data) -> Data? { data }
}

extension Image: Transferable {
    /// Makes an image from a picture file.
    public static func _make(from data: Data) -> Image? { UIImage(data: data).map(Image.init(uiImage:)) }
}
