import SwiftData
import Testing

@Suite struct UndoTests {
    typealias User = Crew.User
    typealias Job = Crew.Job

    let context: ModelContext
    let undo = UndoManager()
    let user = User("Ann", jobs: [Job("a"), Job("b"), Job("c")])

    init() throws {
        context = try memoryContext(User.self)
        user.teams = [Crew.Team("red")]
        try context.add(user)
        undo.groupsByEvent = false
        context.undoManager = undo
    }

    private var saved: String {
        get throws {
            try context.save()
            let other = context.sibling
            let users = try other.all(User.self).map {
                "\($0.name) \($0.jobs.map(\.name).joined()) \($0.teams?.count ?? 0)"
            }
            return try (users + ["\(other.all(Job.self).count) jobs"]).joined(separator: ", ")
        }
    }

    static let edits: [(@Sendable (ModelContext, User) -> Void, String)] = [
        ({ _, user in user.name = "Bob" }, "Bob abc 1, 3 jobs"),
        ({ _, user in user.jobs.reverse() }, "Ann cba 1, 3 jobs"),
        ({ _, user in user.jobs.remove(at: 1) }, "Ann ac 1, 3 jobs"),
        ({ _, user in user.jobs.insert(Job("x"), at: 1) }, "Ann axbc 1, 4 jobs"),
        ({ context, user in context.insert(User("Bob", jobs: [user.jobs[0]])) }, "Ann bc 1, Bob a 0, 3 jobs"),
        ({ context, user in user.jobs.prefix(2).forEach(context.delete) }, "Ann c 1, 1 jobs"),
        ({ context, user in context.delete(user) }, "0 jobs"),
    ]

    @Test(arguments: edits.indices, [false, true]) func anEditIsUndoneAndRedone(index: Int, savesFirst: Bool) throws {
        let (edit, result) = Self.edits[index]
        let identifier = user.id
        undo.beginUndoGrouping()
        edit(context, user)
        undo.endUndoGrouping()
        if savesFirst { #expect(try saved == result) }
        for _ in 0..<2 {
            undo.undo()
            #expect(try saved == "Ann abc 1, 3 jobs")
            #expect(user.id == identifier && user.modelContext === context)
            undo.redo()
            #expect(try saved == result)
        }
    }

    @Test func rollbackEmptiesTheStack() {
        undo.beginUndoGrouping()
        user.name = "Bob"
        undo.endUndoGrouping()
        #expect(undo.canUndo)
        context.rollback()
        #expect(!undo.canUndo)
    }
}
