import RootstockSupport

/// The asset catalogs of an app, as `rootstock build` leaves them in its bundle.
package struct CompiledAssets: Codable, Equatable, Sendable {
    package struct Color: Codable, Equatable, Sendable {
        /// Red, green, blue and alpha in sRGB.
        package var light: [Double]?
        package var dark: [Double]?
        /// The `UIColor` that the colour stands for, if it has no components.
        package var systemName: String?

        package init() {}
    }

    package struct File: Codable, Equatable, Sendable {
        /// Relative to the bundle.
        package var path: String
        package var scale: Double
        package var isTemplate: Bool

        package init(path: String, scale: Double = 1, isTemplate: Bool = false) {
            self.path = path
            self.scale = scale
            self.isTemplate = isTemplate
        }
    }

    package static let fileName = "Assets.json"
    package static let main: Self = Bundle.main.compiled(fileName) ?? Self()

    package var colors: [String: Color] = [:]
    package var images: [String: File] = [:]
    package var data: [String: File] = [:]
    package var accentName = "AccentColor"

    package init() {}
}

extension Bundle {
    func compiled<Contents: Decodable>(_ name: String) -> Contents? {
        guard let data = try? Data(contentsOf: bundleURL.appending(path: name)) else { return nil }
        do {
            return try JSONDecoder().decode(Contents.self, from: data)
        } catch {
            warn("\(name) in \(bundlePath) is damaged. Build the app again.")
            return nil
        }
    }
}
