import CoreData
import RootstockSupport
import SwiftData
import Testing

/// What one context sees of another's saves. A second container on the same file stands for another process.
@Suite struct MergingTests {
    typealias User = Crew.User
    typealias Job = Crew.Job

    let folder = TemporaryFolder()

    @Test func loadedModelsRefreshAndKeepUnsavedEditsPerProperty() throws {
        let context = try folder.open(User.self)
        let user = try context.add(User("Ann"))
        user.name = "Mine"
        let observer = Observer { user.age }
        let other = context.sibling
        let theirs = try other.only(User.self)
        (theirs.name, theirs.age) = ("Theirs", 5)
        try other.save()
        #expect(observer.didFire && user.age == 5 && user.name == "Mine")
        try context.save()
        #expect(theirs.name == "Mine" && theirs.age == 5)
    }

    @Test func twoContextsAppendToOneArrayAndBothAdditionsStay() throws {
        let context = try folder.open(User.self)
        let user = try context.add(User("Ann", jobs: [Job("a")]))
        let other = try folder.open(User.self)
        user.jobs.append(Job("mine"))
        try other.only(User.self).jobs.append(Job("theirs"))
        try other.save()
        try context.save()
        #expect(user.jobs.map(\.name) == ["a", "theirs", "mine"])
    }

    @Test func aModelDeletedElsewhereKeepsItsValuesAndLosesItsLinks() throws {
        let context = try folder.open(User.self)
        let user = try context.add(User("Ann"))
        let job = Job("a", owner: user)
        user.age = 4
        try context.sibling.purge(User.self)
        try context.save()
        #expect(user.age == 4 && user.modelContext == nil && job.owner == nil)
        #expect(try folder.shell("SELECT count(*), count(owner) FROM Job") == "1|0")
    }

    @Test func aPredicateMayCaptureAnotherContextsModel() throws {
        let context = try folder.open(User.self)
        let user = try context.add(User("Ann", jobs: [Job("saved")]))
        let other = context.sibling
        try other.only(User.self).jobs.append(Job("unsaved"))
        #expect(try other.fetchCount(FetchDescriptor<Job>(predicate: #Predicate { $0.owner == user })) == 2)
        let users = [user]
        #expect(
            try other.fetchCount(
                FetchDescriptor<Job>(predicate: #Predicate { $0.owner.flatMap { users.contains($0) } ?? false })) == 2)
    }

    @Test func theNextFetchSeesOtherProcessesAndTheShell() throws {
        let context = try folder.open(User.self)
        let user = try context.add(User("Ann"))
        let other = try folder.open(User.self)
        try other.only(User.self).age = 1
        try other.save()
        #expect(try context.only(User.self).age == 1)
        try folder.shell("UPDATE User SET age = 2")
        #expect(try context.only(User.self) === user && user.age == 2)
    }

    @Test func aContextThatMissedPrunedOrManySavesStillCatchesUp() throws {
        let context = try folder.open(User.self)
        let (ann, bob) = (try context.add(User("Ann")), try context.add(User("Bob")))
        for other in [try folder.open(User.self), context.sibling] {
            other.container.historyLimit = 2
            let users = try other.all(User.self)
            users[0].age += 1
            for _ in 0..<300 {
                users[1].age += 1
                try other.save()
            }
        }
        _ = try context.fetchCount(FetchDescriptor<User>())
        #expect(ann.age == 2 && bob.age == 600)
    }

    @MainActor @Test func theMainContextAndItsObserversHearOfAnotherProcessUnprompted() async throws {
        let context = try folder.container(User.self).mainContext
        let user = try context.add(User("Ann"))
        let live = try ResultsObserver<User, Never>(filterBy: #Predicate { $0.age > 0 }, modelContext: context)
        let observers = [Observer { user.age }, Observer { live.results }]
        let other = try folder.open(User.self)
        try other.only(User.self).age = 1
        try other.save()
        #expect(try await eventually { observers.allSatisfy(\.didFire) })
        #expect(user.age == 1 && Array(live.results) == [user])
    }

    @Test func everySavePostsTheRemoteChangeNotification() throws {
        let context = try folder.open(User.self)
        let (count, store) = (Guarded(0), folder.store)
        let observer = NotificationCenter.default.addObserver(
            forName: .NSPersistentStoreRemoteChange, object: nil, queue: nil
        ) {
            if $0.userInfo?["storeURL"] as? URL == store { count.withValue { $0 += 1 } }
        }
        defer { NotificationCenter.default.removeObserver(observer) }
        try context.add(User("Ann"))
        #expect(count.withValue { $0 } == 1)
    }
}
