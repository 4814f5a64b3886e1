import RootstockFoundation

/// An app's files, and how to compile them.
package struct AppProject {
    enum Platform: String {
        case iOS
        case macOS
    }

    /// The folder that holds the project.
    package let root: URL
    package var settings: BuildSettings
    package var sources: [URL] = []
    /// Files for the top of the bundle, and folders to copy whole.
    var resources: [URL] = []
    /// Sources in other languages, which cannot be compiled here.
    var foreignSources: [URL] = []

    /// Folders that Xcode treats as one file.
    private static let packageEndings: Set = [
        "xcassets", "bundle", "xcodeproj", "xcworkspace", "playground", "xcdatamodeld", "docc", "icon", "framework",
        "xcframework", "mlpackage", "scnassets",
    ]
    private static let ignoredEndings = packageEndings.subtracting(["xcassets", "bundle"])
        .union(["h", "entitlements", "xcconfig", "storyboard", "xib", "xctestplan", "xcprivacy"])

    static func isPackage(_ folder: URL) -> Bool { packageEndings.contains(folder.pathExtension) }

    /// The name of the program, which also names its data folder.
    package var name: String {
        let name = (settings["PRODUCT_NAME"] ?? "").replacing("/", with: "-").drop { $0 == "." }
        return name.isEmpty ? "App" : String(name)
    }

    var platform: Platform {
        settings["SDKROOT"] == "macosx" || settings["SUPPORTED_PLATFORMS"] == "macosx" ? .macOS : .iOS
    }

    /// Adds a file in the role that its name suggests.
    mutating func add(_ file: URL) {
        switch file.pathExtension {
        case "swift": if !sources.contains(file) { sources.append(file) }
        case "m", "mm", "c", "cpp", "metal": foreignSources.append(file)
        case Self.ignoredEndings: break
        default: if file.lastPathComponent != "Info.plist", !resources.contains(file) { resources.append(file) }
        }
    }
}

private func ~= (set: Set<String>, value: String) -> Bool { set.contains(value) }
