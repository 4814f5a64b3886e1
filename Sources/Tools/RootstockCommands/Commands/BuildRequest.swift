import RootstockBuild
import RootstockFoundation

/// What the options of `build`, `run` and `preview` ask for.
struct BuildRequest {
    private static let target = Usage.Option(
        name: "target", value: "NAME", help: "The app target, if the project has several.")
    private static let release = Usage.Option(
        name: "release", help: "Optimises the app, and the frameworks unless they are prebuilt.")
    private static let platform = Usage.Option(
        name: "platform", choices: ["iOS", "macOS"],
        help: "Which #if os(…) branches to take. Default: the project's, or iOS.")
    private static let language = Usage.Option(
        name: "swift-version", choices: ["5", "6"], help: "The language mode. Default: the project's, or 5.")
    private static let isolation = Usage.Option(
        name: "default-isolation", choices: ["MainActor", "nonisolated"],
        help: "Default: the project's, or nonisolated.")
    private static let verbose = Usage.Option(
        name: "verbose", help: "Shows all that the compiler says, and with build each use of what differs here.")
    static let options = [target, release, platform, language, isolation, verbose]

    let folder: URL
    private let arguments: Arguments
    private let showsPreviews: Bool
    private let linkage: Frameworks.Linkage

    init(_ arguments: Arguments, linkage: Frameworks.Linkage, showsPreviews: Bool = false) {
        folder = URL(fileURLWithPath: arguments.operand ?? ".").absoluteURL.normalized
        self.arguments = arguments
        self.linkage = linkage
        self.showsPreviews = showsPreviews
    }

    /// Reads the project as it is now.
    func plan() throws -> AppBuild {
        let isRelease = arguments.has(Self.release)
        var project = try ProjectFinder(
            folder: folder, target: arguments[Self.target], configuration: isRelease ? "Release" : "Debug"
        ).find()
        if let version = arguments[Self.language] { project.settings["SWIFT_VERSION"] = version }
        if let isolation = arguments[Self.isolation] { project.settings["SWIFT_DEFAULT_ACTOR_ISOLATION"] = isolation }
        if let platform = arguments[Self.platform] {
            project.settings["SDKROOT"] = platform == "macOS" ? "macosx" : "iphoneos"
            project.settings["SUPPORTED_PLATFORMS"] = nil
        }
        let frameworks = try Frameworks(isRelease: isRelease, linkage: linkage)
        return AppBuild(
            project: project, sources: try project.sources.map { try SourceFile($0) }, frameworks: frameworks,
            isRelease: isRelease,
            showsPreviews: showsPreviews, isVerbose: arguments.has(Self.verbose))
    }
}
