import SwiftData
import Testing

struct UnreadableValueTests {
    enum Mood: String, Codable { case calm, wild }

    @Model final class Album {
        @Relationship(deleteRule: .cascade, inverse: \Photo.album) var photos = [Photo]()
        var cover: Photo?
        init() {}
    }

    @Model final class Photo {
        var title: String
        var mood = Mood.calm
        @Attribute(.externalStorage) var image = Data()
        @Attribute(.externalStorage) var sound: Data?
        var album: Album?
        init(_ title: String) { self.title = title }
    }

    private let folder = TemporaryFolder()

    init() throws {
        let album = Album()
        album.photos = ["a", "b", "c"].map(Photo.init)
        album.cover = album.photos[1]
        album.photos[0].image = Data(repeating: 5, count: 200_000)
        try folder.open(Album.self).add(album)
    }

    private func openSpoilt() throws -> ModelContext {
        try folder.shell("UPDATE Photo SET mood = 'odd' WHERE title = 'b'")
        return try folder.open(Album.self)
    }

    @Test func aFetchThrowsAndARelationshipGivesTheRest() throws {
        let context = try openSpoilt()
        expectError(.storageFailure, naming: "Photo.mood") { try context.all(Photo.self) }
        #expect(context.readError == nil)
        #expect(try context.only(Album.self).photos.map(\.title) == ["a", "c"])
        #expect(try "\(#require(context.readError))".contains("Photo.mood"))
    }

    @Test func editsAroundItLeaveItAndItsLinks() throws {
        let context = try openSpoilt()
        let album = try context.only(Album.self)
        #expect(album.cover == nil)
        album.photos = album.photos.reversed() + [Photo("d")]
        try context.save()
        try folder.shell("UPDATE Photo SET mood = 'wild' WHERE mood = 'odd'")
        let mended = try folder.open(Album.self).only(Album.self)
        #expect(mended.photos.map(\.title).filter { $0 != "b" } == ["c", "a", "d"])
        #expect(mended.photos.count == 4 && mended.cover?.mood == .wild)
    }

    @Test func itCanBeDeleted() throws {
        let context = try openSpoilt()
        try context.purge(Photo.self, where: #Predicate { $0.title == "b" })
        #expect(try context.all(Photo.self).count == 2)
    }

    @Test func whatStoodInForAMissingFileIsNeverSaved() throws {
        let file = URL(filePath: folder.store.path + "-external/" + folder.externalFiles[0])
        let away = folder.url.appending(path: "away")
        try FileManager.default.moveItem(at: file, to: away)
        do {
            let context = try folder.open(Album.self)
            let photo = try context.only(Album.self).photos[0]
            let shown = photo.image
            #expect(shown.isEmpty && context.readError != nil)
            (photo.title, photo.image) = ("edited", shown)
            try context.save()
        }
        try FileManager.default.moveItem(at: away, to: file)
        let photo = try folder.open(Album.self).only(Album.self).photos[0]
        #expect(photo.title == "edited" && photo.image.count == 200_000)
    }

    @Test func nothingThatIsMadeFromAMissingOptionalIsSaved() throws {
        try folder.shell("UPDATE Photo SET sound = '\(UUID().uuidString)'")
        let context = try folder.open(Album.self)
        let photo = try context.all(Photo.self)[0]
        photo.sound = (photo.sound ?? Data()) + [1]
        expectError(.storageFailure, naming: "Photo.sound", "would be lost") { try context.save() }
        try context.save()
        #expect(try folder.shell("SELECT DISTINCT typeof(sound) FROM Photo") == "text")
    }

    @MainActor @Test func undoingASavedDeleteBringsBackWhatCouldNotBeRead() throws {
        try folder.shell("UPDATE Photo SET sound = '\(UUID().uuidString)' WHERE title = 'c'")
        let (context, manager) = (try openSpoilt(), UndoManager())
        let query = "SELECT _id, title, mood, sound, album FROM Photo; SELECT cover FROM Album"
        let before = try folder.shell(query)
        context.undoManager = manager
        context.delete(try context.only(Album.self))
        try context.save()
        manager.undo()
        try context.save()
        #expect(try folder.shell(query) == before)
    }

    @Test func aValueThatWentBeforeItWasReadIsReported() throws {
        let context = try folder.open(Album.self)
        let photo = try context.all(Photo.self)[0]
        try context.sibling.purge(Album.self)
        #expect(try photo.image.isEmpty && "\(#require(context.readError))".contains("Photo.image"))
    }
}
