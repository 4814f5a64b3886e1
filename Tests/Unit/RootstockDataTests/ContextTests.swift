import RootstockSupport
import SwiftData
import Testing

@Suite struct ContextTests {
    typealias User = Crew.User
    typealias Job = Crew.Job

    let context: ModelContext

    init() throws { context = try memoryContext(User.self) }

    @Test func aRowHasOneInstanceWhichIsFreedWhenClean() throws {
        weak var released: User?
        do {
            let user = try context.add(User("Ann"))
            #expect(try context.only(User.self) === user)
            user.age = 3
            released = user
        }
        #expect(released != nil)
        try context.save()
        #expect(released == nil)
        #expect(try context.only(User.self).age == 3)
    }

    @Test func pendingChangesAreListed() throws {
        let (edited, deleted, inserted) = (try context.add(User("a")), try context.add(User("b")), User("c"))
        #expect(!context.hasChanges)
        edited.age = 1
        context.delete(deleted)
        context.insert(inserted)
        #expect(context.changedModelsArray as? [User] == [edited])
        #expect(context.deletedModelsArray as? [User] == [deleted])
        #expect(context.insertedModelsArray as? [User] == [inserted])
    }

    @Test func rollbackShowsSavedValuesAtOnce() throws {
        let user = try context.add(User("Ann", jobs: [Job("a"), Job("b")]))
        let (first, added) = (user.jobs[0], Job("c"))
        user.name = "Bob"
        user.jobs = [added, user.jobs[1]]
        context.delete(user)
        let observer = Observer { user.name }
        context.rollback()
        #expect(observer.didFire && !context.hasChanges && !user.isDeleted)
        #expect(user.name == "Ann" && user.jobs.map(\.name) == ["a", "b"] && first.owner === user)
        #expect(added.modelContext == nil && added.name == "c")

        context.insert(added)
        try context.save()
        #expect(try context.sibling.only(User.self).jobs.map(\.name) == ["a", "b", "c"])
    }

    @Test func limitAndOffsetApplyAfterUnsavedChanges() throws {
        let users = (1...6).map { User("\($0)", age: $0 * 10) }
        for user in users { context.insert(user) }
        try context.save()
        context.insert(User("new", age: 25))
        context.delete(users[0])
        users[5].age = 5
        var descriptor = FetchDescriptor<User>(predicate: #Predicate { $0.age != 40 }, sortBy: [SortDescriptor(\.age)])
        descriptor.fetchLimit = 2
        let pages = try [0, 2, 4, 6].map { offset in
            descriptor.fetchOffset = offset
            let page = try context.fetch(descriptor)
            #expect(try context.fetchCount(descriptor) == page.count)
            #expect(try context.fetchIdentifiers(descriptor) == page.map(\.persistentModelID))
            return page.map(\.age)
        }
        #expect(pages == [[5, 20], [25, 30], [50], []])

        (descriptor.fetchOffset, descriptor.fetchLimit, descriptor.includePendingChanges) = (nil, 0, false)
        #expect(try context.fetch(descriptor).map(\.name) == ["1", "2", "3", "5", "6"])
    }

    @Test func anIdentifierTakenBeforeTheFirstSaveStillResolves() throws {
        let user = User("Ann")
        let temporary = user.persistentModelID
        context.insert(user)
        #expect(temporary.isTemporary && context.model(for: temporary) === user)
        try context.save()
        #expect(!user.persistentModelID.isTemporary && user.id.lastingIdentity == temporary.lastingIdentity)
        #expect(context.registeredModel(for: temporary) == user)
        #expect((context.sibling.model(for: temporary) as? User)?.name == "Ann")
    }

    @Test func identifiersAreCodableAndNeverReused() throws {
        let folder = TemporaryFolder()
        let first = try folder.open(User.self)
        let encoded = try JSONEncoder().encode(first.add(User("Ann")).persistentModelID)
        let identifier = try JSONDecoder().decode(PersistentIdentifier.self, from: encoded)
        let second = try folder.open(User.self)
        #expect(try (second.existingModel(for: identifier) as User?)?.name == "Ann")
        #expect(try context.existingModel(for: identifier) as User? == nil)
        try second.purge(User.self)
        #expect(try folder.open(User.self).add(User("Bob")).persistentModelID != identifier)
        let missing = try #require(try folder.open(User.self).model(for: identifier) as? User)
        #expect(missing.name == "" && missing.jobs.isEmpty && missing.modelContext == nil)
    }

    @Test func aModelOutlivesItsContextAndContainer() throws {
        let folder = TemporaryFolder()
        try folder.open(User.self).add(User("Ann", jobs: [Job("a")]))
        let user = try folder.open(User.self).only(User.self)
        try FileManager.default.removeItem(at: folder.url)
        #expect(user.modelContext == nil && user.name == "Ann" && user.jobs.map(\.name) == ["a"])
    }

    @Test func aFailedSaveWritesNothingAndKeepsTheChanges() throws {
        let folder = TemporaryFolder()
        let context = try folder.open(User.self)
        let ann = try context.add(User("Ann"))
        try folder.shell("CREATE TRIGGER refuse BEFORE INSERT ON Job BEGIN SELECT RAISE(ABORT, 'no jobs'); END")
        ann.age = 9
        ann.jobs.append(Job("a"))
        expectError(.storageFailure, naming: "no jobs", folder.store.path) { try context.save() }
        #expect(try folder.shell("SELECT age FROM User") == "0")
        #expect(context.hasChanges && ann.jobs[0].persistentModelID.isTemporary)
        try folder.shell("DROP TRIGGER refuse")
        try context.save()
        #expect(try folder.shell("SELECT age, Job.name FROM User JOIN Job ON owner = User._id") == "9|a")
    }

    @Test func aTransactionSavesUnlessItThrows() throws {
        try context.transaction { context.insert(User("Ann")) }
        #expect(throws: CancellationError.self) {
            try context.transaction {
                context.insert(User("Bob"))
                throw CancellationError()
            }
        }
        #expect(try context.sibling.all(User.self).count == 1 && !context.hasChanges)
    }

    @Test func aSavePostsWhatItChanged() throws {
        let (edited, deleted, inserted) = (try context.add(User("a")), try context.add(User("b")), User("c"))
        let posts = Guarded<[(Notification.Name, [String: [PersistentIdentifier]])]>([])
        let sender = ObjectIdentifier(context)
        let observers = [ModelContext.willSave, ModelContext.didSave].map { name in
            NotificationCenter.default.addObserver(forName: name, object: nil, queue: nil) { note in
                guard (note.object as? ModelContext).map(ObjectIdentifier.init) == sender else { return }
                let info = (note.userInfo as? [String: Any])?.compactMapValues { $0 as? [PersistentIdentifier] }
                posts.withValue { $0.append((name, info ?? [:])) }
            }
        }
        defer { observers.forEach(NotificationCenter.default.removeObserver) }
        edited.age = 1
        context.delete(deleted)
        try context.add(inserted)
        try context.save()
        #expect(
            posts.withValue { $0.map(\.0) } == [ModelContext.willSave, ModelContext.didSave, ModelContext.willSave])
        #expect(
            posts.withValue { $0[1].1 } == ["inserted": [inserted.id], "updated": [edited.id], "deleted": [deleted.id]])
    }

    @Test func observationTracksEachPropertyOfEachModel() throws {
        let (ann, bob) = (try context.add(User("Ann")), try context.add(User("Bob")))
        let (name, jobs) = (Observer { ann.name }, Observer { ann.jobs })
        (bob.name, ann.age) = ("Bo", 1)
        #expect(!name.didFire && !jobs.didFire)
        _ = Job("a", owner: ann)
        #expect(!name.didFire && jobs.didFire)
        ann.name = "An"
        #expect(name.didFire)
    }

    @Test func batchesKeepTheirMembership() throws {
        for age in 0..<10 { context.insert(User("\(age)", age: age)) }
        try context.save()
        context.insert(User("unsaved", age: -1))
        let results = try context.fetch(FetchDescriptor<User>(sortBy: [SortDescriptor(\.age)]), batchSize: 3)
        let other = context.sibling
        try other.delete(model: User.self, where: #Predicate { $0.age == 9 })
        try other.add(User("late"))
        #expect(results.map(\.name) == ["unsaved", "0", "1", "2", "3", "4", "5", "6", "7", "8", ""])
    }

    @Test func enumerationHoldsOneBatchAndNoticesEscapingChanges() throws {
        for age in 0..<10 { context.insert(User("", age: age)) }
        try context.save()
        weak var first: User?
        var ages: [Int] = []
        try context.enumerate(FetchDescriptor<User>(), batchSize: 4) { user in
            if user.age == 0 { first = user }
            #expect((first == nil) == (user.age >= 4))
            ages.append(user.age)
        }
        #expect(ages == Array(0..<10))
        expectError(.modelValidationFailure, naming: "allowEscapingMutations") {
            try context.enumerate(FetchDescriptor<User>()) { $0.age += 1 }
        }
        #expect(context.changedModelsArray.count == 10)
    }

    @Test func prefetchingAndPartialFetchesChangeOnlyTheQueries() throws {
        for name in ["a", "b", "c"] { try context.add(User(name, age: 7, jobs: [Job(name + "2"), Job(name + "1")])) }
        let log = Guarded<[String]>([])
        context.container.logSQL { sql in log.withValue { $0.append(sql) } }
        var descriptor = FetchDescriptor<User>()
        (descriptor.propertiesToFetch, descriptor.relationshipKeyPathsForPrefetching) = ([\.name], [\.jobs])
        let users = try context.sibling.fetch(descriptor)
        #expect(log.withValue { $0.count == 2 && !$0[0].contains("age") })
        #expect(users.map(\.age) == [7, 7, 7])

        log.withValue { $0 = [] }
        let other = context.sibling
        #expect(try other.fetch(descriptor).flatMap(\.jobs).map(\.name) == ["a2", "a1", "b2", "b1", "c2", "c1"])
        #expect(log.withValue { $0.count } == 2)
    }

    @Test func aModelOutsideTheSchemaIsAnError() throws {
        context.insert(AttributeTests.Album(cover: nil))
        expectError(.unknownSchema, naming: "Album") { try context.save() }
        expectError(.unknownSchema, naming: "Album") { try context.all(AttributeTests.Album.self) }
    }

    @Test func backingDataReadsAndCopiesValues() {
        let user = User("Ann", age: 3)
        user.persistentBackingData.setValue(forKey: \.age, to: 4)
        let copy = User(backingData: user.persistentBackingData)
        #expect(copy.getValue(forKey: \.name) == "Ann" && copy.age == 4 && copy != user)
    }
}
