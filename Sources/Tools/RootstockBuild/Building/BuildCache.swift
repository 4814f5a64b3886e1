import RootstockFoundation

/// Where builds go.
enum BuildCache {
    static var folder: URL {
        var environment = ProcessInfo.processInfo.environment
        environment["ROOTSTOCK_DATA_DIR"] = nil
        return ProgramFolders(program: "rootstock", environment: environment).caches
    }

    /// The compiler's module cache. It records its own path and is useless under another, so each path has its own.
    static var modules: URL { folder(named: "ModuleCache", for: folder) }

    /// The folder for what is made from the files at some place.
    static func folder(named name: String, for origin: URL) -> URL {
        // FNV-1a, since `Hasher` differs from run to run.
        let hash = origin.path.utf8.reduce(14_695_981_039_346_656_037) { ($0 ^ UInt64($1)) &* 1_099_511_628_211 }
        return folder.appending(path: "\(name)-\(String(hash, radix: 36))")
    }
}
