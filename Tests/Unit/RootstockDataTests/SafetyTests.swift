import SwiftData
import Testing

/// Ordinary mistakes and odd schemas that must not cost data.
@Suite struct SafetyTests {
    @Model final class Student {
        @Relationship(inverse: \Enrollment.student) var enrollments = [Enrollment]()
        init() {}
    }

    @Model final class Course {
        var title = ""
        init() {}
    }

    @Model final class Enrollment {
        #Unique<Enrollment>([\.student, \.course])
        var student: Student?
        var course: Course?
        init(_ student: Student, _ course: Course) { (self.student, self.course) = (student, course) }
    }

    let folder = TemporaryFolder()

    @Test(arguments: [false, true]) func aUniqueKeyOfLinksSurvivesDeletion(enrolsAgain: Bool) throws {
        let context = try memoryContext(Student.self)
        let (student, course) = (Student(), Course())
        let first = try context.add(Enrollment(student, course))
        #expect(student.enrollments == [first])
        context.delete(first)
        course.title = "Edited"
        let second = enrolsAgain ? [Enrollment(student, course)] : []
        try context.save()
        #expect(try student.enrollments == second && context.all(Enrollment.self) == second)
    }

    @Test func aFailedTransactionKeepsWhatItWouldHaveDeleted() throws {
        let context = try memoryContext(Course.self)
        try context.add(Course())
        #expect(throws: CancellationError.self) {
            try context.transaction {
                try context.delete(model: Course.self)
                throw CancellationError()
            }
        }
        context.rollback()
        #expect(try context.all(Course.self).count == 1)
    }

    struct Wide: Codable { var kept, dropped: Int? }
    struct Narrow: Codable { var kept: Int? }

    enum Loose {
        @Model final class Item {
            var value = Wide(kept: 1, dropped: 2)
            var extra: Int? = 3
            init() {}
        }
    }

    enum V1: VersionedSchema {
        static let versionIdentifier = Schema.Version(1, 0, 0)
        static var models: [any PersistentModel.Type] { [Item.self] }
        @Model final class Item {
            var value = Wide()
            init() {}
        }
    }

    enum V2: VersionedSchema {
        static let versionIdentifier = Schema.Version(2, 0, 0)
        static var models: [any PersistentModel.Type] { [Item.self] }
        @Model final class Item {
            var value = Wide()
            init() {}
        }
    }

    enum V3: VersionedSchema {
        static let versionIdentifier = Schema.Version(3, 0, 0)
        static var models: [any PersistentModel.Type] { [Item.self] }
        @Model final class Item {
            var value = Narrow()
            var extra: Int?
            init() {}
        }
    }

    enum Plan: SchemaMigrationPlan {
        static var schemas: [any VersionedSchema.Type] { [V1.self, V2.self, V3.self] }
        static var stages: [MigrationStage] {
            [.custom(fromVersion: V1.self, toVersion: V2.self, willMigrate: nil) { $0.insert(V2.Item()) }]
        }
    }

    private func open(_ model: any PersistentModel.Type) throws -> ModelContext {
        ModelContext(
            try ModelContainer(
                for: model, migrationPlan: Plan.self, configurations: ModelConfiguration(url: folder.store)))
    }

    enum Tangled: VersionedSchema, SchemaMigrationPlan {
        static let versionIdentifier = Schema.Version(0, 1, 0)
        static var models: [any PersistentModel.Type] { [V1.Item.self, V3.Item.self] }
        static var schemas: [any VersionedSchema.Type] { [Self.self, V3.self] }
        static var stages: [MigrationStage] { [] }
    }

    @Test func anInvalidOldVersionStopsOnlyAMigration() throws {
        let configuration = ModelConfiguration(url: folder.store)
        for _ in 0..<2 {
            _ = try ModelContainer(for: V3.Item.self, migrationPlan: Tangled.self, configurations: configuration)
        }
        expectError(.loadIssueModelContainer, naming: "Item", "both stored as") {
            try ModelContainer(for: Loose.Item.self, migrationPlan: Tangled.self, configurations: configuration)
        }
    }

    @Test func aStageBetweenVersionsOfOneShapeRuns() throws {
        _ = try open(V1.Item.self)
        #expect(try open(V2.Item.self).all(V2.Item.self).count == 1)
    }

    @Test func aPlanNeverDropsWhatItsVersionsDoNotName() throws {
        try folder.open(Loose.Item.self).add(Loose.Item())
        #expect(try open(V3.Item.self).all(V3.Item.self).first?.extra == 3)
    }
}
