import SwiftData
import Testing

/// The paths that only many rows take.
@Suite struct BulkTests {
    typealias User = Crew.User
    typealias Job = Crew.Job

    @Test func batchesOfInsertsKeepEveryValueAndLink() throws {
        let context = try memoryContext(User.self)
        // Some names are too long to share a statement's buffer.
        let names = (0..<83).map { String(repeating: "\($0)é\0", count: $0 % 9 == 0 ? 4000 : $0 % 3) }
        for count in [83, 25, 1] { context.insert(User("\(count)", jobs: names.prefix(count).map { Job($0) })) }
        try context.save()
        let stored = try context.sibling.all(User.self).map { $0.jobs.map(\.name) }
        #expect(stored == [83, 25, 1].map { Array(names.prefix($0)) })
    }

    @Test func deletingScatteredRowsSparesTheirNeighbours() throws {
        let context = try memoryContext(User.self)
        let users = (0..<10).map { User("user", age: $0) }
        for user in users { context.insert(user) }
        for number in 0..<60 { context.insert(Job("\(number)", owner: users[number % 10])) }
        try context.save()
        try context.sibling.purge(User.self, where: #Predicate { [1, 2, 3, 7, 9].contains($0.age) })
        let survivors = (0..<60).filter { [0, 4, 5, 6, 8].contains($0 % 10) }
        #expect(try context.sibling.all(Job.self).map(\.name) == survivors.map(String.init))
    }

    @Test(arguments: [SortOrder.forward, .reverse])
    func aWholeSortByTextAgreesWithSQLitesOwn(order: SortOrder) throws {
        var dice = Dice(seed: 1)
        let context = try memoryContext(User.self)
        let parts = ["", "a", "B", "é", "2", "10", " "]
        for _ in 0..<300 { context.insert(User(parts[dice.roll(7)] + parts[dice.roll(7)])) }
        try context.save()
        var descriptor = FetchDescriptor<User>(sortBy: [SortDescriptor(\.name, order: order)])
        let whole = try context.fetch(descriptor)
        descriptor.fetchLimit = 300
        #expect(try !context.explain(descriptor).sortsInMemory)
        #expect(try whole.count == 300 && whole == context.fetch(descriptor))
    }

    @Test(arguments: [3000, Int.max])
    func enumerateKeepsItsOrderThroughManyRowsWhileTheBlockSaves(batchSize: Int) throws {
        let context = try memoryContext(Crew.Badge.self)
        try context.execute(
            """
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 13000)
            INSERT INTO Badge (code) SELECT i FROM n
            """)
        var seen: [Int] = []
        let descriptor = FetchDescriptor<Crew.Badge>(sortBy: [SortDescriptor(\.code, order: .reverse)])
        try context.enumerate(descriptor, batchSize: batchSize) { badge in
            seen.append(badge.code)
            if badge.code % 5000 == 0 { try context.add(Crew.Badge(0)) }
        }
        #expect(seen == (1...13000).reversed())
    }
}
