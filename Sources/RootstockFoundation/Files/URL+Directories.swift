extension URL {
    /// The folder for this program's data, which reading this property does not create.
    ///
    /// It is `ROOTSTOCK_DATA_DIR` if that is set, and otherwise a folder in the XDG data home, named after the
    /// bundle identifier or else the program.
    public static var applicationSupportDirectory: URL { ProgramFolders.current.data }

    /// The folder for this program's documents, inside ``applicationSupportDirectory``.
    ///
    /// Apps write here without creating it first, so reading this property creates it.
    public static var documentsDirectory: URL { created(ProgramFolders.current.documents) }

    /// The folder for files that this program can make again. Reading this property creates it.
    public static var cachesDirectory: URL { created(ProgramFolders.current.caches) }

    /// The folder for this program's other files, which is ``applicationSupportDirectory``.
    public static var libraryDirectory: URL { applicationSupportDirectory }

    /// The user's downloads folder.
    public static var downloadsDirectory: URL { userFolder(.downloadsDirectory, named: "Downloads") }

    /// The user's desktop folder.
    public static var desktopDirectory: URL { userFolder(.desktopDirectory, named: "Desktop") }

    /// The user's pictures folder.
    public static var picturesDirectory: URL { userFolder(.picturesDirectory, named: "Pictures") }

    private static func userFolder(_ folder: FileManager.SearchPathDirectory, named name: String) -> URL {
        FileManager.default.urls(for: folder, in: .userDomainMask).first
            ?? homeDirectory.appending(path: name, directoryHint: .isDirectory)
    }

    private static func created(_ folder: URL) -> URL {
        // If this fails, so does the caller's write, with an error that it can handle.
        try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        return folder
    }
}

/// Where one program keeps its files, following the XDG base directory specification.
package struct ProgramFolders {
    package let data: URL
    package let caches: URL
    package var documents: URL { data.appending(path: "Documents", directoryHint: .isDirectory) }

    private static let programName = name(
        identifier: Bundle.main.bundleIdentifier, program: ProcessInfo.processInfo.processName)

    /// What a program's folders are called. Many apps share a name, so a bundle identifier comes first.
    package static func name(identifier: String?, program: String) -> String {
        identifier.flatMap { $0.isEmpty || $0.hasPrefix(".") || $0.contains("/") ? nil : $0 } ?? program
    }

    /// Values for variables that are not set. Tests use it, since `setenv` crashes a thread that reads the environment.
    package static let defaultVariables = Guarded<[String: String]>([:])

    static var current: Self {
        let variables = ProcessInfo.processInfo.environment.merging(defaultVariables.current) { set, _ in set }
        return Self(program: programName, environment: variables)
    }

    package init(program: String, environment: [String: String]) {
        func folder(in variable: String, otherwise fallback: String) -> URL {
            // The specification says to ignore relative paths.
            let base = environment[variable].flatMap { $0.hasPrefix("/") ? URL(filePath: $0) : nil }
            let home = environment["HOME"].flatMap { $0.isEmpty ? nil : URL(filePath: $0) } ?? .homeDirectory
            return (base ?? home.appending(path: fallback)).appending(path: program, directoryHint: .isDirectory)
        }
        if let chosen = environment["ROOTSTOCK_DATA_DIR"], !chosen.isEmpty {
            data = URL(fileURLWithPath: chosen, isDirectory: true).absoluteURL
            caches = data.appending(path: "Caches", directoryHint: .isDirectory)
        } else {
            data = folder(in: "XDG_DATA_HOME", otherwise: ".local/share")
            caches = folder(in: "XDG_CACHE_HOME", otherwise: ".cache")
        }
    }
}
