/// Where one program keeps its files, following the XDG base directory specification.
package struct ProgramFolders {
    package let data: URL
    package let caches: URL
    package var documents: URL { data.appending(path: "Documents", directoryHint: .isDirectory) }

    private static let programName = name(
        identifier: Bundle.main.bundleIdentifier, program: ProcessInfo.processInfo.processName)
    /// The folders that this process has claimed, by the path that they would have if no other app had it.
    private static let claims = Guarded<[URL: String]>([:])

    /// What a program's folders are called. Many apps share a name, so a bundle identifier comes first.
    package static func name(identifier: String?, program: String) -> String {
        identifier.flatMap { $0.isEmpty || $0.hasPrefix(".") || $0.contains("/") ? nil : $0 } ?? program
    }

    /// Values for variables that are not set. Tests use it, since `setenv` crashes a thread that reads the environment.
    package static let defaultVariables = Guarded<[String: String]>([:])

    static var current: Self {
        let variables = ProcessInfo.processInfo.environment.merging(defaultVariables.current) { set, _ in set }
        return Self(program: programName, origin: .current, environment: variables)
    }

    package init(program: String, origin: AppOrigin? = nil, environment: [String: String]) {
        func base(in variable: String, otherwise fallback: String) -> URL {
            // The specification says to ignore relative paths.
            let base = environment[variable].flatMap { $0.hasPrefix("/") ? URL(filePath: $0) : nil }
            let home = environment["HOME"].flatMap { $0.isEmpty ? nil : URL(filePath: $0) } ?? .homeDirectory
            return base ?? home.appending(path: fallback)
        }
        if let chosen = environment["ROOTSTOCK_DATA_DIR"], !chosen.isEmpty {
            data = URL(fileURLWithPath: chosen, isDirectory: true).absoluteURL
            caches = data.appending(path: "Caches", directoryHint: .isDirectory)
            return
        }
        let home = base(in: "XDG_DATA_HOME", otherwise: ".local/share")
        let name = Self.claims.withValue { claims in
            guard let origin else { return program }
            let name = claims[home.appending(path: program)] ?? origin.claimFolder(named: program, in: home)
            claims[home.appending(path: program)] = name
            return name
        }
        data = home.appending(path: name, directoryHint: .isDirectory)
        caches = base(in: "XDG_CACHE_HOME", otherwise: ".cache").appending(path: name, directoryHint: .isDirectory)
    }
}
