import RootstockFoundation

/// Rootstock's own modules, compiled once in its package's build folder and shared by every app.
struct Frameworks {
    private let package: URL
    private let configuration: String
    private let compiler: URL
    /// Whether apps load the frameworks from a library in the build folder. Linking them then takes next to no time.
    var isShared = false
    /// Looking at every source takes a good part of a rebuild, so a watcher does it once.
    private static let isPrepared = Guarded(false)

    private var products: URL { package.appending(path: ".build/\(configuration)") }
    var archive: URL { products.appending(path: "libRootstockFrameworks.a") }
    /// The Swift toolchain's libraries.
    private var toolchain: URL { compiler.resolvingSymlinksInPath().resolving("../../lib/swift") }

    init(isRelease: Bool) throws {
        // A copy of the program that was put elsewhere still knows where it was built.
        let places = [Bundle.main.bundleURL, URL(filePath: #filePath)].flatMap { start in
            sequence(first: start) { $0.pathComponents.count > 1 ? $0.deletingLastPathComponent() : nil }
        }
        guard let package = places.first(where: { $0.appending(path: "Sources/RootstockCommands").exists }) else {
            throw CommandError(
                "Rootstock's sources are no longer where this program was built. Build it again with `swift build`.")
        }
        self.package = package.normalized
        configuration = isRelease ? "release" : "debug"
        compiler = try Subprocess.find("swiftc")
    }

    /// Compiles the frameworks, unless they are newer than their sources.
    func prepare() throws {
        if Self.isPrepared.withValue({ $0 }), archive.exists { return }
        try compileIfOutdated()
        Self.isPrepared.withValue { $0 = true }
    }

    private func compileIfOutdated() throws {
        let stamp = products.appending(path: "RootstockFrameworks.checked")
        let inputs =
            package.appending(path: "Sources").children.filter { $0.lastPathComponent != "RootstockCommands" }.flatMap {
                $0.files()
            } + [package.appending(path: "Package.swift"), compiler]
        if archive.exists, inputs.allSatisfy({ $0.changeTime < max(archive.changeTime, stamp.changeTime) }) { return }
        let arguments = [
            "build", "--package-path", package.path, "-c", configuration, "--product", "RootstockFrameworks",
        ]
        let result = try Terminal.showingProgress("Compiling Rootstock's frameworks, once for all apps") { report in
            try Subprocess.run(Subprocess.find("swift"), arguments) { output in
                if let step = output.matches(of: /\[(\d+)\/(\d+)\]/).last { report("step \(step.1) of \(step.2)") }
            }
        }
        guard result.succeeded else {
            let lines = result.output.split(separator: "\n").filter { !$0.hasPrefix("[") }
            let end = lines.suffix(20).joined(separator: "\n")
            let script = package.appending(path: "scripts/install").path
            throw CommandError(
                "\(end)\n\nRootstock's frameworks did not compile. `\(script) demo` installs what they need.")
        }
        try Data().write(to: stamp)
    }

    /// The modules that an app can import.
    var modules: Set<String> {
        let ours = products.appending(path: "Modules").children.map { $0.deletingPathExtension().lastPathComponent }
        let system = [
            "Swift", "Foundation", "FoundationEssentials", "FoundationInternationalization", "FoundationNetworking",
            "FoundationXML", "Dispatch", "Glibc", "Observation", "Synchronization", "RegexBuilder", "Distributed",
            "_Concurrency",
        ]
        // The folder also holds the package's examples and tests.
        return Set(ours.filter { package.appending(path: "Sources/\($0)").exists } + system)
    }

    func compile(_ arguments: [String], cache: URL) throws -> (succeeded: Bool, output: String) {
        let generated = products.children.filter { $0.lastPathComponent.hasPrefix("C") }
        let moduleMaps = (generated + package.appending(path: "Sources").children)
            .map { $0.appending(path: "module.modulemap") }.filter(\.exists)
            .filter { map in map.lines.allSatisfy { !$0.contains("-Swift.h") } }
        return try Subprocess.run(
            compiler,
            [
                "-I", products.appending(path: "Modules").path, "-module-cache-path", cache.path,
                "-load-plugin-executable", "\(products.path)/RootstockMacros-tool#RootstockMacros",
            ] + moduleMaps.flatMap { ["-Xcc", "-fmodule-map-file=\($0.path)"] } + arguments)
    }

    func link(_ objects: [URL], as program: URL) throws -> (succeeded: Bool, output: String) {
        let first = try runLinker(objects, as: program)
        guard !first.succeeded, first.output.contains(archive.lastPathComponent) else { return first }
        // SwiftPM only adds to an archive, which so keeps the objects of sources that an update has removed.
        try FileManager.default.removeItem(at: archive)
        try prepare()
        return try runLinker(objects, as: program)
    }

    private func runLinker(_ objects: [URL], as program: URL) throws -> (succeeded: Bool, output: String) {
        // Conformances are found at run time, so the linker must keep objects that nothing refers to.
        let contents =
            ["--whole-archive", archive.path, "--no-whole-archive"].flatMap { ["-Xlinker", $0] } + [
                "-lmicrohttpd", "-lcrypto", "-lsqlite3",
            ]
        guard isShared else { return try runLinker(objects.map(\.path) + contents, making: program) }
        let library = products.appending(path: "RootstockFrameworks.so")
        if library.changeTime <= archive.changeTime {
            // The compiler wants a source, and the app brings the toolchain's libraries.
            let source = library.appendingPathExtension("swift")
            try Data().write(to: source)
            let result = try runLinker(
                ["-emit-library", "-module-name", "Frameworks", source.path] + contents, making: library)
            guard result.succeeded else { return result }
        }
        return try runLinker(objects.map(\.path) + ["-Xlinker", library.path], making: program)
    }

    private func runLinker(_ arguments: [String], making output: URL) throws -> (succeeded: Bool, output: String) {
        let hasFastLinker = toolchain.resolving("../../bin/ld.lld").exists
        return try Subprocess.run(compiler, arguments + ["-o", output.path] + (hasFastLinker ? ["-use-ld=lld"] : []))
    }
}
