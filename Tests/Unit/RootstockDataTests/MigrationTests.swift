import SwiftData
import Testing

@Suite struct MigrationTests {
    enum V1: VersionedSchema {
        static let versionIdentifier = Schema.Version(1, 0, 0)
        static var models: [any PersistentModel.Type] { [Person.self] }
        @Model final class Person {
            var name: String
            var score: Int?
            var photo: Data?
            init(_ name: String, score: Int? = nil) {
                self.name = name
                self.score = score
            }
        }
    }

    let folder = TemporaryFolder()

    init() throws {
        let context = try folder.open(V1.Person.self)
        let ann = V1.Person("Ann Lee", score: 3)
        ann.photo = Data(repeating: 1, count: 200_000)
        for person in [ann, V1.Person("Bob Ray"), V1.Person("Bob Ray")] { try context.add(person) }
    }

    /// Expects a failure that leaves everything as it was.
    private func expectRefusal(
        _ kind: SwiftDataError = .loadIssueModelContainer, naming word: String, _ wayOut: String,
        sourceLocation: SourceLocation = #_sourceLocation, in open: () throws -> Any
    ) throws {
        let before = try folder.shell(".dump")
        expectError(kind, naming: word, wayOut, sourceLocation: sourceLocation, in: open)
        #expect(try folder.shell(".dump") == before && folder.backups.isEmpty, sourceLocation: sourceLocation)
    }

    enum Grown {
        @Model final class Person {
            @Attribute(originalName: "name") var fullName: String
            var score: Double = -1
            @Attribute(.externalStorage) var photo: Data?
            @Attribute(.unique) var token = UUID()
            var nickname: String? = "none"
            @Relationship(deleteRule: .cascade) var jobs = [Job]()
            init(fullName: String) { self.fullName = fullName }
        }
        @Model final class Job {
            var owner: Person?
            init() {}
        }
    }

    @Test func addingAndRenamingKeepsEverythingAndFillsDefaults() throws {
        let identifier = try folder.open(V1.Person.self).all(V1.Person.self)[0].id
        for _ in 0..<2 {
            let people = try folder.open(Grown.Person.self).all(Grown.Person.self)
            #expect(people.map(\.fullName) == ["Ann Lee", "Bob Ray", "Bob Ray"] && people.map(\.score) == [3, -1, -1])
            #expect(
                Set(people.map(\.token)).count == 3 && people.allSatisfy { $0.jobs.isEmpty && $0.nickname == "none" })
            #expect(people[0].photo?.count == 200_000 && people[0].id == identifier)
        }
        #expect(try folder.backups.isEmpty && folder.shell("PRAGMA integrity_check; PRAGMA foreign_key_check") == "ok")
    }

    enum Shrunk {
        @Model final class Person {
            var name: String
            init(name: String) { self.name = name }
        }
    }

    enum Required {
        @Model final class Person {
            var name = ""
            var age: Int
            init(age: Int) { self.age = age }
        }
    }
    enum Retyped {
        @Model final class Person {
            var name = 0
            init() {}
        }
    }
    enum Distinct {
        @Model final class Person {
            @Attribute(.unique) var name = ""
            init() {}
        }
    }

    @Test func anImpossibleMigrationNamesThePropertyAndTheWayOut() throws {
        try expectRefusal(naming: "Person.age", "default value") { try folder.open(Required.Person.self) }
        try expectRefusal(naming: "Person.name changed from String to Int", "custom") {
            try folder.open(Retyped.Person.self)
        }
        try expectRefusal(naming: "Person.name must be unique", "willMigrate") { try folder.open(Distinct.Person.self) }
    }

    @Test func aContainerThatWasOpenDuringAMigrationSaysSo() throws {
        let stale = try folder.open(V1.Person.self)
        _ = try folder.open(Grown.Person.self)
        expectError(.storageFailure, naming: "migrated") { try stale.add(V1.Person("Cy")) }
    }

    enum V2: VersionedSchema {
        static let versionIdentifier = Schema.Version(2, 0, 0)
        static var models: [any PersistentModel.Type] { [Person.self] }
        @Model final class Person {
            @Attribute(.unique) var name = ""
            var first = ""
            init() {}
        }
    }
    enum V3: VersionedSchema {
        static let versionIdentifier = Schema.Version(3, 0, 0)
        static var models: [any PersistentModel.Type] { [Person.self] }
        @Model final class Person {
            @Attribute(originalName: "first") var givenName = ""
            init() {}
        }
    }
    enum Plan: SchemaMigrationPlan {
        @TaskLocal static var fails = false
        static var schemas: [any VersionedSchema.Type] { [V1.self, V2.self, V3.self] }
        static var stages: [MigrationStage] {
            [
                .custom(
                    fromVersion: V1.self, toVersion: V2.self,
                    willMigrate: { context in
                        var seen: Set<String> = []
                        for person in try context.all(V1.Person.self) where !seen.insert(person.name).inserted {
                            context.delete(person)
                        }
                        try context.save()
                    },
                    didMigrate: { context in
                        for person in try context.all(V2.Person.self) { person.first += person.name.prefix(3) }
                        if fails { throw CancellationError() }
                    }),
                .lightweight(fromVersion: V2.self, toVersion: V3.self),
            ]
        }
    }

    private func open(_ schema: Schema) throws -> ModelContext {
        ModelContext(
            try ModelContainer(
                for: schema, migrationPlan: Plan.self, configurations: ModelConfiguration(url: folder.store)))
    }

    @Test(arguments: [false, true]) func aPlanRunsEachStageOnceEvenFromAnUnlistedShape(isUnlisted: Bool) throws {
        if isUnlisted { _ = try folder.open(Shrunk.Person.self) }
        for schema in [Schema([V3.Person.self]), Schema(versionedSchema: V3.self)] {
            #expect(try open(schema).all(V3.Person.self).map(\.givenName) == ["Ann", "Bob"])
        }
    }

    @Test func aStageThatDropsDataLeavesABackup() throws {
        _ = try open(Schema(versionedSchema: V3.self))
        #expect(try !folder.shell(".schema Person").contains("score") && folder.externalFiles.isEmpty)
        let backup = ModelConfiguration(url: folder.url.appending(path: try #require(folder.backups.first)))
        let people = try ModelContext(ModelContainer(for: V1.Person.self, configurations: backup)).all(V1.Person.self)
        #expect(people.map(\.score) == [3, nil, nil] && people[0].photo?.count == 200_000)
    }

    enum Retreat: SchemaMigrationPlan {
        static var schemas: [any VersionedSchema.Type] { [V2.self, V3.self] }
        static var stages: [MigrationStage] {
            [
                .custom(fromVersion: V3.self, toVersion: V2.self) { context in
                    try context.delete(model: V3.Person.self, where: #Predicate { $0.givenName == "Bob" })
                } didMigrate: { context in
                    for person in try context.all(V2.Person.self) { person.name += "!" }
                }
            ]
        }
    }

    @Test func aStageToAnEarlierVersionRunsOnce() throws {
        _ = try open(Schema(versionedSchema: V3.self))
        for _ in 0..<2 {
            #expect(
                try folder.open(V2.self, plan: Retreat.self).all(V2.Person.self).map { $0.name + $0.first } == ["!Ann"])
        }
    }

    @Test func aFailingStageUndoesTheEarlierOnes() throws {
        try Plan.$fails.withValue(true) {
            try expectRefusal(naming: "custom stage", "2.0.0") { try open(Schema(versionedSchema: V3.self)) }
        }
    }

    @Test func aStoreFromANewerAppIsRefused() throws {
        _ = try open(Schema(versionedSchema: V3.self))
        for backup in folder.backups { try FileManager.default.removeItem(at: folder.url.appending(path: backup)) }
        try expectRefusal(.backwardMigration, naming: "3.0.0", "newer app") { try folder.open(V1.Person.self) }
        try expectRefusal(.backwardMigration, naming: "3.0.0", "2.0.0") { try open(Schema(versionedSchema: V2.self)) }
    }

    enum Ahead: VersionedSchema {
        static let versionIdentifier = V2.versionIdentifier
        static var models: [any PersistentModel.Type] { [Person.self] }
        @Model final class Person {
            var name = ""
            var first = ""
            init() {}
        }
    }

    enum Start: SchemaMigrationPlan {
        static var schemas: [any VersionedSchema.Type] { [V1.self] }
        static var stages: [MigrationStage] { [] }
    }

    @Test func aToolWithoutThePlanMakesTheAppSkipNoStage() throws {
        _ = try folder.open(V1.self, plan: Start.self)
        _ = try folder.open(Ahead.self)
        #expect(try open(Schema(versionedSchema: V3.self)).all(V3.Person.self).map(\.givenName) == ["Ann", "Bob"])
    }

    @Test func aLostExternalFileStopsNoBackup() throws {
        let alone = TemporaryFolder()
        let grown = Grown.Person(fullName: "Ann")
        grown.photo = Data(count: 200_000)
        let context = try alone.open(Grown.Person.self)
        try context.add(grown)
        try FileManager.default.removeItem(atPath: alone.store.path + "-external/" + alone.externalFiles[0])
        let copy = TemporaryFolder()
        try context.container.backup(to: copy.store)
        #expect(
            try copy.open(Grown.Person.self).only(Grown.Person.self).fullName == "Ann" && copy.findings().count == 1)
    }
}
