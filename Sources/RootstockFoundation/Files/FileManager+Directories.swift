// These hide Foundation's methods, which name the user's folders. On an iPhone each app has its own, and they exist.
extension FileManager {
    /// The folders of a kind. Documents, support files and caches are in the program's own folders.
    public func urls(for directory: SearchPathDirectory, in domainMask: SearchPathDomainMask) -> [URL] {
        switch directory {
        case .documentDirectory where domainMask.contains(.userDomainMask): [.documentsDirectory]
        case .cachesDirectory where domainMask.contains(.userDomainMask): [.cachesDirectory]
        case .applicationSupportDirectory where domainMask.contains(.userDomainMask),
            .libraryDirectory where domainMask.contains(.userDomainMask):
            [.applicationSupportDirectory]
        default:
            NSSearchPathForDirectoriesInDomains(directory, domainMask, true).map {
                URL(filePath: $0, directoryHint: .isDirectory)
            }
        }
    }

    /// The first folder of a kind, as ``urls(for:in:)`` finds it.
    public func url(
        for directory: SearchPathDirectory, in domain: SearchPathDomainMask, appropriateFor url: URL?,
        create shouldCreate: Bool
    ) throws -> URL {
        let isTemporary = directory == .itemReplacementDirectory
        let temporary = temporaryDirectory.appending(path: UUID().uuidString, directoryHint: .isDirectory)
        guard let folder = isTemporary ? temporary : urls(for: directory, in: domain).first else {
            throw CocoaError(.fileNoSuchFile)
        }
        if shouldCreate || isTemporary { try createDirectory(at: folder, withIntermediateDirectories: true) }
        return folder
    }
}
