import RootstockStoreTools
import SwiftData
import Testing

private enum Old {
    enum Kind: String, Codable { case plain, pinned }

    @Model
    final class Note {
        var title = ""
        var kind = Kind.plain

        init(_ title: String) { self.title = title }
    }
}

private enum New {
    enum Kind: String, Codable { case plain, pinned, starred }

    @Model
    final class Note {
        @Attribute(originalName: "title") var heading = ""
        var kind = Kind.plain
        var colour = "white"
        var token = UUID()
        @Attribute(.externalStorage) var picture: Data?
        var tags: [Tag]? = []

        init(_ heading: String) { self.heading = heading }
    }

    @Model
    final class Tag {
        var name = ""
        @Relationship(inverse: \Note.tags) var notes: [Note]? = []

        init(_ name: String) { self.name = name }
    }
}

/// As `Old`, after a rename that has lost its `originalName`, and with a name that is used again.
private enum Renamed {
    @Model
    final class Note {
        @Attribute(originalName: "caption") var title = ""
        var kind = Old.Kind.plain

        init() {}
    }
}

private enum Reused {
    @Model
    final class Note {
        @Attribute(originalName: "title") var heading = ""
        var title = ""

        init() {}
    }
}

/// Fills a new property, and removes a note.
private enum Tidying: SchemaMigrationPlan {
    enum First: VersionedSchema {
        static let versionIdentifier = Schema.Version(1, 0, 0)
        static var models: [any PersistentModel.Type] { [Old.Note.self] }
    }

    enum Second: VersionedSchema {
        static let versionIdentifier = Schema.Version(2, 0, 0)
        static var models: [any PersistentModel.Type] { [New.Note.self, New.Tag.self] }
    }

    static var schemas: [any VersionedSchema.Type] { [First.self, Second.self] }

    static var stages: [MigrationStage] {
        [
            .custom(fromVersion: First.self, toVersion: Second.self, willMigrate: nil) { context in
                for note in try context.all(New.Note.self) {
                    if note.heading == "Twin" { context.delete(note) } else { note.colour = "derived" }
                }
            }
        ]
    }
}

/// Devices on which different versions of an app run.
struct AppVersionTests {
    let cloud: TestCloud
    let old: Device
    let new: Device

    init() async throws {
        cloud = try TestCloud()
        old = Device(cloud, schema: Schema([Old.Note.self]))
        new = Device(cloud, schema: Schema([New.Note.self]))
        let note = New.Note("Milk")
        note.kind = .starred
        note.colour = "red"
        note.picture = .picture("cow")
        note.tags = [New.Tag("food")]
        try new.edit { $0.insert(note) }
        try await syncAll(new, old)
    }

    private func expectEverything(on device: Device, heading: String) throws {
        let note = try #require(try device.context.all(New.Note.self).first)
        #expect((note.heading, note.kind, note.colour) == (heading, .starred, "red"))
        #expect(note.picture == .picture("cow") && note.tags?.map(\.name) == ["food"])
        #expect(try device.conflicts.isEmpty)
    }

    @Test func anOlderAppKeepsWhatItDoesNotKnow() async throws {
        try old.edit { try $0.all(Old.Note.self)[0].title = "Cream" }
        try await syncAll(old, new)
        try expectEverything(on: new, heading: "Cream")
    }

    @Test func aValueThatAnOlderAppCouldNotShowIsAConflictWhenItIsReplaced() async throws {
        try old.edit { try $0.all(Old.Note.self)[0].kind = .pinned }
        try await syncAll(old, new)
        #expect(try new.context.all(New.Note.self).map(\.kind) == [.pinned])
        #expect(try new.conflicts.map { $0.lostValue as? New.Kind } == [.starred])
    }

    @Test func whatAnOlderBuildCouldNotShowAppearsOnceTheNewerOpensTheStore() async throws {
        let other = Device(cloud, schema: new.schema)
        for (kind, reader) in [(New.Kind.plain, new), (.starred, Device(cloud, schema: old.schema, url: new.url))] {
            try await other.sync()
            try other.edit { try $0.all(New.Note.self)[0].kind = kind }
            try await syncAll(other, reader)
        }
        new.intercept = { _ in throw Lost() }
        #expect(try await new.failedSync() == .offline)
        try expectEverything(on: new, heading: "Milk")
    }

    @Test func prunedDataStaysInTheCloudAndReturnsWithItsModels() async throws {
        new.quit()
        _ = try StoreUpkeep.prune(["Tag", "Note.colour", "Note.picture"], from: new.url.path, isDryRun: false)
        try await Device(cloud, schema: old.schema, url: new.url).sync()
        #expect(try await cloud.records().count == 3)
        try await new.sync()
        try expectEverything(on: new, heading: "Milk")
    }

    @Test func anUpdatedAppShowsWhatItHadKeptWithoutAServer() async throws {
        old.quit()
        old.schema = new.schema
        old.intercept = { _ in throw Lost() }
        #expect(try await old.failedSync() == .offline)
        try expectEverything(on: old, heading: "Milk")
    }

    @Test func aCustomStageYieldsToChosenValuesAndItsDeletionsCanBeRestored() async throws {
        try old.edit { $0.insert(Old.Note("Twin")) }
        try await old.sync()
        old.quit()
        old.schema = Schema(versionedSchema: Tidying.Second.self)
        old.plan = Tidying.self
        try await syncAll(old, new)
        #expect(try new.context.all(New.Note.self).map(\.colour) == ["red"])
        #expect(try new.conflicts.map { $0.lostValues["heading"] as? String } == ["Twin"])
    }

    @Test func aChangeOfCloudNameAloneUploadsTheValues() async throws {
        old.quit()
        old.schema = Schema([Renamed.Note.self])
        let other = Device(cloud, schema: old.schema)
        try await syncAll(old, other)
        #expect(try other.context.all(Renamed.Note.self).map(\.title) == ["Milk"])
    }

    @Test func twoPropertiesWithOneCloudNameStopSync() async throws {
        let device = Device(cloud, schema: Schema([Reused.Note.self]))
        #expect(try await device.failedSync() == .failed)
        #expect(try device.status.lastError?.description.hasPrefix("Note.heading and Note.title") == true)
    }

    @Test func aRandomDefaultBecomesTheSameEverywhere() async throws {
        try old.edit { $0.insert(Old.Note("Tea")) }
        let other = Device(cloud, schema: new.schema)
        try await syncAll(old, new, other)
        old.quit()
        old.schema = new.schema
        try await syncAll(old, new, other)
        let tokens = try [old, new, other].map { try $0.context.all(New.Note.self).map(\.token) }
        #expect(tokens[0].count == 2 && Set(tokens).count == 1)
        #expect(try old.conflicts.isEmpty)
    }

    @Test(arguments: [true, false])
    func aMigrationThatDropsDataDeletesNothingFromTheCloud(syncsInBetween: Bool) async throws {
        try new.edit { try $0.all(New.Note.self)[0].kind = .plain }
        try await new.sync()
        let schema = new.schema
        new.quit()
        new.schema = Schema([Old.Note.self])
        if syncsInBetween { try await new.sync() } else { _ = try new.openWithoutSync() }
        new.quit()
        new.schema = schema
        try await new.sync()
        let note = try #require(try new.context.all(New.Note.self).first)
        #expect(note.colour == "red" && note.picture == .picture("cow") && note.tags?.map(\.name) == ["food"])
        #expect(try await cloud.records().count == 3)
    }
}
