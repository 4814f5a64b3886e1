import RootstockUI

/// An image that a page shows. It is served, at an address nobody can guess, for as long as some markup holds it.
final class Picture: Sendable {
    private struct Reference {
        weak var picture: Picture?
    }

    private static let lock = NSLock()
    // Guarded by `lock`.
    private nonisolated(unsafe) static var live: [String: Reference] = [:]

    private let token = String(UInt128.random(in: .min ... .max), radix: 36)
    private let image: UIImage

    var path: String { "pictures/\(token)" }

    private init(image: UIImage) { self.image = image }

    deinit { Self.lock.withLock { Self.live[token] = nil } }

    /// Bodies make a new `UIImage` each time they run; the same bytes keep their address, and so do not flicker.
    static func showing(_ image: UIImage) -> Picture {
        let pictures = lock.withLock { live.values.compactMap(\.picture) }
        if let known = pictures.first(where: { $0.image == image }) { return known }
        let picture = Picture(image: image)
        lock.withLock { live[picture.token] = Reference(picture: picture) }
        return picture
    }

    static func file(for token: String) -> PageFile? {
        guard let image = lock.withLock({ live[token]?.picture })?.image else { return nil }
        return image.fileForBrowsers.map { PageFile(mediaType: $0.mediaType, data: $0.data) }
    }
}
