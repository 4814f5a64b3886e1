import RootstockFoundation

/// A target as its package's manifest describes it.
struct PackageMember {
    /// Another target, or a product of another package.
    struct Dependency {
        let name: String
        /// The identity or the name of that package, if the manifest says.
        let package: String?
    }

    private static let kinds: [String: Target.Kind] = [
        "executable": .app, "test": .unitTests, "macro": .macro, "system": .systemLibrary, "binary": .binary,
    ]

    let package: LoadedPackage
    let description: Document

    var name: String { description["name"].string ?? "" }
    var kind: Target.Kind { Self.kinds[description["type"].string ?? ""] ?? .library }

    /// The name of its resources' folder in the app's bundle, as Xcode has it.
    var bundleName: String { "\(package.manifest.name)_\(name).bundle" }

    var folder: URL {
        let root = package.manifest.folder
        if let path = description["path"].string { return root.resolving(path) }
        let parents = (kind == .unitTests ? ["Tests"] : []) + ["Sources", "Source", "src", "srcs"]
        let usual = parents.map { root.resolving("\($0)/\(name)") }
        // A package's only target may lie in `Sources` itself.
        return (usual + parents.map(root.resolving)).first(where: \.exists) ?? usual[0]
    }

    /// Its headers, if it is written in C.
    var publicHeaders: URL { folder.resolving(description["publicHeadersPath"].string ?? "include") }

    var plugins: [String] { description["pluginUsages"].elements.compactMap { $0["plugin"].strings.first } }

    /// What it may import on a platform or on Linux. Only what it does import is built.
    func dependencies(on platform: Platform) -> [Dependency] {
        description["dependencies"].elements.flatMap(\.entries).compactMap { kind, details in
            let parts = details.elements
            guard let name = parts.first?.string, let condition = parts.last,
                [platform.filterName, "linux"].contains(where: { holds(condition, on: $0, configuration: nil) })
            else { return nil }
            return Dependency(name: name, package: kind == "product" ? parts[1].string : nil)
        }
    }

    /// The values of the settings of one kind, such as `define`, for a tool such as `swift`.
    /// - Parameter system: A platform as manifests spell it.
    func values(of kind: String, for tools: String..., on system: String, configuration: String) -> [String] {
        description["settings"].elements.filter {
            tools.contains($0["tool"].string ?? "") && holds($0["condition"], on: system, configuration: configuration)
        }.flatMap { $0["kind"][kind]["_0"].strings }
    }

    private func holds(_ condition: Document, on system: String, configuration: String?) -> Bool {
        let systems = condition["platformNames"].strings
        let traits = condition["traits"].strings
        let wanted = condition["config"].string
        return (systems.isEmpty || systems.contains(system))
            && (traits.isEmpty || !package.traits.isDisjoint(with: traits))
            && (wanted == nil || configuration == nil || wanted == configuration?.lowercased())
    }

    func target(configuration: String) -> Target {
        let root = package.manifest.folder
        var target = Target(
            kind, root: root, settings: BuildSettings(name: name, root: root, configuration: configuration))
        target.member = self
        target.settings["PRODUCT_MODULE_NAME"] = name
        target.settings["SWIFT_PACKAGE_NAME"] = package.manifest.name.asIdentifier
        target.settings["SWIFT_ENABLE_BARE_SLASH_REGEX"] = "NO"
        target.settings.define("DEVELOPMENT_LANGUAGE", as: package.manifest.contents["defaultLocalization"].string)
        // Without a platform the target is built as for Linux.
        for (system, condition) in [("linux", ""), ("ios", "[sdk=iphoneos]"), ("macos", "[sdk=macosx]")] {
            for (name, value) in language(on: system, configuration: configuration) {
                target.settings[name + condition] = value
            }
        }
        addFiles(to: &target)
        return target
    }

    private func language(on system: String, configuration: String) -> KeyValuePairs<String, String> {
        func values(_ kind: String) -> [String] {
            self.values(of: kind, for: "swift", on: system, configuration: configuration)
        }
        let conditions = ["SWIFT_PACKAGE"] + (configuration == "Debug" ? ["DEBUG"] : []) + package.traits.sorted()
        let flags =
            values("enableUpcomingFeature").flatMap { ["-enable-upcoming-feature", $0] }
            + values("enableExperimentalFeature").flatMap { ["-enable-experimental-feature", $0] }
            + values("unsafeFlags")
        return [
            "SWIFT_VERSION": values("swiftLanguageMode").last ?? package.manifest.languageMode,
            "SWIFT_OBJC_INTEROP_MODE": values("interoperabilityMode").last == "Cxx" ? "objcxx" : "",
            "SWIFT_DEFAULT_ACTOR_ISOLATION": values("defaultIsolation").last ?? "",
            "SWIFT_ACTIVE_COMPILATION_CONDITIONS": (conditions + values("define")).joined(separator: " "),
            "OTHER_SWIFT_FLAGS": flags.map { "\"\($0)\"" }.joined(separator: " "),
        ]
    }

    /// The resources that follow a rule: `process`, `copy` or `embedInCode`.
    func resources(_ rule: String) -> [URL] {
        description["resources"].elements.filter { $0["rule"][rule].value != nil }
            .map { folder.resolving($0["path"].string ?? "") }
    }

    private func addFiles(to target: inout Target) {
        let folder = folder
        let excluded = description["exclude"].strings.map(folder.resolving)
        let declared = ["process", "copy", "embedInCode"].flatMap(resources)
        let listed =
            description["sources"].value == nil ? [folder] : description["sources"].strings.map(folder.resolving)
        func files(in place: URL) -> [URL] {
            place.files(isLeaf: Target.isWholeFolder).filter { !excluded.contains(where: $0.isInside) }
        }
        // Catalogs and translations are resources without a rule. Any other file is not, and no more is the manifest.
        target.files = files(in: folder).filter { file in
            guard !declared.contains(where: file.isInside) else { return false }
            let parent = file.deletingLastPathComponent().normalized
            if ["xcassets", "xcstrings"].contains(file.pathExtension) || parent.pathExtension == "lproj" {
                return true
            }
            let isManifest = parent == package.manifest.folder && file.lastPathComponent.hasPrefix("Package")
            return Target.isSource(file) && !isManifest && listed.contains(where: file.isInside)
        }.map { Target.File(url: $0) }
        target.plainResources = resources("process").flatMap(files) + resources("copy")
    }
}
