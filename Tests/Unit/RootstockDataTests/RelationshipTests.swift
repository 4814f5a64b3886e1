import SwiftData
import Testing

@Suite struct RelationshipTests {
    typealias User = Crew.User
    typealias Job = Crew.Job
    typealias Team = Crew.Team

    @Test func inversesFollowAtOnceEvenBeforeInsertion() {
        let (ann, bob) = (User("Ann"), User("Bob"))
        let job = Job("a", owner: ann)
        #expect(ann.jobs == [job])
        bob.jobs.append(job)
        #expect(job.owner === bob && ann.jobs.isEmpty)
        bob.jobs.removeAll()
        #expect(job.owner == nil)
    }

    @Test func linkingFromBothSidesMakesOneLink() {
        let (user, job) = (User("Ann"), Job("a"))
        job.owner = user
        user.jobs.append(job)
        #expect(user.jobs == [job])
    }

    @Test func insertingOrLinkingInsertsWhatIsReached() throws {
        let context = try memoryContext(User.self)
        let user = User("Ann", jobs: [Job("a")])
        context.insert(user)
        context.insert(user.jobs[0])
        let late = Job("b", owner: user)
        #expect(late.modelContext === context)
        try context.save()
        #expect(try context.sibling.all(Job.self).map(\.name) == ["a", "b"])
    }

    @Test func theOrderOfAnArrayIsSavedThroughEveryKindOfEdit() throws {
        let folder = TemporaryFolder()
        let context = try folder.open(User.self)
        let user = try context.add(User("Ann", jobs: ["c", "a", "b"].map { Job($0) }))
        func expectOrder(_ names: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
            try context.save()
            #expect(user.jobs.map(\.name).joined() == names, sourceLocation: sourceLocation)
            #expect(
                try folder.open(User.self).only(User.self).jobs.map(\.name).joined() == names,
                sourceLocation: sourceLocation)
        }
        try expectOrder("cab")
        user.jobs.sort { $0.name < $1.name }
        try expectOrder("abc")
        user.jobs.insert(Job("x"), at: 1)
        try expectOrder("axbc")
        user.jobs.remove(at: 0)
        _ = Job("y", owner: user)
        try expectOrder("xbcy")
    }

    @Test func eachSideOfAManyToManyHasItsOwnOrder() throws {
        let folder = TemporaryFolder()
        let context = try folder.open(User.self)
        let (ann, bob, red, blue) = (User("Ann"), User("Bob"), Team("red"), Team("blue"))
        red.members = [bob, ann]
        blue.members = [ann]
        ann.teams?.reverse()
        try context.add(red)
        let loaded = try folder.open(User.self)
        #expect(try loaded.all(Team.self).map { $0.members.map(\.name) } == [["Bob", "Ann"], ["Ann"]])
        #expect(try loaded.all(User.self).map { $0.teams?.map(\.name) } == [["red"], ["blue", "red"]])

        ann.teams?.removeLast()
        #expect(red.members == [bob])
        try context.save()
        #expect(try folder.shell("SELECT count(*) FROM Team_members") == "2")
    }

    @Test func aOneToOneHasOnePartnerOnEachSide() throws {
        let context = try memoryContext(User.self)
        let (ann, bob, badge) = (try context.add(User("Ann")), try context.add(User("Bob")), Crew.Badge(1))
        ann.badge = badge
        try context.save()
        bob.badge = badge
        #expect(ann.badge == nil && badge.holder === bob)
        try context.save()
        #expect(try context.sibling.all(User.self).map(\.badge?.code) == [nil, 1])
    }

    @Test func anOptionalArrayIsNilOnlyBeforeInsertion() throws {
        let context = try memoryContext(User.self)
        let user = User("Ann")
        #expect(user.teams == nil)
        context.insert(user)
        user.teams?.append(Team("red"))
        #expect(user.teams?.count == 1)
    }

    @Test func aLinkColumnHoldsTheTargetsKey() throws {
        let folder = TemporaryFolder()
        try folder.open(User.self).add(User("Ann", jobs: [Job("a")]))
        #expect(try folder.shell("SELECT User.name FROM Job JOIN User ON User._id = Job.owner") == "Ann")
        #expect(try folder.shell("PRAGMA foreign_key_check; PRAGMA integrity_check") == "ok")
    }

    @Test func aLongArrayChangedInOneStepStillUpdatesEveryInverse() throws {
        let context = try memoryContext(User.self)
        let user = try context.add(User("Ann", jobs: (0..<400).map { Job("\($0)") }))
        let replaced = user.jobs[200]
        func replaceAndAppend(_ jobs: inout [Job]) {
            jobs[200] = Job("middle")
            jobs.append(Job("end"))
        }
        replaceAndAppend(&user.jobs)
        user.jobs.append(user.jobs[0])
        try context.save()
        #expect(replaced.owner == nil)
        let names = try context.sibling.all(User.self)[0].jobs.map(\.name)
        #expect(names.count == 401 && names[200] == "middle" && names[400] == "end")
    }

    @Model final class Node {
        var name: String
        var parent: Node?
        @Relationship(deleteRule: .cascade, inverse: \Node.parent) var children: [Node] = []
        var favourites: [Node] = []
        var settings: Settings? = Settings()
        init(_ name: String) { self.name = name }
    }
    @Model final class Settings {
        var node: Node?
        init() {}
    }

    @Test func selfReferencesOneWayArraysAndDefaultTargets() throws {
        let context = try memoryContext(Node.self)
        let (root, a, b) = (Node("root"), Node("a"), Node("b"))
        #expect(root.settings?.node === root)
        root.children = [a, b]
        (a.favourites, b.favourites) = ([b, root], [b])
        try context.add(root)
        let other = context.sibling
        let nodes = try other.all(Node.self)
        #expect(nodes.map { $0.favourites.map(\.name) } == [[], ["b", "root"], ["b"]])
        #expect(try other.all(Settings.self).count == 3 && !other.hasChanges)

        other.delete(nodes[2])
        try other.save()
        #expect(a.favourites == [root] && root.children == [a])
    }

    @Model final class Shelf {
        var books: [Book] = []
        var tags: [Tag] = []
        init() {}
    }
    @Model final class Book {
        var shelf: Shelf
        init(shelf: Shelf) { self.shelf = shelf }
    }
    @Model final class Tag {
        var shelves: [Shelf] = []
        init() {}
    }

    @Test func applesInferenceRulesHold() {
        let entities = Schema([Shelf.self, User.self]).entitiesByName
        func inverse(_ entity: String, _ name: String) -> String? {
            entities[entity]?.relationshipsByName[name]?.inverseName
        }
        #expect(inverse("Shelf", "books") == nil && inverse("Shelf", "tags") == nil)
        #expect(
            inverse("User", "jobs") == "owner" && inverse("User", "teams") == "members"
                && inverse("User", "badge") == "holder")
    }

    @Test func aModelOfAnotherContextIsLinkedAsThisContextsInstance() throws {
        let context = try memoryContext(User.self)
        let user = try context.add(User("Ann"))
        let other = context.sibling
        let job = try other.add(Job("a"))
        job.owner = user
        #expect(job.owner?.modelContext === other)
        try other.save()
        #expect(user.jobs.map(\.name) == ["a"])

        let unsaved = User("Bob")
        context.insert(unsaved)
        job.owner = unsaved
        expectError(.missingModelContext, naming: "Job.owner", "another context") { try other.save() }
        #expect(job.owner?.name == "Ann")
    }

    @Model final class Duo {
        @Relationship(minimumModelCount: 1, maximumModelCount: 2) var players: [Job] = []
        init() {}
    }

    @Test func countsAreCheckedOnSave() throws {
        let context = try memoryContext(Duo.self)
        let duo = Duo()
        expectError(.modelValidationFailure, naming: "Duo.players", "at least 1") { try context.add(duo) }
        duo.players = [Job("a"), Job("b"), Job("c")]
        expectError(.modelValidationFailure, naming: "Duo.players", "at most 2") { try context.save() }
        duo.players.removeLast(2)
        try context.save()
        expectError(.modelValidationFailure, naming: "Duo.players") { try context.purge(Job.self) }
    }

    @Test func linkedModelsAreFreedWithTheirContext() throws {
        weak var user: User?
        weak var deleted: User?
        let container = try memoryContainer(User.self)
        do {
            let context = ModelContext(container)
            user = try context.add(User("Ann", jobs: [Job("a")]))
            deleted = try context.add(User("Bob", jobs: [Job("b")]))
            context.delete(try #require(deleted))
            try context.save()
            #expect(deleted == nil)
        }
        #expect(user == nil)
    }
}
