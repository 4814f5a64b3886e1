/// The state of an ``UndoManager``: two stacks of groups, and the group being recorded.
struct UndoHistory {
    struct Action {
        let target: ObjectIdentifier
        let perform: () -> Void
    }

    struct Group {
        var name = ""
        var actions: [Action] = []
    }

    enum Replay { case undo, redo }

    var groupsByEvent = true
    var disabledCount = 0
    var limit = 0 { didSet { trim() } }
    private(set) var redoStack: [Group] = []
    private(set) var groupingLevel = 0
    private(set) var replay: Replay?

    private var undoStack: [Group] = []
    private var open = Group()
    private var discarded: [Group] = []
    private var eventCount = 0
    /// The event that opened the outermost group, if one did.
    private var openEvent: Int?

    private var isRecording: Bool { replay == nil && !open.actions.isEmpty }
    var undoCount: Int { undoStack.count + (isRecording ? 1 : 0) }
    var undoName: String { isRecording ? open.name : undoStack.last?.name ?? "" }

    mutating func register(_ action: Action) {
        open.actions.append(action)
        guard replay == nil else { return }
        discarded += redoStack
        redoStack = []
        if groupingLevel == 0 { commit() }
    }

    mutating func setName(_ name: String) {
        if groupingLevel > 0 || replay != nil || undoStack.isEmpty {
            open.name = name
        } else {
            undoStack[undoStack.count - 1].name = name
        }
    }

    mutating func beginGroup() {
        groupingLevel += 1
    }

    mutating func endGroup() {
        groupingLevel = max(0, groupingLevel - 1)
        if groupingLevel == 0, replay == nil { commit() }
    }

    /// Opens a group for the current event if one is due, and returns the event's number.
    mutating func beginEventGroup() -> Int? {
        guard groupsByEvent, groupingLevel == 0, replay == nil else { return nil }
        groupingLevel = 1
        eventCount += 1
        openEvent = eventCount
        return eventCount
    }

    /// Returns whether the event's group is still open.
    mutating func finishEvent(_ event: Int) -> Bool {
        guard openEvent == event else { return false }
        openEvent = nil
        return true
    }

    mutating func beginReplay(_ direction: Replay) -> [Action]? {
        guard replay == nil, let group = direction == .undo ? undoStack.popLast() : redoStack.popLast() else {
            return nil
        }
        replay = direction
        open = Group(name: group.name)
        return group.actions
    }

    mutating func endReplay() {
        groupingLevel = 0
        commit()
        replay = nil
    }

    mutating func removeAll() {
        discarded += undoStack + redoStack + [open]
        (undoStack, redoStack, open) = ([], [], Group())
        (groupingLevel, disabledCount, openEvent) = (0, 0, nil)
    }

    mutating func removeActions(of target: ObjectIdentifier) {
        func without(_ group: Group) -> Group {
            Group(name: group.name, actions: group.actions.filter { $0.target != target })
        }
        discarded += undoStack + redoStack + [open]
        undoStack = undoStack.map(without).filter { !$0.actions.isEmpty }
        redoStack = redoStack.map(without).filter { !$0.actions.isEmpty }
        open = without(open)
    }

    mutating func takeDiscarded() -> [Group] {
        defer { discarded = [] }
        return discarded
    }

    private mutating func commit() {
        defer { (open, openEvent) = (Group(), nil) }
        guard !open.actions.isEmpty else { return }
        if replay == .undo { redoStack.append(open) } else { undoStack.append(open) }
        trim()
    }

    private mutating func trim() {
        guard limit > 0, undoStack.count > limit else { return }
        discarded += undoStack.dropLast(limit)
        undoStack.removeFirst(undoStack.count - limit)
    }
}
