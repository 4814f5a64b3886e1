/// A symbol, or a picture in a format that browsers show. It keeps the file's bytes and never decodes them.
public final class UIImage: Hashable, Sendable {
    /// Whether an image keeps its colours.
    public enum RenderingMode: Sendable {
        case automatic
        case alwaysOriginal
        case alwaysTemplate
    }

    /// How an image is turned.
    public enum Orientation: Int, Sendable {
        case up
        case down
        case left
        case right
    }

    package let data: Data
    package let mediaType: String
    let symbolName: String?
    /// The size in points, when shown upright.
    public let size: CGSize
    /// The pixels in a point.
    public let scale: CGFloat
    /// Whether the image keeps its colours.
    public let renderingMode: RenderingMode

    /// Always up, since browsers turn a photo as its file says.
    public var imageOrientation: Orientation { .up }

    private static let named = Guarded<[String: UIImage]>([:])

    private init(
        data: Data, mediaType: String, symbolName: String? = nil, size: CGSize, scale: CGFloat = 1,
        renderingMode: RenderingMode = .automatic
    ) {
        self.data = data
        self.mediaType = mediaType
        self.symbolName = symbolName
        self.size = size
        self.scale = scale
        self.renderingMode = renderingMode
    }

    convenience init(copying image: UIImage, size: CGSize? = nil, renderingMode: RenderingMode? = nil) {
        self.init(
            data: image.data, mediaType: image.mediaType, symbolName: image.symbolName, size: size ?? image.size,
            scale: image.scale, renderingMode: renderingMode ?? image.renderingMode)
    }

    /// Creates an empty image.
    public convenience init() { self.init(data: Data(), mediaType: "", size: .zero) }

    /// Reads the header of a JPEG, PNG, GIF or WebP file. Returns nil for anything else.
    public convenience init?(data: Data) { self.init(data: data, scale: 1) }

    /// Reads the header of a picture file that has a number of pixels to the point.
    public convenience init?(data: Data, scale: CGFloat) {
        guard let header = ImageHeader(data), scale > 0 else { return nil }
        let size = CGSize(width: CGFloat(header.width) / scale, height: CGFloat(header.height) / scale)
        self.init(data: data, mediaType: header.mediaType, size: size, scale: scale)
    }

    /// Reads a picture file.
    public convenience init?(contentsOfFile path: String) {
        guard let data = FileManager.default.contents(atPath: path) else { return nil }
        self.init(data: data)
    }

    /// Creates a symbol. An unknown name shows as a placeholder.
    public convenience init?(systemName name: String) {
        guard !name.isEmpty else { return nil }
        self.init(data: Data(), mediaType: "", symbolName: name, size: CGSize(width: 20, height: 20))
    }

    /// An image from the app's asset catalogs or its bundle, or nil if there is none of that name.
    public convenience init?(named name: String, in bundle: Bundle? = nil) {
        guard let image = Self.named.withValue({ $0[name] }) ?? Self.load(name) else { return nil }
        Self.named.withValue { $0[name] = image }
        self.init(copying: image)
    }

    /// An image from the app's asset catalogs.
    public convenience init(resource: ImageResource) { self.init(copying: UIImage(named: resource.name) ?? UIImage()) }

    /// The bytes that the image was made from, in whichever format they have. Nil for a symbol.
    public func pngData() -> Data? { data.isEmpty ? nil : data }

    /// The bytes that the image was made from, in whichever format they have. Nil for a symbol.
    public func jpegData(compressionQuality: CGFloat) -> Data? { pngData() }

    /// The image, with or without its own colours.
    public func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage {
        UIImage(copying: self, renderingMode: renderingMode)
    }

    /// The same bytes, to be shown within a size.
    public func preparingThumbnail(of size: CGSize) -> UIImage? {
        let factor = min(size.width / self.size.width, size.height / self.size.height, 1)
        guard factor > 0 else { return nil }
        return UIImage(copying: self, size: CGSize(width: self.size.width * factor, height: self.size.height * factor))
    }

    /// The same bytes, to be shown within a size.
    public func byPreparingThumbnail(ofSize size: CGSize) async -> UIImage? { preparingThumbnail(of: size) }

    /// Whether two images show the same.
    public static func == (lhs: UIImage, rhs: UIImage) -> Bool {
        lhs === rhs
            || (lhs.size == rhs.size && lhs.symbolName == rhs.symbolName && lhs.renderingMode == rhs.renderingMode
                && lhs.data == rhs.data)
    }

    /// Hashes the image's bytes.
    public func hash(into hasher: inout Hasher) { hasher.combine(data) }

    private static func load(_ name: String) -> UIImage? {
        guard let file = CompiledAssets.main.images[name] else {
            let paths = ["", ".png", ".jpg", ".jpeg"].map { "\(Bundle.main.bundlePath)/\(name)\($0)" }
            return name.contains("/") ? nil : paths.lazy.compactMap(UIImage.init(contentsOfFile:)).first
        }
        guard let data = file.contents else { return nil }
        // Only the app's own files may be SVG, which can hold script.
        let image =
            file.path.lowercased().hasSuffix(".svg")
            ? UIImage(data: data, mediaType: "image/svg+xml", size: svgSize(data))
            : UIImage(data: data, scale: file.scale)
        return file.isTemplate ? image?.withRenderingMode(.alwaysTemplate) : image
    }

    private static func svgSize(_ data: Data) -> CGSize {
        let tag = String(decoding: data.prefix(4_096), as: UTF8.self).firstMatch(of: /<svg[^>]*/)?.output ?? ""
        let box = tag.firstMatch(of: /viewBox="[^"]*?([\d.]+)[ ,]+([\d.]+)\s*"/)
        let width = tag.firstMatch(of: /\swidth="([\d.]+)(?:px|pt)?"/)?.1 ?? box?.1
        let height = tag.firstMatch(of: /\sheight="([\d.]+)(?:px|pt)?"/)?.1 ?? box?.2
        return CGSize(width: width.flatMap { Double($0) } ?? 100, height: height.flatMap { Double($0) } ?? 100)
    }
}
