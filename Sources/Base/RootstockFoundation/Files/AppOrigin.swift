import RootstockSupport

/// What tells an app without a bundle identifier from others of its name.
///
/// The first app of a name has the folder of that name, and later ones `Name~2` and so on. A link in the data home
/// leads from each folder to its app's sources. A folder whose link is missing or leads nowhere is from before there were
/// links, from a backup or from a project that has moved, and goes to the next app that its stores suit.
package struct AppOrigin: Codable, Hashable, Sendable {
    /// Under this key, `rootstock build` writes it to the bundle's `Info.plist`.
    package static let infoKey = "RootstockOrigin"

    /// The folder of the app's project or package.
    package let path: String
    /// The names of its models, if they are known.
    package let models: [String]?

    package init(path: String, models: [String]?) {
        self.path = path
        self.models = models
    }

    /// Nil for an app with a bundle identifier, and for a program that shows no trace of its package.
    static let current: AppOrigin? = {
        guard Bundle.main.bundleIdentifier == nil else {
            let entry = Bundle.main.infoDictionary?[infoKey] as? [String: Any]
            return (entry?["path"] as? String).map { AppOrigin(path: $0, models: entry?["models"] as? [String]) }
        }
        // SwiftPM keeps a package's programs and its dependencies' sources in its `.build`.
        let places = [URL(filePath: "/proc/self/exe").resolvingSymlinksInPath().path, #filePath]
        let packages = places.compactMap { place in place.firstRange(of: "/.build/").map { place[..<$0.lowerBound] } }
        return packages.first.map { AppOrigin(path: String($0), models: nil) }
    }()

    /// The name of this app's folder in a data home, which from then on is its own.
    package func claimFolder(named name: String, in home: URL) -> String {
        let files = FileManager.default
        let links = home.appending(path: ".rootstock-owners")
        func link(_ folder: String) -> String { links.appending(path: folder).path }
        func isOwn(_ folder: String) -> Bool { (try? files.destinationOfSymbolicLink(atPath: link(folder))) == path }
        func numbered(_ number: Int) -> String { number == 1 ? name : "\(name)~\(number)" }

        let entries = [home, links].flatMap { (try? files.contentsOfDirectory(atPath: $0.path)) ?? [] }
        let numbers = entries.compactMap { entry in
            entry == name ? 1 : entry.hasPrefix("\(name)~") ? Int32(entry.dropFirst(name.count + 1)).map(Int.init) : nil
        }
        let known = Set(numbers).sorted().map(numbered)
        if let own = known.first(where: isOwn) { return own }

        try? links.makePrivateFolder()
        let abandoned = known.filter { !files.fileExists(atPath: link($0)) }
        let verdicts = abandoned.map { (folder: $0, isSuitable: suits(home.appending(path: $0))) }
        if let found = verdicts.first(where: { $0.isSuitable == true })
            ?? verdicts.first(where: { $0.isSuitable == nil })
        {
            unlink(link(found.folder))
            if symlink(path, link(found.folder)) == 0 || errno != EEXIST || isOwn(found.folder) { return found.folder }
        }
        // Making a link fails if there is one, so of two apps that start at once, each gets a folder.
        let free = (1...).lazy.map(numbered).first { folder in
            !known.contains(folder) && (symlink(path, link(folder)) == 0 || errno != EEXIST || isOwn(folder))
        }
        guard let free, free != name else { return name }
        warn(
            "\(home.appending(path: name).path) belongs to another app named \(name), so this one's data is in \(free)."
        )
        return free
    }

    /// Whether the stores in a folder have one of this app's models, or nil if nothing tells.
    ///
    /// This runs before any store is opened, and opening one would change it, so it looks for the tables' names in the
    /// files' bytes: as ours quotes them, and as Apple's spells them.
    private func suits(_ folder: URL) -> Bool? {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        let stores = names.filter { $0.hasSuffix(".store") || $0.hasSuffix(".store-wal") }
            .compactMap { try? Data(contentsOf: folder.appending(path: $0), options: .alwaysMapped) }
        guard let models, stores.contains(where: { !$0.isEmpty }) else { return nil }
        let marks = models.flatMap { ["\"\($0)\"", "TABLE Z\($0.uppercased()) "] }
        return stores.contains { store in marks.contains { store.range(of: Data($0.utf8)) != nil } }
    }
}
