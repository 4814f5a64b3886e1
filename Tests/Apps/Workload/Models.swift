import SwiftData

/// Each save changes two sheets and their files together, so a torn one shows.
@Model
final class Sheet {
    var writer: String
    var number: Int
    @Attribute(.externalStorage) var image: Data

    init(_ number: Int, by writer: String) {
        self.writer = writer
        self.number = number
        image = Self.image(number)
    }

    static func image(_ number: Int) -> Data { Data(repeating: UInt8(truncatingIfNeeded: number), count: 140_000) }
}

enum Old: VersionedSchema {
    static let versionIdentifier = Schema.Version(1, 0, 0)
    static var models: [any PersistentModel.Type] { [Row.self] }

    @Model
    final class Row {
        var text: String
        @Attribute(.externalStorage) var draft: Data?

        init(_ text: String) { self.text = text }
    }
}

enum New: VersionedSchema {
    static let versionIdentifier = Schema.Version(2, 0, 0)
    static var models: [any PersistentModel.Type] { [Row.self] }

    @Model
    final class Row {
        var text: String
        var migrations = 0
        @Attribute(.externalStorage) var image: Data?

        init(_ text: String) { self.text = text }
    }
}

/// Drops some files and writes others.
enum Plan: SchemaMigrationPlan {
    static var schemas: [any VersionedSchema.Type] { [Old.self, New.self] }

    static var stages: [MigrationStage] {
        [
            .custom(fromVersion: Old.self, toVersion: New.self, willMigrate: nil) { context in
                for (index, row) in try context.fetch(FetchDescriptor<New.Row>()).enumerated() {
                    row.migrations += 1
                    if index < 3 { row.image = Sheet.image(index) }
                }
            }
        ]
    }
}
