import RootstockSupport

/// The bundle in which a name is looked up: the app's, a framework's or a package's.
///
/// Linux makes a new `Bundle` each time that one is asked for, and no two are equal, so this goes by the folder.
package struct ResourceBundle: Hashable, Sendable {
    package static let main = ResourceBundle(nil)
    private static let frameworksFolder = "Frameworks"

    /// Every `Text` asks for its bundle, and Foundation makes a bundle's path anew each time.
    private static let mainPath = Bundle.main.bundlePath
    private static let mainAssets = main.compiled(CompiledAssets.fileName) ?? CompiledAssets()
    private static let mainStrings = main.compiled(CompiledStrings.fileName) ?? CompiledStrings()
    private static let otherAssets = Guarded<[Self: CompiledAssets]>([:])
    private static let otherStrings = Guarded<[Self: CompiledStrings]>([:])

    /// Nil for the app's own.
    private let path: String?

    package init(_ bundle: Bundle?) { self.init(path: bundle === Bundle.main ? nil : bundle?.bundlePath) }

    package init(path: String?) { self.path = path == Self.mainPath ? nil : path }

    /// That of the framework or the tests that declare a class, or else the app's.
    package init(for aClass: AnyClass) {
        let module = String(String(reflecting: aClass).prefix { $0 != "." })
        let folder = Bundle.main.bundleURL.appending(path: Self.path(ofFramework: module))
        self.init(path: FileManager.default.fileExists(atPath: folder.path) ? folder.path : nil)
    }

    /// Where in the app's bundle that of a framework or of tests lies.
    package static func path(ofFramework module: String) -> String { "\(frameworksFolder)/\(module).framework" }

    static var frameworks: [Self] {
        let folder = Bundle.main.bundleURL.appending(path: frameworksFolder)
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        return names.map { Self(path: folder.appending(path: $0).path) }
    }

    var bundle: Bundle { path.flatMap(Bundle.init(path:)) ?? .main }

    package var folder: URL { path.map { URL(filePath: $0) } ?? Bundle.main.bundleURL }

    package var assets: CompiledAssets {
        path == nil ? Self.mainAssets : cached(in: Self.otherAssets, CompiledAssets.fileName, or: CompiledAssets())
    }

    package var strings: CompiledStrings {
        path == nil ? Self.mainStrings : cached(in: Self.otherStrings, CompiledStrings.fileName, or: CompiledStrings())
    }

    private func cached<Contents: Decodable & Sendable>(
        in cache: Guarded<[Self: Contents]>, _ name: String, or empty: Contents
    ) -> Contents {
        cache.withValue { known in
            let contents = known[self] ?? compiled(name) ?? empty
            known[self] = contents
            return contents
        }
    }

    private func compiled<Contents: Decodable>(_ name: String) -> Contents? {
        guard let data = try? Data(contentsOf: folder.appending(path: name)) else { return nil }
        do {
            return try JSONDecoder().decode(Contents.self, from: data)
        } catch {
            warn("\(name) in \(folder.path) is damaged. Build the app again.")
            return nil
        }
    }
}
