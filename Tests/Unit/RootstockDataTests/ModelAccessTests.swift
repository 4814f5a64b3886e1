import SwiftData
import Testing

/// What apps and custom stores use to reach a model's values by key path.
struct ModelAccessTests {
    @Model
    final class Note {
        var text = "blank"
        @Transient var draft = ""

        init(_ text: String) { self.text = text }
    }

    @Test func valuesThatAreSetByKeyPathAreSaved() throws {
        let context = try memoryContext(Note.self)
        let note = try context.add(Note("a"))
        note.setValue(forKey: \.text, to: "b")
        try context.save()
        #expect(try context.sibling.only(Note.self).getTransformableValue(forKey: \.text) == "b")
        note.setTransformableValue(forKey: \.text, to: "c")
        try context.save()
        #expect(try context.sibling.only(Note.self).text == "c")
    }

    @Test func backingDataStartsWithTheDefaultsAndMakesAModel() {
        let data: any BackingData<Note> = Note.createBackingData()
        #expect(data.getTransformableValue(forKey: \.text) == "blank")
        data.setTransformableValue(forKey: \.text, to: "filled")
        #expect(Note(backingData: data).text == "filled")
    }

    @Test func aPropertyOfTheAppsOwnCanBeObserved() {
        let note = Note("a")
        let observer = Observer { note.access(keyPath: \.draft) }
        note.draft = "unseen"
        #expect(!observer.didFire)
        note.withMutation(keyPath: \.draft) { note.draft = "seen" }
        #expect(observer.didFire)
    }

    @Test func metadataListsTheStoredProperties() {
        let metadata: [Schema.PropertyMetadata] = Note.schemaMetadata
        // Its fields are not public, so apps read them by reflection.
        #expect(metadata.map { Mirror(reflecting: $0).descendant("name") as? String } == ["text"])
    }

    @Test func anIdentifierIsTheSameInEveryContext() throws {
        let context = try memoryContext(Note.self)
        let id: PersistentIdentifier.ID = try context.add(Note("a")).persistentModelID.id
        #expect(try context.sibling.only(Note.self).persistentModelID.id == id)
        #expect(try context.add(Note("b")).persistentModelID.id != id)
    }

    @Test func aSnapshotIsCodedByPropertyName() throws {
        struct Fields: Decodable {
            let text: String

            init(from decoder: any Decoder) throws {
                text = try decoder.container(keyedBy: DataStoreSnapshotCodingKey.self)
                    .decode(String.self, forKey: .modeledProperty("text"))
            }
        }
        var related: [PersistentIdentifier: any BackingData] = [:]
        let snapshot: any DataStoreSnapshotValue = DefaultSnapshot(
            from: Note("a").persistentBackingData, relatedBackingDatas: &related)
        #expect(try JSONDecoder().decode(Fields.self, from: JSONEncoder().encode(snapshot)).text == "a")
    }
}
