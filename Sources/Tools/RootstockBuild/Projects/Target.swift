import RootstockFoundation

/// The system that an app is written for.
package enum Platform: String {
    case iOS
    case macOS

    var sdk: String { self == .iOS ? "iphoneos" : "macosx" }
    /// As platform filters and manifests spell it.
    var filterName: String { rawValue.lowercased() }
}

/// The files of one module, and how to compile them.
package struct Target {
    enum Kind {
        case app
        case library
        case macro
        case unitTests
        case interfaceTests
        /// A module map for a library that the machine has.
        case systemLibrary
        /// Compiled by its makers, for Apple's systems.
        case binary
    }

    /// A file, or a folder that counts as one.
    struct File {
        let url: URL
        /// The only platforms that it is for, if any.
        var platforms: [String] = []
    }

    /// Folders that Xcode treats as one file.
    private static let wholeFolderEndings: Set = [
        "xcassets", "bundle", "xcodeproj", "xcworkspace", "playground", "xcdatamodeld", "docc", "icon", "framework",
        "xcframework", "mlpackage", "scnassets",
    ]
    private static let foreignEndings: Set = ["m", "mm", "c", "cc", "cpp", "cxx", "s", "S", "metal"]
    private static let ignoredEndings = wholeFolderEndings.subtracting(["xcassets", "bundle"])
        .union(["h", "entitlements", "xcconfig", "storyboard", "xib", "xctestplan", "xcprivacy"])

    var kind: Kind
    /// The folder that holds the project or the package.
    package var root: URL
    package var settings: BuildSettings
    /// Each has the role that its name suggests.
    var files: [File] = []
    /// Files that are resources whatever their names.
    var plainResources: [URL] = []
    /// The products of packages that a project's target links.
    var products: [Product] = []
    /// Its description, if it is a package's.
    var member: PackageMember?

    init(_ kind: Kind, root: URL, settings: BuildSettings) {
        self.kind = kind
        self.root = root
        self.settings = settings
    }

    static func isWholeFolder(_ folder: URL) -> Bool { wholeFolderEndings.contains(folder.pathExtension) }

    static func isSource(_ file: URL) -> Bool {
        file.pathExtension == "swift" || foreignEndings.contains(file.pathExtension)
    }

    var isRemote: Bool { member?.package.isRemote == true }
    var usesCPlusPlus: Bool { settings["SWIFT_OBJC_INTEROP_MODE"] == "objcxx" }

    package var targetName: String { settings["TARGET_NAME"] ?? "" }

    /// For an app, this names the program and its data folder.
    package var name: String {
        let name = (settings["PRODUCT_NAME"] ?? "").replacing("/", with: "-").drop { $0 == "." }
        return name.isEmpty ? "App" : String(name)
    }

    /// As imports spell it.
    var moduleName: String { (settings["PRODUCT_MODULE_NAME"] ?? name).asIdentifier }

    /// Nil for a watch, a television and the like.
    var ownPlatform: Platform? {
        let systems = settings.words(of: "SUPPORTED_PLATFORMS")
        if settings["SDKROOT"] == "macosx" && !systems.contains("iphoneos") || systems == ["macosx"] { return .macOS }
        let isForOthers = ["watchos", "appletvos", "xros", "driverkit"].contains(settings["SDKROOT"])
        return isForOthers && !systems.contains("iphoneos") ? nil : .iOS
    }

    var platform: Platform { settings.platform ?? ownPlatform ?? .iOS }

    func built(for platform: Platform) -> Target {
        var target = self
        target.settings.platform = platform
        return target
    }

    var sources: [URL] { chosenFiles.filter { $0.pathExtension == "swift" } }

    /// Sources in other languages.
    var foreignSources: [URL] { chosenFiles.filter { Self.foreignEndings.contains($0.pathExtension) } }

    /// Files for the top of the bundle, and folders to copy whole.
    var resources: [URL] {
        let others = Self.ignoredEndings.union(Self.foreignEndings).union(["swift"])
        return chosenFiles.filter { !others.contains($0.pathExtension) && $0.lastPathComponent != "Info.plist" }
            + plainResources
    }

    private var chosenFiles: [URL] {
        let excluded = settings.words(of: "EXCLUDED_SOURCE_FILE_NAMES")
        let included = settings.words(of: "INCLUDED_SOURCE_FILE_NAMES")
        let filter = platform.filterName
        var seen: Set<String> = []
        return files.filter { $0.platforms.isEmpty || $0.platforms.contains(filter) }.map(\.url).filter { file in
            seen.insert(file.path).inserted && (!file.matches(excluded) || file.matches(included))
        }
    }
}

extension URL {
    /// Whether the path ends as one of some patterns says.
    fileprivate func matches(_ patterns: [String]) -> Bool {
        patterns.contains { pattern in
            pattern.contains("/")
                ? fnmatch(pattern.hasPrefix("/") ? pattern : "*/\(pattern)", path, 0) == 0
                : fnmatch(pattern, lastPathComponent, 0) == 0
        }
    }
}
