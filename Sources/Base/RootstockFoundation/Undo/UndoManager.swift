/// Records operations so that they can be undone and redone.
///
/// Misuse never traps: a call that makes no sense in the current state does nothing.
open class UndoManager: NSObject, @unchecked Sendable {
    // The lock guards `history`, because the main queue closes event groups. Handlers run outside it.
    private let lock = NSLock()
    private var history = UndoHistory()

    /// Creates an undo manager with nothing to undo.
    public override init() {
        super.init()
    }

    private func withHistory<Result>(_ body: (inout UndoHistory) -> Result) -> Result {
        lock.lock()
        let result = body(&history)
        // Releasing a handler can run a `deinit` that calls back into this manager.
        let discarded = history.takeDiscarded()
        lock.unlock()
        withExtendedLifetime(discarded) {}
        return result
    }

    // MARK: Registering

    /// Registers an operation that reverses a change. The target is not retained.
    public func registerUndo<Target: AnyObject>(withTarget target: Target, handler: @escaping (Target) -> Void) {
        guard isUndoRegistrationEnabled else { return }
        openEventGroupIfNeeded()
        let action = UndoHistory.Action(target: ObjectIdentifier(target)) { [weak target] in
            if let target { handler(target) }
        }
        withHistory { $0.register(action) }
    }

    /// Whether ``registerUndo(withTarget:handler:)`` records anything.
    open var isUndoRegistrationEnabled: Bool { withHistory { $0.disabledCount == 0 } }

    /// Ignores registrations until a matching call to ``enableUndoRegistration()``.
    open func disableUndoRegistration() {
        withHistory { $0.disabledCount += 1 }
    }

    /// Balances one call to ``disableUndoRegistration()``.
    open func enableUndoRegistration() {
        withHistory { $0.disabledCount = max(0, $0.disabledCount - 1) }
    }

    /// Forgets everything that could be undone or redone, and enables registration.
    open func removeAllActions() {
        withHistory { $0.removeAll() }
    }

    /// Forgets the operations registered for one target.
    open func removeAllActions(withTarget target: Any) {
        let identity = ObjectIdentifier(target as AnyObject)
        withHistory { $0.removeActions(of: identity) }
    }

    // MARK: Grouping

    /// Whether the operations registered during one turn of the main queue form one group.
    ///
    /// Off the main queue there are no turns, so the group lasts until ``undo()`` or ``endUndoGrouping()``.
    open var groupsByEvent: Bool {
        get { withHistory { $0.groupsByEvent } }
        set { withHistory { $0.groupsByEvent = newValue } }
    }

    /// The number of groups that are open.
    open var groupingLevel: Int { withHistory { $0.groupingLevel } }

    /// The most groups kept for undoing, or 0 for no limit.
    open var levelsOfUndo: Int {
        get { withHistory { $0.limit } }
        set { withHistory { $0.limit = max(0, newValue) } }
    }

    /// Starts a group of operations that are undone together.
    open func beginUndoGrouping() {
        withHistory { $0.beginGroup() }
        post(.NSUndoManagerDidOpenUndoGroup)
    }

    /// Ends the innermost open group.
    open func endUndoGrouping() {
        guard groupingLevel > 0 else { return }
        post(.NSUndoManagerCheckpoint)
        post(.NSUndoManagerWillCloseUndoGroup)
        withHistory { $0.endGroup() }
        post(.NSUndoManagerDidCloseUndoGroup)
    }

    private func openEventGroupIfNeeded() {
        guard let event = withHistory({ $0.beginEventGroup() }) else { return }
        post(.NSUndoManagerDidOpenUndoGroup)
        guard DispatchQueue.isOnMain else { return }
        DispatchQueue.main.async { [weak self] in
            if let self, withHistory({ $0.finishEvent(event) }) { endUndoGrouping() }
        }
    }

    // MARK: Undoing and redoing

    /// Whether there is anything to undo.
    open var canUndo: Bool { undoCount > 0 }

    /// Whether there is anything to redo.
    open var canRedo: Bool { redoCount > 0 }

    /// The number of times that ``undo()`` can be called.
    open var undoCount: Int { withHistory { $0.undoCount } }

    /// The number of times that ``redo()`` can be called.
    open var redoCount: Int { withHistory { $0.redoStack.count } }

    /// Whether an undo is under way.
    open var isUndoing: Bool { withHistory { $0.replay == .undo } }

    /// Whether a redo is under way.
    open var isRedoing: Bool { withHistory { $0.replay == .redo } }

    /// Closes any open groups and reverses the last one.
    open func undo() {
        replay(.undo, announcing: .NSUndoManagerWillUndoChange, then: .NSUndoManagerDidUndoChange)
    }

    /// Reverses the last group, as ``undo()`` does.
    open func undoNestedGroup() {
        undo()
    }

    /// Repeats the last group that was undone.
    open func redo() {
        replay(.redo, announcing: .NSUndoManagerWillRedoChange, then: .NSUndoManagerDidRedoChange)
    }

    private func replay(
        _ direction: UndoHistory.Replay, announcing will: Notification.Name, then did: Notification.Name
    ) {
        guard withHistory({ $0.replay == nil }) else { return }
        post(.NSUndoManagerCheckpoint)
        for _ in 0..<groupingLevel { endUndoGrouping() }
        guard direction == .undo ? canUndo : canRedo else { return }
        post(will)
        guard let actions = withHistory({ $0.beginReplay(direction) }) else { return }
        for action in actions.reversed() { action.perform() }
        withHistory { $0.endReplay() }
        post(did)
    }

    // MARK: Naming

    /// Names the open group, or else the last one.
    open func setActionName(_ actionName: String) {
        withHistory { $0.setName(actionName) }
    }

    /// The name of what ``undo()`` would reverse, or an empty string.
    open var undoActionName: String { withHistory { $0.undoName } }

    /// The name of what ``redo()`` would repeat, or an empty string.
    open var redoActionName: String { withHistory { $0.redoStack.last?.name ?? "" } }

    /// The title of an Undo menu item, such as "Undo Rename".
    open var undoMenuItemTitle: String { undoMenuTitle(forUndoActionName: undoActionName) }

    /// The title of a Redo menu item, such as "Redo Rename".
    open var redoMenuItemTitle: String { redoMenuTitle(forUndoActionName: redoActionName) }

    /// The title of an Undo menu item for an action.
    open func undoMenuTitle(forUndoActionName actionName: String) -> String {
        actionName.isEmpty ? "Undo" : "Undo \(actionName)"
    }

    /// The title of a Redo menu item for an action.
    open func redoMenuTitle(forUndoActionName actionName: String) -> String {
        actionName.isEmpty ? "Redo" : "Redo \(actionName)"
    }

    private func post(_ name: Notification.Name) {
        NotificationCenter.default.post(name: name, object: self)
    }
}

extension DispatchQueue {
    private static let mainMarker: DispatchSpecificKey<Bool> = {
        let key = DispatchSpecificKey<Bool>()
        main.setSpecific(key: key, value: true)
        return key
    }()

    /// After `dispatchMain()` the main queue runs on other threads, so the thread alone does not tell.
    package static var isOnMain: Bool { Thread.isMainThread || getSpecific(key: mainMarker) != nil }
}
