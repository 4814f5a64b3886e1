import RootstockSupport

/// Names a colour in the app's asset catalogs.
public struct ColorResource: Hashable, Sendable {
    let name: String
    let bundle: ResourceBundle

    /// Creates a resource.
    public init(name: String, bundle: Bundle) {
        self.name = name
        self.bundle = ResourceBundle(bundle)
    }
}

/// Names an image in the app's asset catalogs.
public struct ImageResource: Hashable, Sendable {
    let name: String
    let bundle: ResourceBundle

    /// Creates a resource.
    public init(name: String, bundle: Bundle) {
        self.name = name
        self.bundle = ResourceBundle(bundle)
    }
}

extension Color {
    /// The accent colour of the app's asset catalog.
    package static let appAccent = Color(asset: ResourceBundle.main.assets.accentName, in: .main)

    /// A colour from the app's asset catalogs. A missing one is clear, and is reported.
    public init(_ name: String, bundle: Bundle? = nil) { self.init(ColorResource(name: name, bundle: bundle ?? .main)) }

    /// A colour from the app's asset catalogs.
    public init(_ resource: ColorResource) {
        let isAccent = resource.name == ResourceBundle.main.assets.accentName
        let color = Color(asset: resource.name, in: resource.bundle) ?? (isAccent ? .accentColor : nil)
        if color == nil { reportMissing("colour", named: resource.name) }
        self = color ?? .clear
    }

    init?(asset name: String, in bundle: ResourceBundle) {
        func color(_ components: [Double]?) -> Color? {
            components.flatMap { $0.count == 4 ? Color(rgba: SIMD4($0)) : nil }
        }
        guard let asset = bundle.assets.colors[name],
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
        let resources = ResourceBundle(bundle)
        guard let data = resources.assets.data[name]?.contents(in: resources) else { return nil }
        self.name = name
        self.data = data
    }
}

extension CompiledAssets.File {
    func contents(in bundle: ResourceBundle) -> Data? { try? Data(contentsOf: bundle.folder.appending(path: path)) }
}

private let reportedNames = Guarded<Set<String>>([])

/// Says once that an asset is missing, since bodies ask again and again.
func reportMissing(_ kind: String, named name: String) {
    guard reportedNames.withValue({ $0.insert(name).inserted }) else { return }
    warn("No \(kind) named \(name.debugDescription) is in the asset catalog.")
}
