import RootstockSupport

/// Names a colour in the app's asset catalogs.
public struct ColorResource: Hashable, Sendable {
    let name: String

    /// Creates a resource.
    public init(name: String, bundle: Bundle) { self.name = name }
}

/// Names an image in the app's asset catalogs.
public struct ImageResource: Hashable, Sendable {
    let name: String

    /// Creates a resource.
    public init(name: String, bundle: Bundle) { self.name = name }
}

extension Color {
    /// The accent colour of the app's asset catalog.
    package static let appAccent = Color(asset: CompiledAssets.main.accentName)

    /// A colour from the app's asset catalogs. A missing one is clear, and is reported.
    public init(_ name: String, bundle: Bundle? = nil) {
        let color = Color(asset: name) ?? (name == CompiledAssets.main.accentName ? .accentColor : nil)
        if color == nil { reportMissing("colour", named: name) }
        self = color ?? .clear
    }

    /// A colour from the app's asset catalogs.
    public init(_ resource: ColorResource) { self.init(resource.name) }

    init?(asset name: String) {
        func color(_ components: [Double]?) -> Color? {
            components.flatMap { $0.count == 4 ? Color(rgba: SIMD4($0)) : nil }
        }
        guard let asset = CompiledAssets.main.colors[name],
            let light = color(asset.light) ?? asset.systemName.flatMap(UIColor.system(named:))?.color
        else { return nil }
        self = color(asset.dark).map { Color(light: light, dark: $0) } ?? light
    }
}

/// The contents of a data set in the app's asset catalogs.
public struct NSDataAsset: Sendable {
    /// The name of the data set.
    public let name: String
    /// Its contents.
    public let data: Data

    /// Reads a data set. Returns nil if there is none of that name.
    public init?(name: String, bundle: Bundle = .main) {
        guard let data = CompiledAssets.main.data[name]?.contents else { return nil }
        self.name = name
        self.data = data
    }
}

extension CompiledAssets.File {
    var contents: Data? { try? Data(contentsOf: Bundle.main.bundleURL.appending(path: path)) }
}

private let reportedNames = Guarded<Set<String>>([])

/// Says once that an asset is missing, since bodies ask again and again.
func reportMissing(_ kind: String, named name: String) {
    guard reportedNames.withValue({ $0.insert(name).inserted }) else { return }
    warn("No \(kind) named \(name.debugDescription) is in the asset catalog.")
}
