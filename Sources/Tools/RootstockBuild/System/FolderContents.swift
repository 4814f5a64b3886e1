import RootstockFoundation

/// What a folder of ours should hold.
struct FolderContents {
    enum Entry {
        case data(Data)
        case copy(URL)
    }

    /// By relative path.
    var entries: [String: Entry] = [:]

    /// Writes what differs and removes what is left over. Returns the paths of what it has written.
    @discardableResult
    func write(to folder: URL, keeping kept: String? = nil) throws -> [String] {
        for file in folder.files() {
            let path = String(file.path.dropFirst(folder.path.count + 1))
            if entries[path] == nil, path != kept { try FileManager.default.removeItem(at: file) }
        }
        return try entries.filter { path, entry in
            let data =
                switch entry {
                case .data(let data): data
                case .copy(let source): try Data(contentsOf: source, options: .mappedIfSafe)
                }
            return try path != kept && folder.appending(path: path).write(ifDifferent: data)
        }.map(\.key)
    }
}
