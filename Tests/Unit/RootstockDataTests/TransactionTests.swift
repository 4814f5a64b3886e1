import RootstockSupport
import SwiftData
import Testing

struct TransactionTests {
    private let folder = TemporaryFolder()

    @Test(arguments: [false, true]) func noIncrementIsLost(sharesContainer: Bool) throws {
        let shared = try folder.container(Crew.User.self)
        try ModelContext(shared).add(Crew.User("Ann"))
        let failures = Guarded<[String]>([])
        DispatchQueue.concurrentPerform(iterations: 4) { _ in
            do {
                let context = ModelContext(sharesContainer ? shared : try folder.container(Crew.User.self))
                let user = try context.only(Crew.User.self)
                for _ in 0..<25 { try context.transaction { user.age += 1 } }
            } catch {
                failures.withValue { $0.append("\(error)") }
            }
        }
        #expect(try failures.current == [] && folder.shell("SELECT age FROM User") == "100")
    }

    @Test func aCheckThenAnInsertHappensOnce() throws {
        _ = try folder.open(Crew.User.self)
        DispatchQueue.concurrentPerform(iterations: 4) { _ in
            let context = try? folder.open(Crew.User.self)
            for age in 0..<15 {
                try? context?.transaction {
                    let existing = FetchDescriptor(predicate: #Predicate<Crew.User> { $0.age == age })
                    if try context?.fetchCount(existing) == 0 { context?.insert(Crew.User("", age: age)) }
                }
            }
        }
        #expect(try folder.shell("SELECT count(*) FROM User") == "15")
    }

    @Test func aSaveWithinTheBlockLetsNoOtherWriterIn() throws {
        let (context, isDone, finished) = (try folder.open(Crew.User.self), Guarded(false), DispatchSemaphore(value: 0))
        let other = try folder.container(Crew.User.self)
        Thread.detachNewThread {
            while !isDone.current { _ = try? ModelContext(other).add(Crew.User("other")) }
            finished.signal()
        }
        try context.transaction {
            let before = try context.fetchCount(FetchDescriptor<Crew.User>())
            for _ in 0..<100 { try context.add(Crew.User("own")) }
            #expect(try context.fetchCount(FetchDescriptor<Crew.User>()) == before + 100)
        }
        isDone.withValue { $0 = true }
        finished.wait()
    }

    @Test func aBlockThatThrowsLeavesNothingForTheNextSave() throws {
        let context = try folder.open(Crew.User.self)
        #expect(throws: CancellationError.self) {
            try context.transaction {
                context.insert(Crew.User("half"))
                throw CancellationError()
            }
        }
        try context.add(Crew.User("whole"))
        #expect(try folder.shell("SELECT name FROM User") == "whole")
    }

    @Test func transactionsNestAndMaySave() throws {
        let context = try folder.open(Crew.User.self)
        try context.transaction {
            try context.add(Crew.User("a"))
            try context.transaction { context.insert(Crew.User("b")) }
            try context.sibling.add(Crew.User("c"))
        }
        #expect(try folder.shell("SELECT count(*) FROM User") == "3")
    }

    @Model final class Account {
        @Attribute(.unique) var email: String
        @Attribute(.unique) var handle: String
        init(_ email: String, _ handle: String) { (self.email, self.handle) = (email, handle) }
    }

    @Test(arguments: [false, true]) func anInsertThatMatchesTwoRowsThrows(areSaved: Bool) throws {
        let context = try folder.open(Account.self)
        for name in ["a", "b"] { context.insert(Account(name, name)) }
        if areSaved { try context.save() }
        let clash = Account("a", "b")
        expectError(.modelValidationFailure, naming: "email", "handle") { try context.add(clash) }
        context.delete(clash)
        try context.save()
        #expect(try folder.shell("SELECT email, handle FROM Account") == "a|a\nb|b")
    }

    /// Closing any descriptor of a file drops a process's classic locks on it, after which the shell would take itself
    /// for the last user and remove the log.
    @Test func copyingTheOpenFilesKeepsTheLocks() throws {
        let context = try folder.open(Crew.User.self)
        try context.add(Crew.User("before"))
        for suffix in ["", "-wal", "-shm"] { _ = try Data(contentsOf: URL(filePath: folder.store.path + suffix)) }
        #expect(try folder.shell("SELECT count(*) FROM User") == "1")
        try context.add(Crew.User("after"))
        #expect(try folder.shell("SELECT count(*) FROM User") == "2")
    }
}
