import RootstockSupport
import SwiftData
import Testing

@Suite struct ConcurrencyTests {
    typealias User = Crew.User
    typealias Job = Crew.Job

    @ModelActor actor Worker {
        func isOnMainThread() -> Bool { Thread.isMainThread }

        func addJobs(_ count: Int, to id: PersistentIdentifier) throws {
            for index in 0..<count {
                self[id, as: User.self]?.jobs.append(Job("\(index)"))
                try modelContext.save()
            }
        }

        func addAndEditUsers(_ count: Int) throws {
            for index in 0..<count {
                try modelContext.add(User("\(index)")).age = index
                for user in try modelContext.all(User.self).suffix(3) { _ = (user.name, user.jobs.count) }
                try modelContext.save()
            }
        }
    }

    let folder = TemporaryFolder()

    @MainActor @Test func anActorMadeOnTheMainThreadRunsOffItAndItsSavesArrive() async throws {
        let container = try folder.container(User.self)
        let user = try container.mainContext.add(User("Ann"))
        let observer = Observer { user.jobs }
        let worker = Worker(modelContainer: container)
        #expect(await !worker.isOnMainThread())
        try await worker.addJobs(2, to: user.id)
        #expect(observer.didFire && user.jobs.count == 2)
    }

    @Test(arguments: [false, true]) func manyActorsLoseNoSave(inMemory: Bool) async throws {
        let shared = try inMemory ? memoryContainer(User.self) : folder.container(User.self)
        let id = try ModelContext(shared).add(User("Ann")).id
        try await withThrowingTaskGroup { group in
            for index in 0..<6 {
                let worker = Worker(modelContainer: try inMemory || index < 4 ? shared : folder.container(User.self))
                group.addTask { try await index % 2 == 0 ? worker.addJobs(25, to: id) : worker.addAndEditUsers(25) }
            }
            try await group.waitForAll()
        }
        let users = try ModelContext(shared).all(User.self)
        #expect(users.count == 76 && users[0].jobs.count == 75 && users.map(\.age).reduce(0, +) == 900)
    }

    @Test func modelsMayBeReleasedOnAnotherThreadWhileTheirRowsAreFetched() throws {
        struct Parcel: @unchecked Sendable { var users: [User] }
        let context = try memoryContext(User.self)
        for age in 0..<100 { context.insert(User("", age: age)) }
        try context.save()
        let queue = DispatchQueue(label: "release")
        for _ in 0..<100 {
            let parcel = Guarded(Parcel(users: try context.all(User.self)))
            #expect(parcel.withValue { $0.users.map(\.age) } == Array(0..<100))
            queue.async { parcel.withValue { $0.users = [] } }
        }
        queue.sync {}
    }

    @Test func containersThatCreateOneStoreAtOnceAllOpenIt() async throws {
        try await withThrowingTaskGroup { [folder] group in
            for index in 0..<6 { group.addTask { try folder.open(User.self).add(User("\(index)")).name } }
            try await group.waitForAll()
        }
        #expect(try folder.shell("SELECT count(*) FROM User") == "6")
    }

    @MainActor @Test func theMainContextAutosavesEvenIfNothingHoldsIt() async throws {
        try folder.container(User.self).mainContext.insert(User("Ann"))
        let reader = try folder.open(User.self)
        #expect(try await eventually { try reader.all(User.self).count == 1 })
    }

    @Test func anyContextAutosavesOnRequestWhileItIsInUse() async throws {
        let context = try folder.open(User.self)
        #expect(!context.autosaveEnabled)
        context.autosaveEnabled = true
        let user = User("Ann")
        context.insert(user)
        let reader = context.sibling
        #expect(
            try await eventually {
                user.age += 1
                return try reader.all(User.self).count == 1
            })
        #expect(try await eventually { try reader.only(User.self).age == user.age })
    }

    @MainActor @Test func aFailedAutosaveIsReportedUntilASaveSucceeds() async throws {
        let context = try folder.container(RelationshipTests.Duo.self).mainContext
        let observer = Observer { context.autosaveError }
        let duo = RelationshipTests.Duo()
        context.insert(duo)
        #expect(try await eventually { observer.didFire })
        #expect(context.autosaveError as? SwiftDataError == .modelValidationFailure && context.hasChanges)
        duo.players = [Job("a")]
        #expect(try await eventually { !context.hasChanges })
        #expect(context.autosaveError == nil)
    }
}
