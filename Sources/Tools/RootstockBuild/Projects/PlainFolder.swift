import RootstockFoundation
import RootstockSource

/// Makes a project of a folder that has no Xcode project: of a package, or else of the files themselves.
struct PlainFolder {
    private let folder: URL
    private let files: [URL]
    private let configuration: String
    private let reader: () throws -> SourceReader

    init(_ folder: URL, files: [URL], configuration: String, reader: @escaping () throws -> SourceReader) {
        self.folder = folder
        self.files = files
        self.configuration = configuration
        self.reader = reader
    }

    /// "Sources" would give every such app the same data folder.
    private var home: URL {
        let isGeneric = ["sources", "source", "src", "app"].contains(folder.lastPathComponent.lowercased())
        return isGeneric ? folder.deletingLastPathComponent().normalized : folder
    }

    private var appName: String {
        (home.pathExtension == "swiftpm" ? home.deletingPathExtension() : home).lastPathComponent
    }

    func project() throws -> Project {
        var project = Project(folder, root: folder, configuration: configuration)
        let manifests = files.filter { $0.lastPathComponent == "Package.swift" }
        // An app from Swift Playgrounds has a manifest that only Apple's tools can read.
        project.localPackages = manifests.filter { !$0.lines.contains { $0.contains("import AppleProductTypes") } }
            .map { $0.deletingLastPathComponent().normalized }.sorted { $0.path < $1.path }
        let isPackage = project.localPackages.contains(folder)
        if isPackage, let manifest = try? Manifest(of: folder, toolchain: reader().toolchain) {
            project.targets = apps(of: manifest)
            if !project.targets.isEmpty { return project }
        }
        let inner = project.localPackages.filter { $0 != folder }
        let own = files.filter { file in
            !file.lastPathComponent.hasPrefix("Package.") && !inner.contains(where: file.isInside)
        }
        let owners = try testTargetNames(of: own)
        var app = target(.app, named: appName, files: own.filter { owners[$0] == nil })
        app.settings["INFOPLIST_FILE"] = app.files.first { $0.url.lastPathComponent == "Info.plist" }?.url.path(
            from: folder)
        project.targets = [app]
        for name in Set(owners.values).sorted() where !isPackage {
            let kind: Target.Kind = name.hasSuffix("UITests") ? .interfaceTests : .unitTests
            project.targets.append(target(kind, named: name, files: own.filter { owners[$0] == name }))
        }
        return project
    }

    /// The package's programs. The only one has the folder's name and resources, as any app without a project has.
    private func apps(of manifest: Manifest) -> [Target] {
        let package = LoadedPackage(manifest: manifest, isRemote: false)
        var apps = package.members.map { $0.target(configuration: configuration) }.filter { $0.kind == .app }
        guard apps.count == 1 else { return apps }
        apps[0].settings["PRODUCT_NAME"] = appName
        let others = package.members.filter { $0.kind != .app }.map(\.folder)
        apps[0].files += files.filter { file in
            !Target.isSource(file) && !file.lastPathComponent.hasPrefix("Package.")
                && !others.contains(where: file.isInside)
        }.map { Target.File(url: $0) }
        apps[0].settings["INFOPLIST_FILE"] = files.first { $0.lastPathComponent == "Info.plist" }?.path(from: folder)
        return apps
    }

    private func target(_ kind: Target.Kind, named name: String, files: [URL]) -> Target {
        var settings = BuildSettings(name: name, root: folder, configuration: configuration)
        settings["SWIFT_ACTIVE_COMPILATION_CONDITIONS"] = configuration == "Debug" ? "DEBUG" : ""
        // XcodeGen's description of a project names its settings as Xcode does.
        for line in home.appending(path: "project.yml").lines {
            guard let setting = line.firstMatch(of: /^\s+(SWIFT_\w+):\s*["']?([\w.]+)/) else { continue }
            settings[String(setting.1)] = ["true": "YES", "false": "NO"][setting.2] ?? String(setting.2)
        }
        var target = Target(kind, root: folder, settings: settings)
        target.files = files.map { Target.File(url: $0) }
        return target
    }

    /// For each file that belongs to tests, the name of their target.
    private func testTargetNames(of files: [URL]) throws -> [URL: String] {
        let usual = "\(appName.asIdentifier)Tests"
        var names: [URL: String] = [:]
        for file in files {
            let folders = file.path(from: folder).split(separator: "/").dropLast()
            names[file] = folders.last { $0.hasSuffix("Tests") }.map { $0 == "Tests" ? usual : String($0) }
        }
        // Only a file that has one of these words is worth parsing.
        let candidates = files.filter { file in
            guard names[file] == nil, file.pathExtension == "swift", let text = try? file.utf8Contents() else {
                return false
            }
            return ["XCTest", "Testing"].contains { text.range(of: Data($0.utf8)) != nil }
        }
        guard !candidates.isEmpty else { return names }
        var surroundings = Surroundings()
        surroundings.platform = Platform.iOS.rawValue
        surroundings.modules = ["RootstockTesting", "Testing", "XCTest"]
        for file in try reader().read(candidates, in: surroundings)
        where file.facts.imports.contains(where: { $0.name != "RootstockTesting" }) {
            names[file.url] = usual
        }
        return names
    }
}
