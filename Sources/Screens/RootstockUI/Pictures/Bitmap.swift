import CRootstockImages

/// Pictures and colours laid over each other. Nothing is decoded until the whole is encoded.
struct Bitmap {
    enum Format {
        case jpeg(quality: CGFloat)
        case png
        /// For an image that is only on its way to another format.
        case quickPNG
        case heic
        case tiff

        /// As libvips spells it.
        fileprivate var name: String {
            switch self {
            case .jpeg(let quality):
                ".jpg[strip,background=255,Q=\(quality >= 1 ? 100 : quality > 0.01 ? Int((quality * 100).rounded()) : 1)]"
            case .png: ".png[strip]"
            case .quickPNG: ".png[strip,compression=1]"
            case .heic: ".heic[strip,Q=80]"
            case .tiff: ".tif[strip,compression=lzw]"
            }
        }
    }

    /// The pixels in a point.
    let scale: CGFloat
    private let width, height: Int32
    private var layers: [(shape: rootstock_layer, bytes: NSData?)] = []
    /// Whether something could not be drawn, so that the result would be wrong.
    private var isSpoiled = false

    /// Nil for a size without pixels, or with too many.
    init?(size: CGSize, scale: CGFloat = 1) {
        guard let whole = Self.pixels(of: CGRect(origin: .zero, size: size), scale: scale), size.width > 0,
            size.height > 0
        else { return nil }
        (width, height, self.scale) = (whole.width, whole.height, scale)
    }

    /// A picture, stretched to a size in pixels or else at its own.
    init?(_ picture: PictureFile, size: CGSize? = nil) {
        let size = size ?? CGSize(width: picture.width, height: picture.height)
        self.init(size: size)
        draw(picture, in: CGRect(origin: .zero, size: size))
    }

    mutating func draw(_ picture: PictureFile, in rect: CGRect) { add(rect, bytes: NSData(data: picture.data)) }

    /// - Parameter color: Red, green, blue and alpha, from 0 to 1.
    mutating func fill(_ rect: CGRect, with color: SIMD4<Double>) {
        let bounds = CGRect(x: 0, y: 0, width: CGFloat(width) / scale, height: CGFloat(height) / scale)
        add(rect.intersection(bounds), color: (color * 255).rounded(.toNearestOrEven))
    }

    /// A file that has the pixels and no metadata.
    func encoded(as format: Format) -> Data? {
        guard !isSpoiled, PictureFile.canBeRead else { return nil }
        let shapes = layers.map { layer in
            var shape = layer.shape
            (shape.bytes, shape.count) = (layer.bytes?.bytes, layer.bytes?.length ?? 0)
            return shape
        }
        var (count, reason) = (0, [CChar](repeating: 0, count: 256))
        let bytes = withExtendedLifetime(layers) {
            rootstock_render_image(width, height, shapes, shapes.count, format.name, &count, &reason, reason.count)
        }
        guard let bytes else {
            report("A picture could not be drawn: \(String(cString: reason, encoding: .utf8) ?? "")")
            return nil
        }
        return Data(bytesNoCopy: bytes, count: count, deallocator: .free)
    }

    private mutating func add(_ rect: CGRect, bytes: NSData? = nil, color: SIMD4<Double> = .zero) {
        guard !rect.isEmpty else { return }
        guard var shape = Self.pixels(of: rect.standardized, scale: scale) else {
            isSpoiled = true
            return
        }
        (shape.red, shape.green, shape.blue, shape.alpha) = (color.x, color.y, color.z, color.w)
        layers.append((shape, bytes))
    }

    private static func pixels(of rect: CGRect, scale: CGFloat) -> rootstock_layer? {
        let numbers = [rect.minX, rect.minY, rect.width, rect.height].map { Double(($0 * scale).rounded()) }
        let (width, height) = (max(numbers[2], 1), max(numbers[3], 1))
        guard scale > 0, PictureFile.isWithinLimit(width: width, height: height), let x = Int32(exactly: numbers[0]),
            let y = Int32(exactly: numbers[1])
        else { return nil }
        var shape = rootstock_layer()
        (shape.x, shape.y, shape.width, shape.height) = (x, y, Int32(width), Int32(height))
        return shape
    }
}
