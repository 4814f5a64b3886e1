import RootstockSQLite
import Synchronization

/// Lists the external files that a transaction under way may leave unused, so that they can be reclaimed after a crash.
///
/// Nothing else may be taken for an orphan: a file that no row names may belong to a store that was moved aside, or to
/// a newer copy of this one. Each transaction's list is a file in `<store>-external/.journal`.
package final class FileJournal {
    typealias List = (url: URL, names: [SQLValue])

    // The store's writer lock guards `current`.
    private let folder: URL
    private let doubt = Atomic(false)
    private var current: (url: URL, descriptor: Int32)?
    /// That of the store, which comes first in each list.
    private let identifier: String

    init(externalFolder: URL, identifier: String) {
        folder = externalFolder.appending(path: ".journal")
        self.identifier = identifier
    }

    deinit { _ = end() }

    /// Whether a commit has failed that may yet turn out to have happened. Until that is settled, no file is removed.
    var isInDoubt: Bool {
        get { doubt.load(ordering: .relaxed) }
        set { doubt.store(newValue, ordering: .relaxed) }
    }

    /// Call this before a file is written, and before the commit that stops naming one.
    package func note(_ names: [SQLValue]) {
        var text = ""
        for case .text(let name) in names { text += name + "\n" }
        guard !text.isEmpty else { return }
        if current == nil {
            current = begin()
            text = identifier + "\n" + text
        }
        // If this fails, the worst outcome is an unused file.
        if let current { _ = write(current.descriptor, text, text.utf8.count) }
    }

    /// Ends the transaction's list. Discard it once the unused files have been removed.
    package func end() -> URL? {
        guard let (url, descriptor) = current.take() else { return nil }
        close(descriptor)
        return url
    }

    func discard(_ list: URL) {
        unlink(list.path)
        rmdir(folder.path)
    }

    var hasLists: Bool { access(folder.path, F_OK) == 0 }

    /// This store's lists. Under the write lock, no transaction that they belong to can be open.
    func lists() -> [List] {
        defer { rmdir(folder.path) }
        let urls = (try? FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)) ?? []
        return urls.compactMap { url in
            let lines = ((try? String(contentsOf: url, encoding: .utf8)) ?? "").split(separator: "\n").map(String.init)
            return lines.first ?? identifier == identifier ? (url, lines.dropFirst().map(SQLValue.text)) : nil
        }
    }

    private func begin() -> (URL, Int32)? {
        let url = folder.appending(path: UUID().uuidString)
        // Another process removes the folder whenever it finds it empty.
        for _ in 0..<5 {
            for path in [folder.deletingLastPathComponent().path, folder.path] { mkdir(path, 0o700) }
            let descriptor = open(url.path, O_CREAT | O_WRONLY | O_CLOEXEC, 0o600)
            if descriptor >= 0 { return (url, descriptor) }
        }
        return nil
    }
}
