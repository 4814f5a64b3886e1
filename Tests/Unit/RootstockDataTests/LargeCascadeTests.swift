import RootstockSupport
import SwiftData
import Testing

/// A cascade may be left to the save, which nothing but the SQL may show, whatever its size.
struct LargeCascadeTests {
    enum Look: CaseIterable { case fetch, deletedModels, loadedJob, jobByIdentifier }

    private static let counts = [10, 1_200]
    private let folder = TemporaryFolder()

    private func open(jobs count: Int) throws -> ModelContext {
        try folder.open(Crew.User.self).add(Crew.User("Ann", jobs: (0..<count).map { Crew.Job("\($0)") }))
        return try folder.open(Crew.User.self)
    }

    private func job(_ name: String, in context: ModelContext) throws -> Crew.Job {
        try #require(context.fetch(FetchDescriptor(predicate: #Predicate<Crew.Job> { $0.name == name })).first)
    }

    @Test func theSaveDeletesWhatWasNeverLoaded() throws {
        let context = try open(jobs: 1_200)
        let held = try job("7", in: context)
        let statements = Guarded<[String]>([])
        context.container.logSQL { sql in statements.withValue { $0.append(sql) } }
        context.delete(try context.only(Crew.User.self))
        #expect(context.hasChanges)
        try context.save()
        #expect(statements.withValue { !$0.contains { $0.contains(#"t0."name""#) && $0.contains("Job") } })
        #expect(try folder.shell("SELECT count(*) FROM Job") == "0")
        #expect(held.modelContext == nil && held.name == "7" && !context.hasChanges)
    }

    @Test(arguments: Look.allCases, counts) func itShowsBeforeTheSave(look: Look, count: Int) throws {
        let context = try open(jobs: count)
        let held = try job("7", in: context)
        let identifier = try job("8", in: context).persistentModelID
        context.delete(try context.only(Crew.User.self))
        switch look {
        case .fetch: #expect(try context.fetchCount(FetchDescriptor<Crew.Job>()) == 0)
        case .deletedModels: #expect(context.deletedModelsArray.count == count + 1)
        case .loadedJob: #expect(held.isDeleted)
        case .jobByIdentifier: #expect(context.model(for: identifier).isDeleted)
        }
    }

    @Test(arguments: counts) func aRollbackSparesAll(count: Int) throws {
        let context = try open(jobs: count)
        let user = try context.only(Crew.User.self)
        context.delete(user)
        context.rollback()
        try context.save()
        #expect(try user.jobs.count == count && folder.shell("SELECT count(*) FROM Job") == "\(count)")
    }

    @Test(arguments: counts) func itStaysPendingAfterAFailedSave(count: Int) throws {
        let context = try open(jobs: count)
        try folder.shell("CREATE TRIGGER keep BEFORE DELETE ON User BEGIN SELECT raise(ABORT, 'kept'); END")
        context.delete(try context.only(Crew.User.self))
        expectError(.storageFailure, naming: "kept") { try context.save() }
        #expect(context.deletedModelsArray.count == count + 1)
    }

    @Test(arguments: counts) func aDeletedModelListsItsChildrenAfterTheSave(count: Int) throws {
        let context = try open(jobs: count)
        let user = try context.only(Crew.User.self)
        context.delete(user)
        try context.save()
        #expect(user.jobs.map(\.name) == (0..<count).map(String.init))
    }

    @Model final class Link {
        var number: Int
        @Relationship(deleteRule: .cascade, inverse: \Link.previous) var next: Link?
        var previous: Link?

        init(_ number: Int) { self.number = number }
    }

    /// The tests' threads have small stacks, so any recursion along the chain would overflow.
    @Test(arguments: [3, 30_000], [false, true]) func aChainOfAnyLengthIsSavedReadAndDeleted(count: Int, isBatch: Bool)
        throws
    {
        var head = Link(0)
        for number in 1..<count {
            let link = Link(number)
            link.next = head
            head = link
        }
        try folder.open(Link.self).add(head)
        let context = try folder.open(Link.self)
        let isFirst = #Predicate<Link> { $0.previous == nil }
        if isBatch {
            try context.delete(model: Link.self, where: isFirst)
        } else {
            let first = try #require(context.fetch(FetchDescriptor(predicate: isFirst)).first)
            #expect(sequence(first: first, next: \.next).count { _ in true } == count)
            context.delete(first)
        }
        try context.save()
        #expect(try folder.shell("SELECT count(*) FROM Link") == "0")
    }

    @Model final class Entry {
        var previous: Entry?
        init(_ previous: Entry?) { self.previous = previous }
    }

    @Test(arguments: [false, true]) func aChainWithoutInversesIsFreed(isSaved: Bool) throws {
        var last: Entry? = Entry(nil)
        weak let first = last
        for _ in 0..<100_000 { last = Entry(last) }
        let context = try memoryContext(Entry.self)
        if isSaved { try context.add(#require(last)) }
        last = nil
        #expect(first == nil)
    }
}
