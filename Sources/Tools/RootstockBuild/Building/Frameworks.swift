import RootstockFoundation

/// Compiles and links code against Rootstock's own modules, which every app shares.
package struct Frameworks {
    package enum Linkage: String {
        /// The program has the frameworks in it, and loads the toolchain's runtime.
        case whole
        /// The program loads the frameworks from a library in the cache. Linking then takes next to no time.
        case shared
        /// As `whole`, but the runtime lies beside the program.
        case standalone
    }

    let linkage: Linkage
    private let source: any FrameworkSource

    package init(isRelease: Bool, linkage: Linkage) throws {
        self.linkage = linkage
        source = try Installation.current ?? Checkout(isRelease: isRelease) as any FrameworkSource
    }

    package var toolchain: Toolchain { get throws { try source.toolchain() } }

    /// Changes whenever the frameworks do. An installed archive's date may go back, so only a difference tells.
    var fingerprint: String { "\(source.archive.path) \(source.archive.changeTime)" }

    /// Makes sure that there are frameworks, and a compiler that suits them.
    func prepare() throws {
        _ = try toolchain
        try source.prepare()
    }

    /// The modules that an app can import.
    var modules: Set<String> {
        let system = [
            "Swift", "Foundation", "FoundationEssentials", "FoundationInternationalization", "FoundationNetworking",
            "FoundationXML", "Dispatch", "Glibc", "Observation", "Synchronization", "RegexBuilder", "Distributed",
            "_Concurrency",
        ]
        return Set(source.moduleNames + system)
    }

    /// What tells where an app uses a name that differs from Apple's.
    func apiTable() throws -> APITable {
        guard source.apiTable.exists else { throw CommandError("\(source.apiTable.path) is missing.") }
        return APITable(lines: source.apiTable.lines)
    }

    func differenceFinder() throws -> DifferenceFinder {
        try DifferenceFinder(table: apiTable(), modules: Set(source.moduleNames), toolchain: toolchain)
    }

    var referencePage: URL { source.documentation.appending(path: "docs/reference/apple-api.md") }

    func compile(_ arguments: [String]) throws -> Subprocess.Outcome {
        let search = [
            "-I", source.products.appending(path: "Modules").path,
            "-module-cache-path", BuildCache.modules.path,
            "-load-plugin-executable", "\(try macroLauncher().path)#RootstockMacros",
        ]
        return try runCompiler(
            search + source.moduleMaps.flatMap { ["-Xcc", "-fmodule-map-file=\($0.path)"] } + arguments)
    }

    func link(_ objects: [URL], as program: URL) throws -> Subprocess.Outcome {
        let first = try linkOnce(objects.map(\.path), as: program)
        let blamesArchive = !first.succeeded && first.output.contains(source.archive.lastPathComponent)
        return try blamesArchive && source.rebuildArchive() ? linkOnce(objects.map(\.path), as: program) : first
    }

    /// Installed macros cannot know where this machine's toolchain is, and the compiler passes them no environment.
    private func macroLauncher() throws -> URL {
        func quoted(_ text: String) -> String { "'" + text.replacing("'", with: #"'\''"#) + "'" }
        let libraries = try [toolchain.hostLibraries, toolchain.runtime].map(\.path).joined(separator: ":")
        let tool = source.products.appending(path: "RootstockMacros-tool")
        let script = "#!/bin/sh\nLD_LIBRARY_PATH=\(quoted(libraries)) exec \(quoted(tool.path))\n"
        let folder = BuildCache.folder(named: "Macros", for: source.products)
        let launcher = folder.appending(path: "launch")
        try folder.whileLocked {
            try FolderContents(entries: [launcher.lastPathComponent: .data(Data(script.utf8))]).write(to: folder)
            chmod(launcher.path, 0o700)
        }
        return launcher
    }

    private func linkOnce(_ objects: [String], as program: URL) throws -> Subprocess.Outcome {
        switch linkage {
        case .whole:
            return try runLinker(objects + contents, making: program)
        case .standalone:
            let search = ["-rpath", "$ORIGIN/\(OutputFolder.runtimeName)"].flatMap { ["-Xlinker", $0] }
            return try runLinker(objects + contents + ["-no-toolchain-stdlib-rpath"] + search, making: program)
        case .shared:
            let folder = BuildCache.folder(named: "Frameworks", for: source.products)
            let library = folder.appending(path: "RootstockFrameworks.so")
            let made = try folder.whileLocked { try makeSharedLibrary(library) }
            // As an input it comes before Foundation, some of whose functions it replaces.
            return try made.succeeded ? runLinker([library.path] + objects, making: program) : made
        }
    }

    /// Conformances are found at run time, so the linker must keep objects that nothing refers to.
    private var contents: [String] {
        ["--whole-archive", source.archive.path, "--no-whole-archive"].flatMap { ["-Xlinker", $0] }
            + ["-lmicrohttpd", "-lcrypto", "-lsqlite3", "-lz", "-l_FoundationICU"]
            + ["libcmark-gfm-extensions.a", "libcmark-gfm.a"].map { "-l:\($0)" }
    }

    private func makeSharedLibrary(_ library: URL) throws -> Subprocess.Outcome {
        // The compiler wants a source, which also records what the library was made from.
        let stamp = library.appendingPathExtension("swift")
        // The import makes the loader initialize Foundation first, which would otherwise undo the library's locale.
        let text = Data("// \(fingerprint.debugDescription)\nimport Foundation\n".utf8)
        if (try? Data(contentsOf: stamp)) == text, library.changeTime >= stamp.changeTime { return (true, "") }
        try text.write(to: stamp)
        return try runLinker(["-emit-library", "-module-name", "Frameworks", stamp.path] + contents, making: library)
    }

    private func runLinker(_ arguments: [String], making output: URL) throws -> Subprocess.Outcome {
        try runCompiler(arguments + ["-o", output.path] + (toolchain.hasFastLinker ? ["-use-ld=lld"] : []))
    }

    private func runCompiler(_ arguments: [String]) throws -> Subprocess.Outcome {
        let outcome = try Subprocess.run(toolchain.compiler, arguments)
        let lack =
            /'(?:sqlite3|microhttpd|zlib|cmark-gfm.*)\.h' file not found|(?:unable to find library|cannot find) -l(?:sqlite3|microhttpd|crypto|z|:libcmark)\b/
        if !outcome.succeeded, let cause = outcome.output.firstMatch(of: lack) {
            throw CommandError(
                """
                Building an app needs the development files of some libraries (the compiler says "\(cause.0)"). On Debian:

                  sudo apt-get install libcmark-gfm-dev libcmark-gfm-extensions-dev libmicrohttpd-dev libsqlite3-dev libssl-dev zlib1g-dev
                """)
        }
        return outcome
    }
}
