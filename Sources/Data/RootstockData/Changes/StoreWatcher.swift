import RootstockSupport

/// Wakes stores when their write-ahead log is written, so that other processes' saves show without polling.
final class StoreWatcher: @unchecked Sendable {
    // Everything is confined to `queue`.
    static let shared = StoreWatcher()

    /// A write is seen a moment before its commit, so look twice: soon, and after a slow disk's flush.
    private static let delays: [DispatchTimeInterval] = [.milliseconds(20), .milliseconds(300)]

    private let queue = DispatchQueue(label: "Rootstock.StoreWatcher")
    private let descriptor = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
    private var source: (any DispatchSourceRead)?
    private var stores: [Int32: [Weak<Store>]] = [:]

    func watch(_ store: Store) {
        guard let path = store.pool.path, FileManager.default.fileExists(atPath: path + "-wal") else { return }
        let watch = inotify_add_watch(descriptor, path + "-wal", UInt32(IN_MODIFY))
        guard watch >= 0 else {
            return warn(
                "Cannot watch \(path) (\(String(cString: strerror(errno)))); other processes' saves show at the next fetch."
            )
        }
        queue.async { [self, weak store] in
            stores = stores.mapValues { $0.filter(\.isAlive) }.filter { !$0.value.isEmpty }
            if let store { stores[watch, default: []].append(Weak(store)) }
            if source == nil { start() }
        }
    }

    private func start() {
        source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue)
        source?.setEventHandler { [self] in
            // While suspended, the kernel folds the many events of one save into one.
            source?.suspend()
            queue.asyncAfter(deadline: .now() + Self.delays[0]) { [self] in
                let watches = readEvents()
                source?.resume()
                wake(watches)
                queue.asyncAfter(deadline: .now() + Self.delays[1]) { [self] in wake(watches) }
            }
        }
        source?.resume()
    }

    private func readEvents() -> Set<Int32> {
        var watches: Set<Int32> = []
        var events = [inotify_event](repeating: inotify_event(), count: 256)
        while case let size = events.withUnsafeMutableBytes({ read(descriptor, $0.baseAddress, $0.count) }), size > 0 {
            // Events about a file carry no name, so all have one size.
            watches.formUnion(events.prefix(size / MemoryLayout<inotify_event>.stride).map(\.wd))
        }
        let didOverflow = watches.contains(-1)
        return didOverflow ? Set(stores.keys) : watches
    }

    private func wake(_ watches: Set<Int32>) {
        // An error here comes up again, to a caller that can throw it, at the next fetch or save.
        for store in watches.flatMap({ stores[$0] ?? [] }) { try? store.object?.catchUp() }
    }
}
