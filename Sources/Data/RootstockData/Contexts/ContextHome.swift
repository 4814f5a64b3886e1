/// The serial queue that a context lives on, where it merges other contexts' saves and autosaves its own.
struct ContextHome {
    private static let key = DispatchSpecificKey<ObjectIdentifier>()
    static let main = ContextHome(DispatchQueue.main)

    let queue: DispatchQueue

    init(_ queue: DispatchQueue) {
        self.queue = queue
        queue.setSpecific(key: Self.key, value: ObjectIdentifier(queue))
    }

    var isCurrent: Bool {
        DispatchQueue.getSpecific(key: Self.key) == ObjectIdentifier(queue)
            || (queue === Self.main.queue && Thread.isMainThread)
    }
}
