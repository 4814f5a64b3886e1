import RootstockSupport
import SwiftData
import Testing

@Suite struct RawSQLTests {
    typealias User = Crew.User

    let context: ModelContext
    let user = User("'; DROP TABLE User; --", age: 3, jobs: [Crew.Job("a")])

    init() throws {
        context = try memoryContext(User.self)
        try context.add(user)
    }

    @Test func interpolatedValuesAndModelsAreBound() throws {
        let row = try #require(try context.rows("SELECT age, badge FROM User WHERE name = \(user.name)").first)
        #expect(try row.value("age") == 3 && row.value(at: 1, as: Int?.self) == nil)
        #expect(
            try context.rows("SELECT name FROM \(name: "Job") WHERE owner = \(user)").map { try $0.value(at: 0) } == [
                "a"
            ])
        #expect(try context.rows(RawSQL("SELECT 1 WHERE ? IS NULL AND ? = 2", arguments: [nil, 2])).count == 1)
        expectError(.storageFailure, naming: "badge", "NULL") { try row.value("badge", as: Int.self) }
        expectError(.storageFailure, naming: "height") { try row.value("height", as: Int.self) }
    }

    @Test func aWriteRefreshesLoadedModels() throws {
        let observer = Observer { user.age }
        #expect(try context.execute("UPDATE User SET age = age + \(2)") == 1)
        #expect(observer.didFire && user.age == 5)
    }

    @Test func misuseIsRefused() throws {
        expectError(.storageFailure, naming: "execute") { try context.rows("DELETE FROM User") }
        expectError(.storageFailure, naming: "one statement") {
            try context.execute("DELETE FROM Job; DELETE FROM User")
        }
        expectError(.storageFailure, naming: "transactions") { try context.execute("/**/ COMMIT") }
        expectError(.storageFailure, naming: "1 parameters but 0") { try context.rows("SELECT ?") }
        #expect(try context.all(Crew.Job.self).count == 1)
    }

    @Test(arguments: [false, true]) func theLogLeavesValuesOutUnlessAsked(includingValues: Bool) throws {
        let log = Guarded("")
        context.container.logSQL(includingValues: includingValues) { sql in log.withValue { $0 += sql } }
        try context.add(User("secret"))
        #expect(log.withValue { $0.contains(#"INSERT INTO "User""#) && $0.contains("secret") == includingValues })
    }
}
