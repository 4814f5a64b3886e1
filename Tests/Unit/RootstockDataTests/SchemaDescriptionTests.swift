import SwiftData
import Testing

struct SchemaDescriptionTests {
    @Model
    final class Shelf {
        var name = ""
        var place: Int?
        var books: [Book] = []

        init() {}
    }

    @Model
    final class Book {
        init() {}
    }

    private func json(_ value: some Encodable) throws -> String {
        String(decoding: try JSONEncoder().encode(value), as: UTF8.self)
    }

    @Test func propertiesDescribeThemselves() throws {
        let properties: [any SchemaProperty] = try #require(Schema([Shelf.self]).entity(for: Shelf.self)).properties
        #expect(properties.map(\.name) == ["name", "place", "books"])
        #expect(properties.map(\.isOptional) == [false, true, false])
        #expect(properties.map(\.isRelationship) == [false, false, true])
    }

    @Test func aCollectionTellsItsModel() {
        func model<Models: RelationshipCollection>(of _: Models.Type) -> String {
            Schema.entityName(for: Models.PersistentElement.self)
        }
        #expect([model(of: [Book].self), model(of: [Shelf]?.self)] == ["Book", "Shelf"])
    }

    @Test func constraintsAreCodedByTheirProperties() throws {
        #expect(try json(Schema.Unique<Shelf>([\.name, \.place])) == #"[["name","place"]]"#)
        #expect(try json(Schema.Index<Shelf>(Schema.Index<Shelf>.Types<Shelf>.binary([\.place]))) == #"[["place"]]"#)
    }
}
