import RootstockFoundation
import Testing

struct UndoAnnouncementTests {
    private let manager = UndoManager()

    @Test func menuTitlesHaveTheActionsName() {
        #expect(["", "Rename"].map(manager.undoMenuTitle) == ["Undo", "Undo Rename"])
        #expect(["", "Rename"].map(manager.redoMenuTitle) == ["Redo", "Redo Rename"])
    }

    @Test func eachStepIsAnnouncedInOrder() {
        let steps: [Notification.Name: String] = [
            .NSUndoManagerCheckpoint: "checkpoint", .NSUndoManagerDidOpenUndoGroup: "opened",
            .NSUndoManagerWillCloseUndoGroup: "closing", .NSUndoManagerDidCloseUndoGroup: "closed",
            .NSUndoManagerWillUndoChange: "undoing", .NSUndoManagerDidUndoChange: "undone",
            .NSUndoManagerWillRedoChange: "redoing", .NSUndoManagerDidRedoChange: "redone",
        ]
        let heard = Recorder<String>()
        let observers = steps.map { name, step in
            NotificationCenter.default.addObserver(forName: name, object: manager, queue: nil) { _ in heard.record(step)
            }
        }
        defer { observers.forEach(NotificationCenter.default.removeObserver) }

        manager.groupsByEvent = false
        manager.beginUndoGrouping()
        manager.registerUndo(withTarget: manager) { $0.registerUndo(withTarget: $0) { _ in } }
        manager.endUndoGrouping()
        manager.undo()
        manager.redo()
        let expected = "opened checkpoint closing closed checkpoint undoing undone checkpoint redoing redone"
        #expect(heard.values.joined(separator: " ") == expected)
    }
}
