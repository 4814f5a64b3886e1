import RootstockData
import RootstockSQLite
import RootstockSupport

/// A private copy of a store that SwiftData or Core Data has written. Even reading the original could change it.
package final class AppleStore {
    let url: URL
    let connection: Connection
    let model: AppleModel
    private let scratch: ScratchFiles

    /// Whether a file is such a store. Asking changes nothing, and makes no files.
    package static func exists(at url: URL) -> Bool {
        var status = stat()
        guard stat(url.path, &status) == 0, status.st_mode & S_IFMT == S_IFREG,
            let file = try? Connection(path: url.path, access: .immutable),
            (try? file.integer("PRAGMA application_id")) != StoreFormat.applicationID
        else { return false }
        let tables = (try? file.rows("SELECT name FROM sqlite_schema") { $0.text(at: 0) }) ?? []
        guard tables.isEmpty else { return tables.contains("Z_PRIMARYKEY") }
        // A young store has even its tables in the log alone.
        let log = (try? FileHandle(forReadingAtPath: url.path + "-wal")?.read(upToCount: 1 << 18)) ?? Data()
        return log.range(of: Data("_rootstock_meta".utf8)) == nil
            && log.range(of: Data("Z_PK INTEGER PRIMARY KEY".utf8)) != nil
    }

    /// The files that hold a store's rows. Committed ones may be in the log alone.
    static func files(of url: URL) -> [(suffix: String, url: URL)] {
        ["", "-wal", "-journal"].map { ($0, URL(filePath: url.path + $0)) }
            .filter { FileManager.default.fileExists(atPath: $0.1.path) }
    }

    /// Where a store's external data is, from its own folder.
    static func externalFolder(of url: URL) -> String {
        ".\(url.deletingPathExtension().lastPathComponent)_SUPPORT/_EXTERNAL_DATA"
    }

    init(copying url: URL) throws {
        self.url = url
        let folder = URL.temporaryDirectory.appending(path: "rootstock-import-\(UUID().uuidString)")
        scratch = ScratchFiles([folder.path])
        try folder.makePrivateFolder()
        let copy = folder.appending(path: "store").path
        for (suffix, file) in Self.files(of: url) {
            try FileManager.default.copyItem(atPath: file.resolvingSymlinksInPath().path, toPath: copy + suffix)
            chmod(copy + suffix, 0o600)
        }
        connection = try Connection(path: copy)
        model = try Self.model(in: connection)
    }

    /// The bytes that the column of an attribute with external storage stands for.
    func externalValue(_ column: [UInt8]) throws -> [UInt8] {
        if column.first == 1 { return Array(column.dropFirst()) }
        let name = String(decoding: column.dropFirst().prefix { $0 != 0 }, as: UTF8.self)
        guard column.first == 2, UUID(uuidString: name) != nil else {
            throw CodingProblem(description: "holds neither data nor the name of an external file")
        }
        let place = Self.externalFolder(of: url)
        guard let data = try? Data(contentsOf: url.deletingLastPathComponent().appending(path: "\(place)/\(name)"))
        else {
            throw CodingProblem(description: "names a file that is missing from the hidden folder \(place)")
        }
        return [UInt8](data)
    }

    private static func model(in connection: Connection) throws -> AppleModel {
        guard try connection.integer("SELECT count(*) FROM sqlite_schema WHERE name = 'Z_MODELCACHE'") > 0,
            let cache = try connection.value("SELECT Z_CONTENT FROM Z_MODELCACHE").bytes
        else {
            throw CodingProblem(
                description: "it does not describe its model (Z_MODELCACHE is missing or empty). "
                    + "Open it once with its app on a current version of iOS or macOS")
        }
        do {
            return try AppleModel(archive: Zlib.inflate(raw: cache))
        } catch {
            throw CodingProblem(description: "its model, in Z_MODELCACHE, cannot be read: \(error)")
        }
    }
}
