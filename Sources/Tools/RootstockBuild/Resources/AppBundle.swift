import RootstockFoundation

/// The files that lie beside an app's program, where `Bundle.main` finds them.
struct AppBundle {
    private(set) var contents = FolderContents()
    private(set) var catalog = AssetCatalog()
    private(set) var notes: [String] = []

    init(_ project: AppProject, origin: AppOrigin? = nil) throws {
        var strings = CompiledStrings()
        for resource in project.resources {
            if !resource.exists {
                notes.append("The project lists \(resource.shown), which does not exist.")
            } else if resource.pathExtension == "xcassets" {
                try catalog.add(resource)
            } else if CompiledStrings.canRead(resource) {
                try strings.add(resource)
            } else {
                // Groups are flattened, as in Xcode; a translation stays in its language's folder.
                let parent = resource.deletingLastPathComponent()
                let base = parent.pathExtension == "lproj" ? parent.deletingLastPathComponent() : parent
                for file in resource.files() { contents.entries[file.path(from: base)] = .copy(file) }
            }
        }
        notes += catalog.notes
        var assets = catalog.assets
        assets.accentName = project.settings["ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME"] ?? assets.accentName
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        for (path, file) in catalog.files { contents.entries[path] = .copy(file) }
        contents.entries[CompiledAssets.fileName] = .data(try encoder.encode(assets))
        contents.entries[CompiledStrings.fileName] = .data(try encoder.encode(strings))
        contents.entries["Info.plist"] = .data(try Self.infoList(of: project, origin: origin, strings: strings))
    }

    private static func infoList(of project: AppProject, origin: AppOrigin?, strings: CompiledStrings) throws -> Data {
        let settings = project.settings
        var info: [String: Any] = [
            "CFBundleName": project.name,
            "CFBundleIdentifier": settings["PRODUCT_BUNDLE_IDENTIFIER"] ?? project.name,
            "CFBundleShortVersionString": settings["MARKETING_VERSION"] ?? "1.0",
            "CFBundleVersion": settings["CURRENT_PROJECT_VERSION"] ?? "1",
            "CFBundleDevelopmentRegion": strings.sourceLanguage,
            "CFBundleLocalizations": strings.localizations,
        ]
        if let file = settings["INFOPLIST_FILE"].map(project.root.resolving), file.exists {
            for (key, entry) in try Document(propertyList: file).entries {
                let text = (entry.value as? String).map { settings.expanding($0) }
                if text != "" { info[key] = text ?? entry.value }
            }
        }
        for (key, value) in settings.all(startingWith: "INFOPLIST_KEY_") { info[key] = value }
        info["CFBundleExecutable"] = project.name
        if let origin, info["CFBundleIdentifier"] as? String == project.name {
            info[AppOrigin.infoKey] = ["path": origin.path, "models": origin.models ?? []] as [String: Any]
        }
        return try PropertyListSerialization.data(fromPropertyList: info, format: .xml, options: 0)
    }
}
