import RootstockFoundation

/// Reads the app targets of an `.xcodeproj`.
struct XcodeProject {
    private let root: URL
    private let objects: Document
    private let project: Document
    /// Where each file and group is, by identifier.
    private var places: [String: URL] = [:]

    init(_ bundle: URL) throws {
        let file = bundle.appending(path: "project.pbxproj")
        guard file.exists else { throw CommandError("\(bundle.shown) has no project.pbxproj.") }
        let document = try Document(propertyList: file)
        objects = document["objects"]
        project = objects[document["rootObject"].string ?? ""]
        guard let group = project["mainGroup"].string else {
            throw CommandError("\(file.shown) is not an Xcode project: it has no main group.")
        }
        root = bundle.deletingLastPathComponent().normalized.resolving(project["projectDirPath"].string ?? "")
        locate(group, in: root)
    }

    /// The targets that are apps for iPhone or Mac.
    func apps(configuration: String) -> [AppProject] {
        project["targets"].strings.filter { objects[$0]["productType"].string == "com.apple.product-type.application" }
            .map { app($0, configuration: configuration) }.filter { $0.settings["SDKROOT"] != "watchos" }
    }

    private mutating func locate(_ id: String, in parent: URL) {
        guard places[id] == nil else { return }
        let (object, tree) = (objects[id], objects[id]["sourceTree"].string ?? "<group>")
        // Other trees are the SDK and the built products.
        guard let base = ["<group>": parent, "SOURCE_ROOT": root, "<absolute>": root][tree] else { return }
        let place = base.resolving(object["path"].string ?? "")
        places[id] = place
        for child in object["children"].strings { locate(child, in: place) }
    }

    private func app(_ id: String, configuration: String) -> AppProject {
        let target = objects[id]
        var app = AppProject(root: root, settings: BuildSettings(name: target["name"].string ?? "App"))
        for owner in [project, target] { apply(configuration, of: owner, to: &app.settings) }
        let platform = app.platform == .macOS ? "macos" : "ios"
        for phase in target["buildPhases"].strings.map({ objects[$0] }) {
            guard ["PBXSourcesBuildPhase", "PBXResourcesBuildPhase"].contains(phase["isa"].string) else { continue }
            for entry in phase["files"].strings.map({ objects[$0] }) {
                let filters = entry["platformFilters"].strings + entry["platformFilter"].strings
                guard filters.isEmpty || filters.contains(platform), let file = entry["fileRef"].string else {
                    continue
                }
                // A localized file is a group of its translations.
                let parts =
                    objects[file]["isa"].string == "PBXVariantGroup" ? objects[file]["children"].strings : [file]
                for case let place? in parts.map({ places[$0] }) { app.add(place) }
            }
        }
        for file in synchronizedFiles(of: id) { app.add(file) }
        return app
    }

    /// A synchronized folder belongs to its targets except for some files, and those belong to other targets instead.
    private func synchronizedFiles(of target: String) -> [URL] {
        let owned = objects[target]["fileSystemSynchronizedGroups"].strings
        return places.sorted { $0.key < $1.key }.flatMap { id, folder -> [URL] in
            let group = objects[id]
            guard group["isa"].string == "PBXFileSystemSynchronizedRootGroup" else { return [] }
            let exceptions = group["exceptions"].strings.map { objects[$0] }.filter { $0["target"].string == target }
                .flatMap { $0["membershipExceptions"].strings }.map(folder.resolving)
            guard owned.contains(id) || !exceptions.isEmpty else { return [] }
            let wholeFolders = group["explicitFolders"].strings.map(folder.resolving)
            return folder.files { AppProject.isPackage($0) || wholeFolders.contains($0) }
                .filter { file in exceptions.contains(where: file.isInside) != owned.contains(id) }
        }
    }

    private func apply(_ name: String, of owner: Document, to settings: inout BuildSettings) {
        let all = objects[owner["buildConfigurationList"].string ?? ""]["buildConfigurations"].strings.map {
            objects[$0]
        }
        guard let configuration = all.first(where: { $0["name"].string == name }) ?? all.first else { return }
        let base =
            configuration["baseConfigurationReference"].string
            ?? configuration["baseConfigurationReferenceAnchor"].string
        if let file = base.flatMap({ places[$0] }) {
            settings.apply(
                configuration: file.resolving(configuration["baseConfigurationReferenceRelativePath"].string ?? ""))
        }
        for (key, value) in configuration["buildSettings"].entries {
            settings[key] = value.strings.joined(separator: " ")
        }
    }
}
