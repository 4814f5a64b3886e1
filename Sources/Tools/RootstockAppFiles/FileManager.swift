import RootstockFoundation

/// Foundation's file manager, except that documents, support files and caches are in the program's own folders.
///
/// Foundation's names the user's folders. On an iPhone each app has its own, and apps count on that.
open class FileManager: Foundation.FileManager, @unchecked Sendable {
    // Unchecked as its superclass is; it adds no state.
    private static let shared = FileManager()

    open override class var `default`: FileManager { shared }

    open override func urls(for directory: SearchPathDirectory, in domainMask: SearchPathDomainMask) -> [URL] {
        switch directory {
        case .documentDirectory where domainMask.contains(.userDomainMask): [.documentsDirectory]
        case .cachesDirectory where domainMask.contains(.userDomainMask): [.cachesDirectory]
        case .applicationSupportDirectory where domainMask.contains(.userDomainMask),
            .libraryDirectory where domainMask.contains(.userDomainMask):
            [.applicationSupportDirectory]
        default: super.urls(for: directory, in: domainMask)
        }
    }
}
