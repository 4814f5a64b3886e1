import SwiftData

/// Two contexts on one file, each beside the plain values that it should show.
final class Simulation {
    private final class Side {
        let context: ModelContext
        let undoManager = UndoManager()
        var expected: PlainStore
        /// The attributes with unsaved edits, which another context's save must leave alone.
        var edited: Set<[String: Int]> = []
        /// Whether it has unsaved inserts, deletes or links. Only one side at a time may.
        var hasStructuralChanges = false
        var undoStack: [PlainStore] = []
        var redoStack: [PlainStore] = []

        init(_ context: ModelContext, showing store: PlainStore, recordsUndo: Bool) {
            (self.context, expected) = (context, store)
            undoManager.groupsByEvent = false
            if recordsUndo { context.undoManager = undoManager }
        }

        func forgetUndo() {
            undoManager.removeAllActions()
            (undoStack, redoStack) = ([], [])
        }

        /// Copies the edited attributes to another store.
        func patch(_ store: inout PlainStore, except kept: Set<[String: Int]> = []) {
            for (name, id) in edited.subtracting(kept).joined() {
                if let value = expected.nodes[id]?.values[name] { store.nodes[id]?.values[name] = value }
            }
        }
    }

    let folder = TemporaryFolder()
    private var dice: Dice
    private var saved = PlainStore()
    private var sides: [Side] = []
    private var lastID = 0
    private var log: [String] = []

    init(seed: UInt64) throws {
        dice = Dice(seed: seed)
        try reopen()
    }

    /// Returns the first difference from the plain model, with the steps that led to it.
    func run(steps: Int) throws -> String? {
        for step in 1...steps {
            let index = roll(2)
            let (side, other) = (sides[index], sides[1 - index])
            log.append("\(index):")
            switch roll(100) {
            case ..<12: try save(side, other)
            case ..<14: rollBack(side)
            case ..<15: try reopen()
            case ..<25 where !other.hasStructuralChanges: undo(side, isRedo: roll(3) == 0)
            default: try change(side, mayRestructure: !other.hasStructuralChanges)
            }
            // Not every time, because looking loads everything, and unloaded links have paths of their own.
            guard step == steps || roll(6) == 0 else { continue }
            for (context, expected) in [
                (sides[index].context, sides[index].expected), (try folder.open(Depot.Item.self), saved),
            ] {
                if let difference = try context.plainStore().difference(from: expected) { return explain(difference) }
            }
        }
        return nil
    }

    /// Lets both sides change anything, then save in turn. Returns how they then differ from the file.
    func runConflicts(rounds: Int) throws -> String? {
        for _ in 0..<rounds {
            for side in sides + sides + sides + sides {
                side.expected = try side.context.sibling.plainStore()
                try change(side, mayRestructure: true)
            }
            for side in sides {
                log.append("save")
                do {
                    try side.context.save()
                } catch SwiftDataError.modelValidationFailure {
                    // The other side deleted the box of a new item.
                    side.context.rollback()
                }
                side.forgetUndo()
            }
            let file = try folder.open(Depot.Item.self).plainStore()
            guard file.isSymmetric, try folder.shell("PRAGMA foreign_key_check").isEmpty else {
                return explain("a link is broken")
            }
            for side in sides {
                if let difference = try side.context.plainStore().difference(from: file) { return explain(difference) }
            }
        }
        return nil
    }

    private func change(_ side: Side, mayRestructure: Bool) throws {
        guard
            let operation = mayRestructure && roll(5) > 0
                ? structuralChange(to: side.expected) : edit(of: side.expected)
        else { return }
        log.append("\(operation)")
        let before = side.expected
        operation.apply(to: &side.expected)
        if case .set(let id, let name, _) = operation {
            side.edited.insert([name: id])
        } else {
            side.hasStructuralChanges = true
        }
        side.undoManager.beginUndoGrouping()
        // So that an operation that changes nothing is a step of the undo stack too.
        side.undoManager.registerStep()
        try operation.apply(to: side.context)
        side.undoManager.endUndoGrouping()
        side.undoStack.append(before)
        side.redoStack = []
    }

    private func edit(of store: PlainStore) -> Operation? {
        pick(store.ids(of: .item)).map { id in
            // Always a new value, so that undoing the edit is a visible change.
            lastID += 1
            let clears = store.nodes[id]?.values["detail"] != .some(nil) && roll(3) == 0
            return roll(2) == 0 ? .set(id, "value", lastID) : .set(id, "detail", clears ? nil : lastID)
        }
    }

    private func structuralChange(to store: PlainStore) -> Operation? {
        lastID += 1
        guard let box = pick(store.ids(of: .box)), let link = pick(PlainStore.Link.allCases) else {
            return .insertBox(lastID)
        }
        let owner = pick(store.ids(of: link.ends.owner))
        switch roll(100) {
        case ..<5: return .insertBox(lastID)
        case ..<25: return .insertItem(lastID, box: box)
        case ..<35: return .insertLabel(lastID, name: roll(5))
        case ..<42: return pick(store.nodes.keys.sorted()).map(Operation.delete)
        case ..<50 where !link.isToOne: return owner.map { .reverse($0, link) }
        case ..<62 where link != .box && link != .contents:
            return owner.flatMap { id in pick(store.nodes[id]?[link] ?? []).map { .unlink(id, link, $0) } }
        default: return owner.flatMap { id in pick(store.ids(of: link.ends.target)).map { .link(id, link, $0) } }
        }
    }

    private func undo(_ side: Side, isRedo: Bool) {
        guard side.context.undoManager != nil,
            let restored = isRedo ? side.redoStack.popLast() : side.undoStack.popLast()
        else { return }
        log.append(isRedo ? "redo" : "undo")
        if isRedo { side.undoStack.append(side.expected) } else { side.redoStack.append(side.expected) }
        if isRedo { side.undoManager.redo() } else { side.undoManager.undo() }
        for (id, node) in restored.nodes where side.expected.nodes[id] != nil {
            for (name, value) in node.values where side.expected.nodes[id]?.values[name] != value {
                side.edited.insert([name: id])
            }
        }
        (side.expected, side.hasStructuralChanges) = (restored, true)
    }

    private func save(_ side: Side, _ other: Side) throws {
        log.append("save")
        side.undoManager.disableUndoRegistration()
        try side.context.save()
        side.undoManager.enableUndoRegistration()
        if side.expected.mergeLabels() { side.forgetUndo() }
        if side.hasStructuralChanges { saved = side.expected } else { side.patch(&saved) }
        if other.hasStructuralChanges {
            side.patch(&other.expected, except: other.edited)
        } else {
            var merged = saved
            other.patch(&merged)
            other.expected = merged
            other.edited = other.edited.filter { $0.values.allSatisfy { merged.nodes[$0] != nil } }
        }
        other.forgetUndo()
        (side.edited, side.hasStructuralChanges) = ([], false)
    }

    private func rollBack(_ side: Side) {
        log.append("rollback")
        side.context.rollback()
        side.forgetUndo()
        (side.expected, side.edited, side.hasStructuralChanges) = (saved, [], false)
    }

    private func reopen() throws {
        log.append("reopen")
        let first = try folder.open(Depot.Item.self)
        // A second container stands for a second process.
        let second = roll(2) == 0 ? first.sibling : try folder.open(Depot.Item.self)
        sides = [Side(first, showing: saved, recordsUndo: true), Side(second, showing: saved, recordsUndo: false)]
    }

    private func explain(_ difference: String) -> String { "\(difference), after \(log.joined(separator: " "))" }
    private func roll(_ count: Int) -> Int { dice.roll(count) }
    private func pick<Element>(_ elements: [Element]) -> Element? {
        elements.isEmpty ? nil : elements[roll(elements.count)]
    }
}

extension UndoManager {
    fileprivate func registerStep() { registerUndo(withTarget: self) { $0.registerStep() } }
}
