import SwiftData

/// The app whose store is in `Tests/Fixtures/Formats/store-1`. Its models must stay as they are.
enum Format1 {
    enum Mood: String, Codable { case calm, wild }

    struct Place: Codable, Equatable {
        var name: String
        var height: Double
    }

    @Model class Plant {
        #Index<Plant>([\.planted])

        @Attribute(.unique, .preserveValueOnDeletion) var name: String
        @Attribute(.fullText) var notes = ""
        var count = 0
        var height: Double?
        var isEdible = false
        var planted = Date(timeIntervalSinceReferenceDate: 700_000_000.123456)
        var code = UUID(uuid: (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16))
        var price = Decimal(1999) / 100
        var page = URL(string: "https://example.com/plants?a=1")
        var mood = Mood.calm
        var origin: Place?
        var colours: [String] = []
        @Attribute(.externalStorage) var photo: Data?
        var bed: Bed?
        @Relationship(inverse: \Pest.plants) var pests: [Pest] = []

        init(_ name: String) { self.name = name }
    }

    @Model final class Tree: Plant {
        var rings = 0

        override init(_ name: String) { super.init(name) }
    }

    @Model final class Bed {
        var name: String
        @Relationship(deleteRule: .cascade, inverse: \Plant.bed) var plants: [Plant] = []

        init(_ name: String) { self.name = name }
    }

    @Model final class Pest {
        var name: String
        var plants: [Plant] = []

        init(_ name: String) { self.name = name }
    }

    static var schema: Schema { Schema([Plant.self, Tree.self, Bed.self, Pest.self]) }

    static func fill(_ context: ModelContext) {
        let (mint, oak, bed) = (Plant("Mint"), Tree("E\u{301}rable"), Bed("South"))
        context.insert(bed)
        bed.plants = [mint, oak, Plant("Weed")]
        bed.plants.swapAt(0, 1)
        mint.notes = "Spreads quickly"
        mint.count = .max
        mint.height = 0.25
        mint.isEdible = true
        mint.mood = .wild
        mint.origin = Place(name: "Hügel", height: 12.5)
        mint.colours = ["green", "🌱"]
        mint.photo = .picture("mint")
        mint.pests = [Pest("Slug"), Pest("Aphid")]
        oak.rings = 80
        oak.photo = .picture("small", size: 10)
    }

    /// Every value and link.
    static func contents(of context: ModelContext) throws -> [String] {
        try context.all(Bed.self).flatMap(\.plants).map { plant in
            let values: [Any?] = [
                plant.name, (plant as? Tree)?.rings, plant.notes, plant.count, plant.height, plant.isEdible,
                plant.planted.timeIntervalSinceReferenceDate, plant.code, plant.price, plant.page, plant.mood,
                plant.origin?.name, plant.origin?.height, plant.colours, plant.photo?.pictureName, plant.photo?.count,
                plant.bed?.name, plant.pests.map { "\($0.name) on \($0.plants.count)" },
            ]
            return values.map { "\($0 ?? "-")" }.joined(separator: " ")
        }
    }
}
