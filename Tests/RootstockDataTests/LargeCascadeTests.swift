import SwiftData
import Testing

/// A large cascade is left to the save, which nothing but the SQL may show.
struct LargeCascadeTests {
    enum Look: CaseIterable { case fetch, deletedModels, loadedJob, jobByIdentifier }

    private let folder = TemporaryFolder()
    private let context: ModelContext
    private let user: Crew.User
    private let count = 1_200

    init() throws {
        let jobs = (0..<count).map { Crew.Job("\($0)") }
        try folder.open(Crew.User.self).add(Crew.User("Ann", jobs: jobs))
        context = try folder.open(Crew.User.self)
        user = try context.only(Crew.User.self)
    }

    private func job(_ name: String) throws -> Crew.Job {
        try #require(context.fetch(FetchDescriptor(predicate: #Predicate<Crew.Job> { $0.name == name })).first)
    }

    @Test func theSaveDeletesWhatWasNeverLoaded() throws {
        let held = try job("7")
        let statements = Guarded<[String]>([])
        context.container.logSQL { sql in statements.withValue { $0.append(sql) } }
        context.delete(user)
        #expect(context.hasChanges)
        try context.save()
        #expect(statements.withValue { !$0.contains { $0.contains(#"t0."name""#) } })
        #expect(try folder.shell("SELECT count(*) FROM Job") == "0")
        #expect(held.modelContext == nil && held.name == "7" && !context.hasChanges)
    }

    @Test(arguments: Look.allCases) func itShowsBeforeTheSave(look: Look) throws {
        let held = try job("7")
        let identifier = try job("8").persistentModelID
        context.delete(user)
        switch look {
        case .fetch: #expect(try context.fetchCount(FetchDescriptor<Crew.Job>()) == 0)
        case .deletedModels: #expect(context.deletedModelsArray.count == count + 1)
        case .loadedJob: #expect(held.isDeleted)
        case .jobByIdentifier: #expect(context.model(for: identifier).isDeleted)
        }
    }

    @Test func aRollbackSparesAll() throws {
        context.delete(user)
        context.rollback()
        try context.save()
        #expect(try user.jobs.count == count && folder.shell("SELECT count(*) FROM Job") == "\(count)")
    }

    @Test func itStaysPendingAfterAFailedSave() throws {
        try folder.shell("CREATE TRIGGER keep BEFORE DELETE ON User BEGIN SELECT raise(ABORT, 'kept'); END")
        context.delete(user)
        expectError(.storageFailure, naming: "kept") { try context.save() }
        #expect(context.deletedModelsArray.count == count + 1)
    }

    @Test func aSmallCascadeCanBeListedAfterTheSave() throws {
        try context.sibling.delete(model: Crew.Job.self, where: #Predicate { $0.name != "7" })
        context.delete(user)
        try context.save()
        #expect(user.jobs.map(\.name) == ["7"])
    }
}
