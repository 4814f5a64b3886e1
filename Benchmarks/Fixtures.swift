import SwiftData

/// Filled stores, each made once for a whole run of the benchmarks.
enum Fixtures {
    private static let root = FileManager.default.temporaryDirectory.appending(path: "rootstock-fixtures-\(getpid())")

    /// The folder that `fill` fills the first time that a name is asked for.
    static func folder(named name: String, fill: (URL) throws -> Void) throws -> URL {
        let folder = root.appending(path: name)
        guard !FileManager.default.fileExists(atPath: folder.path) else { return folder }
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try fill(folder)
        return folder
    }

    /// The folder of a store with this many samples. A job that writes takes a ``copy(_:into:)``.
    static func store<Model: ContactModel>(of type: Model.Type, count: Int) throws -> URL {
        try folder(named: "\(type)-\(count)") { folder in
            let context = try ModelContext(for: type, in: folder)
            for index in 0..<count { context.insert(Model(ContactValues(sample: index))) }
            try context.save()
        }
    }

    static func copy(_ fixture: URL, into folder: URL) throws -> URL {
        let copy = folder.appending(path: "copy")
        try FileManager.default.copyItem(at: fixture, to: copy)
        // Otherwise the job's first flush would write the whole copy.
        for name in try FileManager.default.contentsOfDirectory(atPath: copy.path) {
            try FileHandle(forWritingTo: copy.appending(path: name)).synchronize()
        }
        return copy
    }

    static func removeAll() { try? FileManager.default.removeItem(at: root) }
}

extension ModelContext {
    /// A context on a store in the default configuration.
    convenience init(for type: any PersistentModel.Type, in folder: URL) throws {
        self.init(
            try ModelContainer(
                for: type, configurations: ModelConfiguration(url: folder.appending(path: "bench.store"))))
    }

    /// The one number that a query selects.
    func number(_ sql: RawSQL) throws -> Int { try rows(sql).first?.value(at: 0) ?? 0 }
}
