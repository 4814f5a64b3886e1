import RootstockFoundation
import Testing

private final class Counter {
    let undo = UndoManager()
    private(set) var value = 0

    func set(_ new: Int) {
        undo.registerUndo(withTarget: self) { [value] in $0.set(value) }
        value = new
    }
}

@Suite struct UndoManagerTests {
    @MainActor @Test func aTurnOfTheMainQueueIsOneGroup() async {
        let counter = Counter()
        counter.set(1)
        counter.set(2)
        await withCheckedContinuation { done in DispatchQueue.main.async { done.resume() } }
        #expect(counter.undo.groupingLevel == 0)
        counter.set(3)
        counter.undo.undo()
        #expect(counter.value == 2)
        counter.undo.undo()
        #expect(counter.value == 0 && !counter.undo.canUndo)
        counter.undo.redo()
        #expect(counter.value == 2 && counter.undo.redoCount == 1)
        counter.set(9)
        #expect(!counter.undo.canRedo)
    }

    @Test func namesFollowTheirGroup() {
        let counter = Counter()
        counter.undo.beginUndoGrouping()
        counter.set(1)
        counter.undo.setActionName("Count")
        counter.undo.endUndoGrouping()
        #expect(counter.undo.undoMenuItemTitle == "Undo Count")
        counter.undo.undo()
        #expect(counter.undo.redoActionName == "Count" && counter.undo.undoActionName.isEmpty)
    }

    @Test func levelsDisablingAndRemoval() {
        let counter = Counter()
        counter.undo.groupsByEvent = false
        counter.undo.levelsOfUndo = 2
        for value in 1...4 { counter.set(value) }
        counter.undo.disableUndoRegistration()
        counter.set(5)
        counter.undo.enableUndoRegistration()
        for _ in 1...4 { counter.undo.undo() }
        #expect(counter.value == 2)
        counter.undo.removeAllActions(withTarget: counter)
        #expect(!counter.undo.canRedo)
    }

    @Test func misuseDoesNothing() {
        let undo = UndoManager()
        undo.endUndoGrouping()
        undo.enableUndoRegistration()
        undo.undo()
        undo.redo()
        undo.registerUndo(withTarget: undo) { $0.undo() }
        undo.undo()
        #expect(undo.groupingLevel == 0 && undo.isUndoRegistrationEnabled && !undo.isUndoing)
    }

    @Test func notificationsArriveAsASequence() async {
        let (counter, other) = (Counter(), Counter())
        var changes = NotificationCenter.default.notifications(named: .NSUndoManagerDidUndoChange, object: counter.undo)
            .makeAsyncIterator()
        for each in [other, counter] {
            each.set(1)
            each.undo.undo()
        }
        #expect(await changes.next()?.object as? UndoManager === counter.undo)
    }
}
