import RootstockFoundation

/// Finds the project in a folder: by its Xcode workspace or project if it has one, and otherwise by its files.
package struct ProjectFinder {
    /// Folders that hold other people's code or the results of builds.
    static let foreignFolders: Set = ["Pods", "Carthage", "DerivedData", "build", "node_modules", "fastlane"]

    let folder: URL
    let configuration: String
    /// A mistake in the arguments is told without a toolchain.
    let reader: () throws -> SourceReader

    init(folder: URL, configuration: String = "Debug", reader: @escaping () throws -> SourceReader) {
        self.folder = folder
        self.configuration = configuration
        self.reader = reader
    }

    package init(folder: URL, configuration: String, frameworks: Frameworks) {
        self.init(folder: folder, configuration: configuration, reader: frameworks.reader)
    }

    package func find() throws -> Project {
        guard folder.exists else { throw CommandError("There is no folder \(folder.shown).") }
        guard folder.isFolder else {
            throw CommandError("\(folder.shown) is a file. Give the folder that holds the app.")
        }
        if ["xcodeproj", "xcworkspace"].contains(folder.pathExtension) { return try read([folder], calling: folder) }
        if case let own = Self.projects(among: folder.children), let first = own.first {
            return try read(own, calling: first)
        }
        if let owner = projectBeside() { return owner }
        let nested = folder.files(isLeaf: isLeaf).filter { !Self.isForeign($0) }
        if !Manifest.isIn(folder), case let found = Self.projects(among: nested), !found.isEmpty {
            return try read(found, calling: folder)
        }
        return try PlainFolder(folder, files: nested, configuration: configuration, reader: reader).project()
    }

    package static func isForeign(_ folder: URL) -> Bool {
        foreignFolders.contains(folder.lastPathComponent) || OutputFolder.isOne(folder)
    }

    private func isLeaf(_ url: URL) -> Bool { url != folder && (Target.isWholeFolder(url) || Self.isForeign(url)) }

    /// Workspaces come first, since their `Package.resolved` is the one that Xcode uses.
    private static func projects(among files: [URL]) -> [URL] {
        files.filter { workspaceList(of: $0).exists } + files.filter(XcodeProject.isOne)
    }

    private static func workspaceList(of workspace: URL) -> URL {
        workspace.appending(path: "contents.xcworkspacedata")
    }

    /// Xcode puts the sources in a folder beside the project. A neighbour's broken project is no concern.
    private func projectBeside() -> Project? {
        let neighbours = Self.projects(among: folder.deletingLastPathComponent().children)
        guard !Manifest.isIn(folder), var project = try? read(neighbours, calling: folder) else { return nil }
        project.targets.removeAll { target in
            guard target.kind == .app else { return false }
            let files = try? reader().read(target.sources.filter { $0.isInside(folder) })
            return files?.contains { $0.facts.mainLine != nil } != true
        }
        return project.apps.isEmpty ? nil : project
    }

    private func read(_ bundles: [URL], calling place: URL) throws -> Project {
        let root = (bundles.first ?? place).deletingLastPathComponent().normalized
        var project = Project(place, root: root, configuration: configuration)
        var waiting = bundles[...]
        var seen: Set<URL> = []
        while let bundle = waiting.popFirst() {
            guard seen.insert(bundle).inserted else { continue }
            if bundle.pathExtension == "xcworkspace" {
                let members = try reader().members(ofWorkspace: Self.workspaceList(of: bundle))
                waiting += members.filter(XcodeProject.isOne)
                project.localPackages += members.filter(Manifest.isIn)
                project.addPackageState(of: bundle)
                continue
            }
            let xcode = try XcodeProject(bundle)
            // The sample app of a library that lies in the project is not the app that is meant.
            let isPart = !bundles.contains(bundle) && bundles.allSatisfy { $0.pathExtension != "xcworkspace" }
            project.targets += xcode.targets(configuration: configuration).filter { !isPart || $0.kind == .library }
            project.localPackages += xcode.localPackages
            project.addPackageState(of: bundle.appending(path: "project.xcworkspace"))
            waiting += xcode.subprojects
        }
        return project
    }
}
