extension ViewGraph {
    /// Word that something a node read has changed.
    struct Change: Sendable {
        weak var node: Node?
        let trackingCount: Int
        var animation: Animation?
    }

    /// Carries changes from whichever thread made them to the main queue. `lock` guards the state.
    final class Inbox: @unchecked Sendable {
        @MainActor var wake: (() -> Void)?
        private let lock = NSLock()
        private var changes: [Change] = []

        @MainActor init() {}

        func post(_ change: Change) {
            var change = change
            change.animation = Transaction.current?.effectiveAnimation
            let isFirst = lock.withLock {
                changes.append(change)
                return changes.count == 1
            }
            guard isFirst else { return }
            if DispatchQueue.isOnMain { return DispatchQueue.main.async { self.wake?() } }
            // Observers hear of a change before it is made. Another thread needs a moment to finish making it.
            DispatchQueue.main.asyncAfter(deadline: .now() + 0.005) { self.wake?() }
        }

        func take() -> [Change] {
            lock.withLock {
                defer { changes = [] }
                return changes
            }
        }
    }
}
