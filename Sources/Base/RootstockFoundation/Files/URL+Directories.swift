import RootstockSupport

extension URL {
    /// The folder for this program's data, which reading this property does not create.
    ///
    /// It is `ROOTSTOCK_DATA_DIR` if that is set, and otherwise a folder in the XDG data home, named after the
    /// bundle identifier or else the program. Unrelated programs of one name get different folders.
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
        try? folder.makePrivateFolder()
        return folder
    }
}
