import RootstockFoundation

/// Compiles one app into the cache. Nothing is written among its own files.
package struct AppBuild {
    package let project: AppProject
    /// The project's Swift files, as they were when the build was planned.
    let sources: [SourceFile]
    package let frameworks: Frameworks
    let isRelease: Bool
    package let showsPreviews: Bool
    let isVerbose: Bool

    package init(
        project: AppProject, sources: [SourceFile], frameworks: Frameworks, isRelease: Bool, showsPreviews: Bool,
        isVerbose: Bool
    ) {
        self.project = project
        self.sources = sources
        self.frameworks = frameworks
        self.isRelease = isRelease
        self.showsPreviews = showsPreviews
        self.isVerbose = isVerbose
    }

    package var folder: URL {
        let kind = "\(showsPreviews ? "previews-" : "")\(frameworks.linkage)-\(isRelease ? "release" : "debug")"
        return BuildCache.folder(named: Self.identifier(project.name), for: project.root).appending(path: kind)
    }

    package var importsCloudKit: Bool { sources.contains { $0.imports.contains { $0.module == "CloudKit" } } }

    /// What tells the app from others of its name, unless a bundle identifier does.
    package var origin: AppOrigin? {
        guard project.settings["PRODUCT_BUNDLE_IDENTIFIER"] == nil else { return nil }
        return AppOrigin(path: project.root.resolvingSymlinksInPath().path, models: sources.flatMap(\.modelNames))
    }

    private var index: URL { folder.appending(path: "Objects/Index") }

    /// Returns the program, which lies in the app's bundle.
    package func run() throws -> URL { try build(findsDifferences: false).program }

    /// The same, and says what the app uses that differs from Apple's. That is nil if it cannot be told.
    package func runTellingDifferences() throws -> (program: URL, differences: DifferenceReport?) {
        let built = try build(findsDifferences: true)
        if let summary = built.differences?.text(isComplete: isVerbose, referencePage: frameworks.referencePage.shown) {
            Terminal.say("\n\(summary)\n")
        }
        return built
    }

    private func build(findsDifferences: Bool) throws -> (program: URL, differences: DifferenceReport?) {
        try checkEntryPoint()
        let bundle = try AppBundle(project, origin: origin)
        for note in bundle.notes { Terminal.say("Note: \(note)") }
        try frameworks.prepare()
        let modules = frameworks.modules
        let storedStructs = StoredStructs(in: sources)
        let adapters = sources.enumerated().map {
            SourceAdapter(
                $1, platform: project.platform, modules: modules, storedStructs: storedStructs,
                previewPrefix: showsPreviews ? "_Preview\($0)" : nil)
        }
        var copies = FolderContents()
        var originals: [String: SourceFile] = [:]
        for adapter in adapters {
            // The compiler refuses two files of one name.
            var name = adapter.file.url.lastPathComponent
            while copies.entries[name] != nil { name = "_" + name }
            copies.entries[name] = .data(adapter.output)
            originals[folder.appending(path: "Sources/\(name)").path] = adapter.file
        }
        let extendsFrameworks = project.settings["ASSETCATALOG_COMPILER_GENERATE_SWIFT_ASSET_SYMBOL_EXTENSIONS"] != "NO"
        let symbols = AssetSymbols(catalog: bundle.catalog, extendsFrameworks: extendsFrameworks, sources: sources)
        copies.entries["Rootstock+AssetSymbols.swift"] = .data(Data(symbols.source.utf8))
        copies.entries["Rootstock+Foundation.swift"] = .data(Data(FoundationOverrides.source(beside: sources).utf8))
        if showsPreviews { copies.entries["Rootstock+Previews.swift"] = .data(Data(try gallery(of: adapters).utf8)) }

        let program = folder.appending(path: "Bundle/\(project.name)")
        var found: DifferenceReport?
        let result = try folder.whileLocked {
            let result = try Terminal.showingProgress("Compiling \(project.name)") { _ in
                try copies.write(to: folder.appending(path: "Sources"))
                try bundle.contents.write(to: program.deletingLastPathComponent(), keeping: project.name)
                // Once there is an index it is kept up, since a change of flags would compile every file again.
                return try compile(
                    copies.entries.keys.sorted(), module: moduleName(avoiding: modules), to: program,
                    isIndexed: findsDifferences || index.exists)
            }
            if findsDifferences, result.succeeded { found = differences(in: originals) }
            return result
        }
        if isVerbose {
            Terminal.say(originals.reduce(result.output) { $0.replacing($1.key, with: $1.value.url.shown) })
        }
        guard result.succeeded else {
            let report = FailureReport(
                output: result.output, originals: originals, adapters: adapters, foreignSources: project.foreignSources,
                table: try? frameworks.apiTable())
            throw CommandError("\(project.name) did not build.\n\n\(report.text)")
        }
        return (program, found)
    }

    /// The app is built by now, so a failure here is only a note.
    private func differences(in originals: [String: SourceFile]) -> DifferenceReport? {
        do {
            let uses = try frameworks.differenceFinder().uses(inIndex: index, originals: originals)
            return DifferenceReport(uses)
        } catch {
            Terminal.say("Note: What the app uses that differs here cannot be told. \(CommandError(error))")
            return nil
        }
    }

    private static func identifier(_ name: String) -> String {
        let identifier = String(name.map { $0.isLetter || ($0.isASCII && $0.isNumber) ? $0 : "_" })
        return identifier.first?.isNumber == true ? "_" + identifier : identifier
    }

    private func moduleName(avoiding modules: Set<String>) -> String {
        let name = Self.identifier(project.settings["PRODUCT_MODULE_NAME"] ?? project.name)
        return modules.contains(name) || name.allSatisfy(\.isLowercase) ? name + "_App" : name
    }

    private func checkEntryPoint() throws(CommandError) {
        guard !sources.isEmpty else {
            throw CommandError(
                "\(project.root.shown) has no Swift files. Give the folder of an app, or start one with `rootstock new NAME`."
            )
        }
        let places = sources.compactMap { file in file.mainLine.map { "  \(file.url.shown):\($0)" } }
        if places.isEmpty, !showsPreviews, !hasTopLevelCode {
            throw CommandError(
                """
                No file in \(project.root.shown) has @main. Give the folder of the whole app, or add one like this:

                  @main struct MyApp: App {
                      var body: some Scene { WindowGroup { ContentView() } }
                  }
                """)
        }
        // In one target of a project, all but one may be in a branch for another platform.
        if places.count > 1, !showsPreviews,
            sources.allSatisfy({ $0.mainLine == nil || $0.positions(of: "#if").isEmpty })
        {
            throw CommandError(
                "Several files have @main. Give the folder of just one app:\n\(places.joined(separator: "\n"))")
        }
    }

    private var hasTopLevelCode: Bool { project.sources.contains { $0.lastPathComponent == "main.swift" } }

    private func gallery(of adapters: [SourceAdapter]) throws(CommandError) -> String {
        let files = adapters.filter { !$0.previews.isEmpty }.map {
            "(\($0.file.url.deletingPathExtension().lastPathComponent.debugDescription), [\($0.previews.joined(separator: ", "))])"
        }
        guard !files.isEmpty else {
            throw CommandError("No file in \(project.root.shown) has a #Preview. Add one, or use `rootstock run`.")
        }
        return """
            import SwiftUI

            @main struct _PreviewApp: SwiftUI.App {
                var body: some SwiftUI.Scene { SwiftUI.WindowGroup { _PreviewGallery([\(files.joined(separator: ",\n"))]) } }
            }
            """
    }

    private func compile(_ names: [String], module: String, to program: URL, isIndexed: Bool) throws
        -> Subprocess.Outcome
    {
        let objects = folder.appending(path: "Objects")
        let paths = names.map { folder.appending(path: "Sources/\($0)").path }
        let indexing = ["-index-store-path", index.path, "-index-ignore-system-modules", "-index-ignore-clang-modules"]
        let flags =
            project.settings.languageFlags + (isRelease ? ["-O"] : ["-Onone", "-g"])
            + (hasTopLevelCode ? [] : ["-parse-as-library"]) + ["-module-name", module]
            + ["-Xfrontend", "-import-module", "-Xfrontend", "RootstockPrelude"] + (isIndexed ? indexing : [])

        // An incremental build misses changes behind a re-export.
        let stamp = objects.appending(path: "fingerprint")
        let fingerprint = Data("\(frameworks.fingerprint) \(flags)".utf8)
        if (try? Data(contentsOf: stamp)) != fingerprint, objects.exists {
            try FileManager.default.removeItem(at: objects)
        }
        try objects.makeFolder()
        try fingerprint.write(to: stamp)

        var outputs = ["": ["swift-dependencies": objects.appending(path: "module.swiftdeps").path]]
        for (name, path) in zip(names, paths) {
            outputs[path] = [
                "object": "\(objects.path)/\(name).o", "swift-dependencies": "\(objects.path)/\(name).swiftdeps",
            ]
        }
        let map = objects.appending(path: "outputs.json")
        try JSONEncoder().encode(outputs).write(to: map)
        let compiled = try frameworks.compile(
            flags + [
                "-c", "-incremental", "-enable-batch-mode", "-j", "\(ProcessInfo.processInfo.activeProcessorCount)",
                "-output-file-map", map.path, "-continue-building-after-errors", "-diagnostic-style", "llvm",
            ] + paths)
        guard compiled.succeeded else { return compiled }

        let files = names.map { objects.appending(path: "\($0).o") }
        let inputs = files + [folder.appending(path: "Sources")]
        // A shared library may have left the cache since.
        if frameworks.linkage != .shared, inputs.allSatisfy({ $0.changeTime < program.changeTime }) { return compiled }
        let linked = try frameworks.link(files, as: program)
        return (linked.succeeded, compiled.output + linked.output)
    }
}
