import RootstockFoundation

/// A `Package.swift`, as SwiftPM has evaluated it.
struct Manifest {
    let folder: URL
    let contents: Document

    static func isIn(_ folder: URL) -> Bool { folder.appending(path: "Package.swift").exists }

    init(of folder: URL, toolchain: Toolchain) throws {
        guard Self.isIn(folder) else { throw CommandError("\(folder.shown) has no Package.swift.") }
        self.folder = folder
        let cache = BuildCache.folder(named: "Manifests/\(folder.lastPathComponent)", for: folder.path)
        let file = cache.appending(path: "manifest.json")
        let inputs = folder.children.filter { $0.lastPathComponent.hasPrefix("Package") && $0.pathExtension == "swift" }
        // A manifest may read any variable that it names.
        let text = inputs.flatMap(\.lines).joined()
        let variables = ProcessInfo.processInfo.environment.filter { text.contains("\"\($0.key)\"") }.map {
            "\($0)=\($1)".digest
        }
        let stamp = Stamp(in: cache, [toolchain.version] + inputs.map(\.signature) + variables.sorted())
        contents = try cache.whileLocked {
            if !stamp.isCurrent {
                try Data(Self.evaluate(folder, scratch: cache, toolchain: toolchain).utf8).write(to: file)
                try stamp.write()
            }
            return try Document(json: file)
        }
    }

    private static func evaluate(_ folder: URL, scratch: URL, toolchain: Toolchain) throws -> Substring {
        let outcome = try toolchain.packageManager.run([
            "package", "--package-path", folder.path, "--scratch-path", scratch.appending(path: "Scratch").path,
            "--manifest-cache", "none", "dump-package",
        ])
        // Warnings, and whatever the manifest prints, may come before and after it.
        guard outcome.succeeded, let json = outcome.output.firstMatch(of: /(?ms)^\{$.*^\}$/)?.0 else {
            let errors = outcome.output.split(separator: "\n").filter { $0.contains("error: ") }
            let cause = errors.first { $0.contains(/\.swift:\d+/) } ?? errors.first ?? outcome.output.suffix(500)
            let words = cause.trimmingPrefix("error: ").replacing(/.*Package[^\/]*\.swift:(\d+):\d+: error:\s*/) {
                "line \($0.1): "
            }
            throw CommandError("\(folder.appending(path: "Package.swift").shown) cannot be read: \(words)")
        }
        return json
    }

    var name: String { contents["name"].string ?? folder.lastPathComponent }

    /// The folders of the packages that it depends on by path.
    var localDependencies: [URL] { dependencies("fileSystem").map { folder.resolving($0["path"].string ?? "") } }

    var remoteDependencies: [RemotePackage] { dependencies("sourceControl").map(RemotePackage.init(dependency:)) }

    /// The descriptions of all its dependencies, of whichever kind.
    var dependencies: [Document] { ["fileSystem", "sourceControl", "registry"].flatMap(dependencies) }

    private func dependencies(_ kind: String) -> [Document] {
        contents["dependencies"].elements.flatMap { $0[kind].elements }
    }

    /// The language mode of the targets that set none.
    var languageMode: String {
        let listed = contents["swiftLanguageVersions"].strings.filter { ["4", "4.2", "5", "6"].contains($0) }
        return listed.max() ?? String((contents["toolsVersion"]["_version"].string ?? "5").prefix(1))
    }
}
