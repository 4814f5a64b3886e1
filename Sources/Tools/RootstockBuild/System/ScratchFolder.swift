import RootstockFoundation
import RootstockSupport

/// A private temporary folder, which goes even if `rootstock` is told to end.
package struct ScratchFolder {
    package let url: URL
    private let files: ScratchFiles

    package init(for purpose: String) throws {
        url = URL.temporaryDirectory.appending(path: "rootstock-\(purpose)-\(UUID())")
        try url.makePrivateFolder()
        files = ScratchFiles([url.path])
    }

    package func remove() { files.remove() }
}
