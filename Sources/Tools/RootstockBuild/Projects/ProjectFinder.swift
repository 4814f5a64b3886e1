import RootstockFoundation

/// Finds the app in a folder: by its Xcode project if it has one, and otherwise by its files.
package struct ProjectFinder {
    /// Folders that hold other people's code or the results of builds.
    static let foreignFolders: Set = ["Pods", "Carthage", "DerivedData", "build", "node_modules", "fastlane"]

    let folder: URL
    let target: String?
    let configuration: String

    package init(folder: URL, target: String? = nil, configuration: String = "Debug") {
        self.folder = folder
        self.target = target
        self.configuration = configuration
    }

    package func find() throws -> AppProject {
        guard folder.exists else { throw CommandError("There is no folder \(folder.shown).") }
        guard folder.isFolder else {
            throw CommandError("\(folder.shown) is a file. Give the folder that holds the app.")
        }
        if folder.pathExtension == "xcodeproj" { return try choose(from: apps(in: [folder]), of: folder) }
        let own = folder.children.filter(Self.isProject)
        if let first = own.first { return try choose(from: apps(in: own), of: first) }

        // Xcode puts the sources in a folder beside the project. A neighbour's broken project is no concern.
        let beside = (try? apps(in: folder.deletingLastPathComponent().children.filter(Self.isProject))) ?? []
        let owners = beside.filter { $0.sources.contains { $0.isInside(folder) && Self.declaresMain($0) } }
        if !owners.isEmpty { return try choose(from: owners, of: folder) }

        let files = folder.files { $0 != folder && (AppProject.isPackage($0) || Self.isForeign($0)) }
        let nested = files.filter(Self.isProject)
        return nested.isEmpty ? try app(of: files) : try choose(from: apps(in: nested), of: folder)
    }

    package static func isForeign(_ folder: URL) -> Bool {
        foreignFolders.contains(folder.lastPathComponent) || OutputFolder.isOne(folder)
    }

    /// Generated projects often leave an empty bundle in the repository.
    private static func isProject(_ url: URL) -> Bool {
        url.pathExtension == "xcodeproj" && url.appending(path: "project.pbxproj").exists
    }

    private static func declaresMain(_ file: URL) -> Bool { (try? SourceFile(file))?.mainLine != nil }

    private func apps(in projects: [URL]) throws -> [AppProject] {
        try projects.flatMap { try XcodeProject($0).apps(configuration: configuration) }
    }

    private func choose(from apps: [AppProject], of place: URL) throws(CommandError) -> AppProject {
        guard !apps.isEmpty else { throw CommandError("\(place.shown) has no app target for iPhone or Mac.") }
        let chosen = apps.filter { target == nil || $0.settings["TARGET_NAME"] == target }
        if chosen.count == 1 { return chosen[0] }
        let list = Terminal.columns(apps.map { ($0.settings["TARGET_NAME"] ?? "", "in \($0.root.shown)") })
        let problem =
            chosen.isEmpty ? "There is no app target \"\(target ?? "")\"." : "\(place.shown) has several app targets."
        throw CommandError("\(problem) Choose one with --target NAME, or give its .xcodeproj:\n\(list)")
    }

    private func app(of files: [URL]) throws -> AppProject {
        guard target == nil else { throw CommandError("\(folder.shown) has no Xcode project, so --target has no use.") }
        // "Sources" would give every such app the same data folder.
        let isGeneric = ["sources", "source", "src", "app"].contains(folder.lastPathComponent.lowercased())
        let home = isGeneric ? folder.deletingLastPathComponent().normalized : folder
        let name = home.pathExtension == "swiftpm" ? home.deletingPathExtension() : home
        var app = AppProject(root: folder, settings: BuildSettings(name: name.lastPathComponent))
        app.settings["SWIFT_ACTIVE_COMPILATION_CONDITIONS"] = configuration == "Debug" ? "DEBUG" : ""
        // XcodeGen's description of a project names its settings as Xcode does.
        for line in home.appending(path: "project.yml").lines {
            guard let setting = line.firstMatch(of: /^\s+(SWIFT_\w+):\s*["']?([\w.]+)/) else { continue }
            app.settings[String(setting.1)] = ["true": "YES", "false": "NO"][setting.2] ?? String(setting.2)
        }
        app.settings["INFOPLIST_FILE"] = files.first { $0.lastPathComponent == "Info.plist" }?.path(from: folder)
        for file in files where !Self.isForeign(file) && !isTest(file) && !file.lastPathComponent.hasPrefix("Package.")
        {
            app.add(file)
        }
        return app
    }

    private func isTest(_ file: URL) -> Bool {
        if file.path(from: folder).split(separator: "/").dropLast().contains(where: { $0.hasSuffix("Tests") }) {
            return true
        }
        let imports = file.pathExtension == "swift" ? (try? SourceFile(file))?.imports ?? [] : []
        return imports.contains { ["XCTest", "Testing", "PackageDescription"].contains($0.module) }
    }
}
