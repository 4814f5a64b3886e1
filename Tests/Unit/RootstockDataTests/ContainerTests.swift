import SwiftData
import Testing

@Suite struct ContainerTests {
    typealias User = Crew.User
    typealias Album = AttributeTests.Album

    let folder = TemporaryFolder()

    @Test func aFolderOrAForeignFileIsRefusedAndLeftAlone() throws {
        expectError(.loadIssueModelContainer, naming: folder.url.path, "folder") {
            try ModelContainer(for: User.self, configurations: ModelConfiguration(url: folder.url))
        }
        try folder.shell("CREATE TABLE mine (x)")
        for (content, cause) in [
            (try Data(contentsOf: folder.store), "not a Rootstock store"),
            (Data("a letter".utf8), "not an SQLite database"),
        ] {
            try content.write(to: folder.store)
            expectError(.loadIssueModelContainer, naming: folder.store.path, cause) { try folder.open(User.self) }
            #expect(try Data(contentsOf: folder.store) == content && folder.fileNames == ["test.store"])
        }
    }

    @Test func aStoreOfALaterFormatIsRefused() throws {
        try folder.open(User.self).add(User("Ann"))
        try folder.shell("PRAGMA user_version = 99")
        expectError(.backwardMigration, naming: "format 99", "Update Rootstock") { try folder.open(User.self) }
    }

    @Test func missingFoldersAreMadeAndOnlyTheOwnerCanReadTheStore() throws {
        let url = folder.url.appending(path: "a b/c?/x.store")
        _ = try ModelContainer(for: User.self, configurations: ModelConfiguration(url: url))
        #expect(try FileManager.default.attributesOfItem(atPath: url.path)[.posixPermissions] as? Int == 0o600)
    }

    @Test func aReadOnlyStoreReadsAndRefusesToSave() throws {
        let configuration = ModelConfiguration(url: folder.store, allowsSave: false)
        expectError(.loadIssueModelContainer, naming: "never created") {
            try ModelContainer(for: User.self, configurations: configuration)
        }
        try folder.open(User.self).add(User("Ann"))
        let context = ModelContext(try ModelContainer(for: User.self, configurations: configuration))
        try context.only(User.self).age = 1
        expectError(.readOnlyStore, naming: "allowsSave") { try context.save() }
        expectError(.loadIssueModelContainer, naming: "read-only") {
            try ModelContainer(for: Album.self, configurations: configuration)
        }
    }

    @Test func savingToADeletedFileIsAnError() throws {
        let context = try folder.open(User.self)
        try FileManager.default.removeItem(at: folder.store)
        expectError(.storageFailure, naming: "deleted") { try context.add(User("Ann")) }
    }

    @Test func configurationsDivideTheModelsAndSaveTogether() throws {
        typealias Duo = RelationshipTests.Duo
        let container = try ModelContainer(
            for: Album.self, Duo.self,
            configurations: ModelConfiguration("albums", schema: Schema([Album.self]), url: folder.store),
            ModelConfiguration("rest", isStoredInMemoryOnly: true, cloudKitDatabase: .private("iCloud.example")))
        let context = ModelContext(container)
        let (album, duo) = (Album(cover: nil), Duo())
        context.insert(album)
        expectError(.modelValidationFailure) { try context.add(duo) }
        #expect(try folder.shell("SELECT count(*) FROM Album") == "0")
        duo.players = [Crew.Job("a")]
        try context.save()
        #expect(try folder.shell(".tables %").contains("Duo") == false)
        #expect(
            [album.id, duo.id].map { $0.storeIdentifier.flatMap(container.configurationName) } == ["albums", "rest"])
        #expect(container.configurations.compactMap(\.cloudKitContainerIdentifier) == ["iCloud.example"])
    }

    @Test func badConfigurationsAreNamed() {
        let file = ModelConfiguration(url: folder.store)
        expectError(.duplicateConfiguration, naming: folder.store.path) {
            try ModelContainer(for: User.self, configurations: file, file)
        }
        expectError(.configurationFileNameContainsInvalidCharacters, naming: "../x") {
            try ModelConfiguration("../x").validate()
        }
        expectError(.configurationFileNameTooLong) {
            try ModelConfiguration(String(repeating: "x", count: 300)).validate()
        }
        expectError(.configurationSchemaNotFoundInContainerSchema, naming: "Album") {
            try ModelContainer(
                for: User.self, configurations: ModelConfiguration(for: Album.self, isStoredInMemoryOnly: true))
        }
    }

    @Model final class WrongInverse {
        @Relationship(inverse: \User.name) var user: User?
        init() {}
    }
    @Model final class WrongKey {
        #Unique<WrongKey>([\.users])
        var users: [User] = []
        init() {}
    }
    enum Elsewhere {
        @Model final class User { init() {} }
    }

    @Test func anInvalidSchemaNamesTheModelAndTheProperty() {
        expectError(.loadIssueModelContainer, naming: "WrongInverse.user", "inverse") {
            try folder.open(WrongInverse.self)
        }
        expectError(.loadIssueModelContainer, naming: "WrongKey.users", "to-many") { try folder.open(WrongKey.self) }
        expectError(.loadIssueModelContainer, naming: "Elsewhere.User", "Crew.User") {
            try folder.open(User.self, Elsewhere.User.self)
        }
        #expect(folder.fileNames.isEmpty)
    }

    @Test func aSchemaDescribesItsModelsAndSurvivesAFile() throws {
        let schema = Schema([User.self, AttributeTests.Everything.self], version: .init(2, 1, 0))
        #expect(schema.entities.map(\.name) == ["Badge", "Everything", "Job", "Team", "User"])
        let user = try #require(schema.entity(for: User.self))
        #expect(
            user.attributesByName["age"]?.defaultValue as? Int == 0
                && user.relationshipsByName["jobs"]?.deleteRule == .cascade)
        let address = schema.entitiesByName["Everything"]?.attributesByName["address"] as? Schema.CompositeAttribute
        #expect(address?.properties.map(\.name) == ["street", "floor"] && address?.isOptional == true)
        try schema.save(to: folder.store)
        #expect(try Schema.load(from: folder.store) == schema)
        #expect(schema != Schema([User.self], version: .init(2, 1, 0)))
    }

    @Test func erasingLeavesAnEmptyUsableStore() throws {
        let context = try folder.open(Album.self)
        let album = try context.add(Album(cover: Data(count: 200_000)))
        try context.container.erase()
        #expect(try context.all(Album.self).isEmpty && folder.externalFiles.isEmpty && album.cover?.count == 200_000)
        #expect(try context.fetchHistory(HistoryDescriptor<DefaultHistoryTransaction>()).isEmpty)
        #expect(try context.add(Album(cover: nil)).id != album.id)
    }

    @Test func aBackupIsAStoreWithItsExternalData() throws {
        let context = try folder.open(Album.self)
        let album = try context.add(Album(cover: Data(repeating: 1, count: 200_000)))
        let copy = TemporaryFolder()
        try context.container.backup(to: copy.store)
        album.cover = nil
        try context.save()
        #expect(try copy.open(Album.self).only(Album.self).cover?.count == 200_000)
        expectError(.storageFailure, naming: "exists") { try context.container.backup(to: copy.store) }

        let (memory, fromMemory) = (try memoryContext(User.self), TemporaryFolder())
        try memory.add(User("Ann"))
        try memory.container.backup(to: fromMemory.store)
        #expect(try fromMemory.open(User.self).only(User.self).name == "Ann")
    }
}
