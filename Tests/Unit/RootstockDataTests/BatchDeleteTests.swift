import RootstockSupport
import SwiftData
import Testing

struct BatchDeleteTests {
    private typealias User = Crew.User

    private let folder = TemporaryFolder()
    private let context: ModelContext

    init() throws {
        let writer = try folder.open(User.self)
        let team = try writer.add(Crew.Team("all"))
        team.members = (0..<6).map { User("\($0)", age: $0, jobs: [Crew.Job("job \($0)")]) }
        try writer.save()
        context = try folder.open(User.self)
    }

    private func deleteSome() throws { try context.delete(model: User.self, where: #Predicate { $0.age < 4 }) }

    private func counts(in context: ModelContext) throws -> [Int] {
        [
            try context.fetchCount(FetchDescriptor<User>()), try context.all(Crew.Job.self).count,
            try context.only(Crew.Team.self).members.count { !$0.isDeleted },
        ]
    }

    @Test func itShowsInItsContextAndWaitsForTheSave() throws {
        try deleteSome()
        #expect(
            try context.hasChanges && counts(in: context) == [2, 2, 2] && counts(in: context.sibling) == [6, 6, 6])
        #expect(context.deletedModelsArray.count == 8)
        try context.save()
        #expect(try counts(in: context.sibling) == [2, 2, 2] && folder.findings() == [])
    }

    @Test(arguments: [false, true]) func itRollsBack(isLoaded: Bool) throws {
        let held = isLoaded ? try context.all(User.self) : []
        try deleteSome()
        #expect(held.count(where: \.isDeleted) == (isLoaded ? 4 : 0))
        context.rollback()
        try context.save()
        #expect(try counts(in: context) == [6, 6, 6] && !held.contains(where: \.isDeleted))
    }

    @MainActor @Test(arguments: [false, true]) func itUndoes(savesFirst: Bool) throws {
        let manager = UndoManager()
        context.undoManager = manager
        try deleteSome()
        if savesFirst { try context.save() }
        manager.undo()
        try context.save()
        #expect(
            try context.sibling.only(Crew.Team.self).members.flatMap(\.jobs).map(\.name) == (0..<6).map { "job \($0)" })
    }

    @Test func itSparesWhatComesToMatchLater() throws {
        try deleteSome()
        try context.sibling.add(User("elsewhere"))
        try context.add(User("here"))
        #expect(try context.sibling.all(User.self).map(\.name) == ["4", "5", "elsewhere", "here"])
    }

    @Test func itLoadsNoModel() throws {
        let statements = Guarded<[String]>([])
        context.container.logSQL { sql in statements.withValue { $0.append(sql) } }
        try deleteSome()
        try context.save()
        #expect(statements.withValue { !$0.isEmpty && !$0.contains { $0.contains(#"t0."name""#) } })
    }
}
