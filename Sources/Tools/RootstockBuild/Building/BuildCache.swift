import RootstockFoundation

/// Where builds go.
enum BuildCache {
    static var folder: URL {
        var environment = ProcessInfo.processInfo.environment
        environment["ROOTSTOCK_DATA_DIR"] = nil
        return ProgramFolders(program: "rootstock", environment: environment).caches
    }

    /// The compiler's module cache. It records its own path and is useless under another, so each path has its own.
    static var modules: URL { folder(named: "ModuleCache", for: folder.path) }

    /// The folder for what is made from something, such as the files at a path.
    static func folder(named name: String, for origin: String) -> URL {
        folder.appending(path: "\(name)-\(origin.digest)")
    }
}

extension String {
    /// FNV-1a, since `Hasher` differs from run to run.
    var digest: String {
        String(utf8.reduce(14_695_981_039_346_656_037) { ($0 ^ UInt64($1)) &* 1_099_511_628_211 }, radix: 36)
    }
}

/// Records what the contents of a folder were made from, so that they are made again only if that changes.
struct Stamp {
    private let file: URL
    private let inputs: Data

    init(_ name: String = "inputs", in folder: URL, _ inputs: [String]) {
        file = folder.appending(path: "\(name).stamp")
        self.inputs = Data(inputs.joined(separator: "\n").utf8)
    }

    var isCurrent: Bool { (try? Data(contentsOf: file)) == inputs }

    func write() throws { try file.write(ifDifferent: inputs) }

    /// Work that is cut short must not count as done.
    func remove() { unlink(file.path) }
}
