import RootstockFoundation

/// All that belongs together in a workspace, a project, a package or a folder.
package struct Project {
    /// The folder beside which `.rootstock` may lie.
    package var root: URL
    /// What messages call it.
    var place: URL
    let configuration: String
    var targets: [Target] = []
    var localPackages: [URL] = []
    /// Where `Package.resolved` and SwiftPM's configuration may be, the first choice first.
    var pinFiles: [URL] = []
    var mirrorFiles: [URL] = []

    init(_ place: URL, root: URL, configuration: String) {
        self.place = place
        self.root = root
        self.configuration = configuration
    }

    var apps: [Target] { targets.filter { $0.kind == .app && $0.ownPlatform != nil } }

    /// The app of that name, or the only one.
    package func app(named name: String?) throws(CommandError) -> Target {
        guard !apps.isEmpty else { throw CommandError("\(place.shown) has no app target for iPhone or Mac.") }
        let chosen = apps.filter { name == nil || $0.targetName == name }
        if chosen.count == 1 { return chosen[0] }
        let list = Terminal.columns(apps.map { ($0.targetName, "in \($0.root.shown)") })
        let problem =
            chosen.isEmpty ? "There is no app target \"\(name ?? "")\"." : "\(place.shown) has several app targets."
        throw CommandError("\(problem) Choose one with --target NAME, or give its .xcodeproj:\n\(list)")
    }

    /// Overrides a setting of the project's own targets.
    package mutating func set(_ name: String, to value: String) {
        for position in targets.indices { targets[position].settings[name] = value }
    }

    /// Adds the places in which Xcode keeps what it knows of a workspace's packages.
    mutating func addPackageState(of workspace: URL) {
        pinFiles.append(workspace.appending(path: "xcshareddata/swiftpm/Package.resolved"))
        mirrorFiles.append(workspace.appending(path: "xcshareddata/swiftpm/configuration/mirrors.json"))
    }
}
